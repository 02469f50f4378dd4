import re

import pytest

from bot.wiring import CHAT_FEATURES
from tests.bot_api.objects import User
from tests.stage import ADMIN

COMMANDS = CHAT_FEATURES.commands
FOR_GROUPS = ("That one is for groups", "只能在群里")
# What each bare command gets from an admin, in English and in Chinese.
IN_A_GROUP = {
    "24": ("Make 24 from", "算 24 点"),
    "a": ("Put your answer after it", "请把算式写在后面"),
    "skip": ("No hand is in play", "现在没有题目"),
    "pass": ("No hand is in play", "现在没有题目"),
    "stop": ("No hand is in play", "现在没有题目"),
    "match": ("Round 1 of 10", "第 1 轮，共 10 轮"),
    "hunt": ("Hunt: find all", "一题多解"),
    "daily": ("You play them in private", "私聊"),
    "race": ("A race of 3 minutes", "3 分钟竞速赛"),
    "practice": ("Practise in private", "私聊我开始练习"),
    "duel": ("The same five hands", "决斗"),
    "sprint": ("Sprint", "冲刺"),
    "play": ("Make 24 from", "算 24 点"),
    "next": ("Make 24 from", "算 24 点"),
    "again": ("Make 24 from", "算 24 点"),
    "hint": ("No hand is in play", "现在没有题目"),
    "leaderboard": ("Leaderboard", "排行榜"),
    "set": ("A set is a list of hands", "题组是"),
    **dict.fromkeys(("sets", "report", "sheet"), ("ask me in private", "请私聊我")),
    "solve": ("Give me 2 to 6 cards", "请给我 2 到 6 张牌"),
    "check": ("Put your arithmetic after it", "在命令后面写上算式"),
    "odds": ("80.46% of four-card draws", "概率是 80.46%"),
    "top": ("Leaderboard", "排行榜"),
    "season": ("This season", "本赛季"),
    "export": ("sending it to you in private", "私聊发给你"),
    "league": ("This group is in no league", "还没有加入联赛"),
    "stats": ("in this group", "本群战绩"),
    "settings": ("Settings", "设置"),
    "exclude": ("Send it as a reply", "请回复对方"),
    "include": ("Send it as a reply", "请回复对方"),
    "schedule": ("No game is scheduled", "还没有定时"),
    "timezone": ("Name a time zone", "请写上时区"),
    "privacy": ("What I store", "我会保存什么"),
    "forget": ("Erase your name", "要删除你"),
    **dict.fromkeys(("help", "rules", "start"), ("Make 24 from four cards", "把四张牌算成 24")),
}
IN_PRIVATE = IN_A_GROUP | {
    "match": ("Hand 1 of 10", "第 1 题，共 10 题"),
    "daily": ("Daily 1 of 3", "每日三题 1/3"),
    **dict.fromkeys(("top", "leaderboard"), ("Your groups", "你的群")),
    "stats": ("in all your games", "全部战绩"),
    **dict.fromkeys(("sets", "report"), IN_A_GROUP["set"]),
    "sheet": ("10 hands", "10 道题"),
    "practice": ("Practice · Easy", "练习 · 简单"),
    **dict.fromkeys(("exclude", "include", "schedule", "race", "league"), FOR_GROUPS),
    **dict.fromkeys(("season", "export"), FOR_GROUPS),
}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("is_private", [False, True], ids=["group", "private"])
async def test_every_command_responds_in_the_chats_language(stage, language, is_private):
    admin = User(ADMIN.id, "-", language)
    scene, expected = (
        (stage.private(admin), IN_PRIVATE) if is_private else (stage.group(), IN_A_GROUP)
    )
    for name in COMMANDS:
        reply = await scene.ask(admin, f"/{name}@Make24Bot", after=30)
        assert expected[name][language == "zh"] in reply.text, name
        await scene.say(admin, "/stop")


@pytest.mark.parametrize("is_private", [False, True], ids=["group", "private"])
async def test_each_page_of_help_fits_a_screen_and_explains_what_it_names(stage, is_private):
    scene = stage.private(ADMIN) if is_private else stage.group()
    first = await scene.ask(ADMIN, "/help")
    assert "ask me in words" in first.text
    more = await scene.tap(ADMIN, first, "More")
    onward = [label for label in more.buttons if label != "Back"]
    assert onward == ["Other commands", "For admins"][: 2 - is_private]
    pages = [more, *[await scene.tap(ADMIN, more, label) for label in onward]]
    assert ("in a reply to me" in first.text) != is_private
    assert more.text.startswith("/practice" if is_private else "/match")
    assert ("/settings" in pages[-1].text) != is_private
    assert (await scene.tap(ADMIN, more, "Back")).text == first.text
    for page in (first, *pages):
        explained = re.findall(r"^(/\w+) – \w", page.text, re.MULTILINE)
        assert page.spans("bot_command") == explained
        assert len(page.text.splitlines()) <= 16
    named = [command for page in pages for command in page.spans("bot_command")]
    listed = CHAT_FEATURES.listed_commands(is_private=is_private)
    assert sorted(named) == sorted(f"/{name}" for name in listed)


@pytest.mark.menus
async def test_menus_are_short_and_in_order_of_use(stage):
    menus = stage.server.menus
    members, admins = menus["all_group_chats", None], menus["all_chat_administrators", None]
    assert list(members)[:3] == ["match", "24", "top"]
    assert len(members) == len(menus["default", None]) == 10
    own = ["settings", "schedule", "season", "export", "league", "timezone"]
    assert list(admins) == [*members, *own]
    assert menus["default", None].keys() <= CHAT_FEATURES.listed_commands(is_private=True).keys()
    assert menus["all_group_chats", "zh"]["top"] == "排行榜"


async def test_the_greetings_first_button_starts_a_match(group):
    group.chat.add_bot(by=ADMIN)
    (greeting,) = await group.wait() + await group.wait(1)
    deal = await group.tap(ADMIN, greeting, next(iter(greeting.buttons)))
    assert list(deal.hands) == ["Admin"]


@pytest.mark.parametrize("label", ["Deal a hand", "Practice", "Daily"])
async def test_each_button_of_the_first_screen_deals(stage, label):
    private = stage.private(ADMIN)
    assert (await private.tap(ADMIN, await private.ask(ADMIN, "/start"), label)).is_deal
