from dataclasses import replace
from itertools import permutations

import pytest

from tests.bot_api.objects import BOT, User
from tests.stage import ADMIN, ANN, BOB, Scene, solution


@pytest.fixture
async def privacy_mode(stage):
    stage.server.privacy_mode = True
    await stage.restart()


async def test_in_privacy_mode_the_deal_says_to_reply_or_tap(privacy_mode, group):
    deal = await group.deal()
    assert "Reply to this message, or tap" in deal.text
    assert await group.say(BOB, solution(deal)) == []
    assert "🏆" in (await group.ask(BOB, solution(deal), reply_to=deal.id)).text

    group.chat.set_bot_status("administrator", by=ADMIN)
    assert "Reply" not in (await group.deal()).text


@pytest.mark.parametrize("is_told", [True, False], ids=["told", "finds out"])
async def test_turning_privacy_mode_off_counts_once_the_bot_is_added_again(
    privacy_mode, stage, group, is_told
):
    group.chat.add_bot(by=ADMIN)
    await group.wait()
    await group.wait(5)
    stage.server.privacy_mode = False
    await stage.restart()
    assert "Reply to this message" in (await group.deal()).text
    if is_told:
        group.chat.set_bot_status("left", by=ADMIN)
        group.chat.add_bot(by=ADMIN)
    else:
        group.chat.keeps_privacy_mode = False
        group.chat.post(BOB, solution(group.chat.posted[-1]))
    await group.wait()
    await group.wait(5)
    assert "Reply" not in (await group.deal()).text


async def test_an_anonymous_admin_gets_a_panel_only_where_they_can_press_it(group):
    group.chat.anonymous_admins.add(ADMIN.id)
    group.chat.post_anonymously("/settings")
    (advice,) = await group.wait(2)
    assert "Make me an admin" in advice.text
    assert advice.rows == []
    group.chat.statuses[BOT.id] = "administrator"
    group.chat.post_anonymously("/settings")
    (panel,) = await group.wait(2)
    assert (
        await group.press(ADMIN, await group.tap(ADMIN, panel, "⏱ Time and deals"), "60 s")
        == "Saved."
    )


async def test_the_bot_finds_out_that_it_is_an_admin_without_a_notice(privacy_mode, group):
    group.chat.statuses[BOT.id] = "administrator"
    assert "Reply" not in (await group.deal()).text


@pytest.mark.parametrize("kind", ["group", "supergroup"])
async def test_it_greets_once_and_says_how_to_let_it_read(privacy_mode, stage, kind):
    group = stage.group(kind)
    group.chat.add_bot(by=ADMIN)
    (greeting,) = await group.wait() + await group.wait(5)
    assert "Make me an admin" in greeting.text
    assert greeting.spans("bot_command") == ["/match@Make24Bot", "/24@Make24Bot", "/help@Make24Bot"]
    group.chat.set_bot_status("administrator", by=ADMIN)
    assert await group.wait(5) + await group.wait(5) == []


async def test_each_topic_has_its_own_hand_and_keeps_its_messages(stage):
    forum = stage.group(is_forum=True)
    deals = {topic: await forum.deal(topic=topic) for topic in (0, 7, 9)}
    assert [deal.topic for deal in deals.values()] == [0, 7, 9]
    assert await forum.say(BOB, "2+2", topic=7) == []
    assert (await forum.ask(BOB, solution(deals[7]), topic=7)).topic == 7
    assert (await forum.ask(BOB, "/top", topic=9)).topic == 9
    assert await forum.press(BOB, deals[9], "(") == "(▏"
    assert sorted(result.topic for result in await forum.wait(120)) == [0, 9]


async def test_a_reply_thread_is_not_a_topic(group):
    deal = await group.deal(reply_to=group.chat.post(BOB, "shall we?"))
    assert (await group.ask(BOB, solution(deal), reply_to=deal.id)).topic == 0


async def test_an_upgraded_group_keeps_its_scores_settings_and_hand(stage):
    """There is a group for each order in which Telegram's notices may come, or fail to."""

    async def say_in_each(scenes, user, texts):
        for scene, text in zip(scenes, texts, strict=True):
            scene.chat.post(user, text)
        await stage.wait(2)
        replies = [scene.unread() for scene in scenes]
        return [reply for (reply,) in replies]

    orders = [*permutations(["old", "join", "new"]), ("new",), ("old",)]
    olds = [stage.group("group") for _ in orders]
    async with stage.service.database.writing() as store:
        for old in olds:
            await store.chats.change(old.chat.id, time_limit=60)
    deals = await say_in_each(olds, ANN, ["/24"] * len(orders))
    await say_in_each(olds, ANN, map(solution, deals))
    deals = await say_in_each(olds, ANN, ["/24"] * len(orders))

    news = []
    for old, notices in zip(olds, orders, strict=True):
        news.append(Scene(stage, old.chat.upgrade(ADMIN, notices)))
        await stage.settle()
    await stage.wait(5)
    assert [new.unread() for new in news] == [[]] * len(orders)
    results = await say_in_each(news, BOB, map(solution, deals))
    boards = await say_in_each(news, ANN, ["/top"] * len(orders))
    deals = await say_in_each(news, ANN, ["/24"] * len(orders))
    for notices, result, board, deal in zip(orders, results, boards, deals, strict=True):
        assert "🏆 Bob" in result.text, notices
        assert sorted(board.spans("bold")) == ["Ann", "Bob", "Leaderboard"], notices
        assert deal.is_deal, notices
        assert "60 s" in deal.text, notices


async def test_an_upgrade_that_only_a_failed_send_reveals(stage):
    old = stage.group("group")
    await old.win(ANN)
    await old.deal()
    new = Scene(stage, old.chat.upgrade(ADMIN, notices=()))
    await new.win(ANN)
    (result,) = await new.wait(120)
    assert "Time's up" in result.text
    assert "2 wins" in (await new.ask(ANN, "/top")).text


async def test_a_deal_that_meets_an_upgrade_is_dealt_in_the_supergroup(stage):
    old = stage.group("group")
    new = Scene(stage, old.chat.upgrade(ADMIN, notices=()))
    await old.say(ANN, "/24")
    (deal,) = new.unread()
    assert "🏆" in (await new.ask(BOB, solution(deal))).text


@pytest.mark.parametrize("is_told", [True, False], ids=["told", "finds out"])
async def test_when_kicked_it_falls_silent_and_scores_wait_for_its_return(group, stage, is_told):
    await group.win(ANN)
    await group.deal(command="/match")
    if is_told:
        group.chat.set_bot_status("kicked", by=ADMIN)
    group.chat.statuses[BOT.id] = "kicked"
    await group.wait(120)
    calls = stage.server.calls["sendMessage"]
    await group.wait(600)
    assert stage.server.calls["sendMessage"] == calls
    assert (
        await stage.rows(
            "SELECT chat_id FROM outbox UNION SELECT chat_id FROM timers WHERE chat_id < 0"
        )
        == []
    )

    group.chat.add_bot(by=ADMIN)
    assert len(await group.wait() + await group.wait(5)) == 1
    assert "Ann · 1 win" in (await group.ask(BOB, "/top")).text
    await group.deal()


async def test_when_blocked_it_ends_the_hand(stage):
    private = stage.private(ANN)
    await private.deal()
    private.chat.set_bot_status("kicked", by=ANN)
    await private.wait(1)
    private.chat.set_bot_status("member", by=ANN)
    assert await private.wait(200) == []
    await private.deal()


@pytest.mark.parametrize(("command", "photos"), [("/match first", 1), ("/match", 0)])
async def test_when_muted_no_hand_is_left_stuck(group, server, command, photos):
    group.chat.forbidden = {"photos", "text messages"}
    assert await group.say(ANN, command) + await group.wait(300) == []
    assert server.calls["sendPhoto"] == photos
    assert server.calls["sendMessage"] == 1
    group.chat.forbidden = set()
    await group.deal()


async def test_a_closed_topic_ends_its_match_and_no_other(stage):
    forum = stage.group(is_forum=True)
    await forum.deal(command="/match", topic=7)
    forum.chat.closed_topics.add(7)
    await forum.wait(120)
    other = await forum.deal(topic=9, after=10)
    forum.chat.closed_topics.clear()
    await forum.deal(topic=7)
    assert "🏆" in (await forum.ask(BOB, solution(other), topic=9)).text


async def test_a_deleted_deal_can_still_be_played(group):
    deal = await group.deal()
    del group.chat.messages[deal.id]
    assert deal.spans("code")[0] in (await group.ask(BOB, "/24")).text
    assert "🏆" in (await group.ask(BOB, solution(deal))).text


async def test_with_no_right_to_send_photos_the_deal_is_text(group):
    group.chat.forbidden.add("photos")
    deal = await group.deal()
    assert deal.photo is None
    assert "🏆" in (await group.ask(BOB, solution(deal))).text


async def test_commands_for_other_bots_are_ignored(group):
    await group.deal(3, 3, 8, 8)
    for text in ("/top@OtherBot", "/a@OtherBot 8/(3-8/3)", "/top10@OtherBot", "/ban", "/247"):
        assert await group.say(ANN, text) == []


NAMES_AS_SHOWN = {
    "<b>&amp;": "<b>&amp;",
    "@someone": "@someone",
    "spam.example/x": "spam.example/x",
    "/stop": "/stop",
    "{name} %s');--": "{name} %s');--",
    "\u202eevil\u200f": "evil",
    "שלום": "\u2068שלום\u2069",
    "🎉" * 64: "🎉" * 23 + "…",
    "\u200b": "A player",
}


async def test_a_name_is_only_text(group):
    messages = {}
    for user_id, (name, shown) in enumerate(NAMES_AS_SHOWN.items(), 42):
        player = User(user_id, name)
        messages[shown] = [await group.win(player), await group.ask(player, "/stats", after=10)]
    board = await group.ask(ANN, "/top")
    for shown, own in messages.items():
        for message in (*own, board):
            assert shown in message.text
            assert {entity.type for entity in message.entities} <= {"bold", "italic", "code"}


async def test_boards_follow_a_rename(group):
    await group.win(ANN)
    assert "Annie" in (await group.ask(replace(ANN, name="Annie"), "/top")).text
    await group.win(replace(ANN, name="Anna"))
    assert "Anna" in (await group.ask(BOB, "/top")).text
