"""The other tests mean only as much as this server is strict."""

import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, RetryAfter

from tests.bot_api.objects import BOT, TOKEN
from tests.reference import reference_path
from tests.stage import ADMIN, ANN, BOB, CAT


@pytest.fixture
async def bot(server):
    async with Bot(TOKEN, base_url=f"{server.url}/bot") as bot:
        yield bot
    server.violations.clear()


async def test_updates_repeat_until_an_offset_confirms_them(bot, server):
    server.chat().post(ANN, "🎉 6 /2")
    (update,) = await bot.get_updates()
    assert await bot.get_updates() == (update,)
    assert list(update.message.parse_entities().values()) == ["/2"]
    assert await bot.get_updates(update.update_id + 1) == ()


@pytest.mark.parametrize(
    "html",
    [
        *("1 < 2", "<b>open", "shut</b>", "<b><i>x</b></i>", "<u2>x</u2>", "<u>x</u>"),
        *("<b><code>x</code></b>", "<code><i>x</i>y</code>", "<code><code>x</code></code>"),
        *(" ", "<b></b>", "🎉" * 2049),
    ],
    ids=len,
)
async def test_bad_text_is_refused(bot, server, html):
    with pytest.raises(BadRequest):
        await bot.send_message(server.chat().id, html, "HTML")
    assert server.violations


@pytest.mark.parametrize(
    ("html", "entities"),
    [
        ("🎉 <b>🎉 &lt;a</b><code>1</code>", [("bold", "🎉 <a"), ("code", "1")]),
        ("<tg-spoiler><i>x</i>y</tg-spoiler>", [("italic", "x"), ("spoiler", "xy")]),
        ("(1+5)/2 8/(3-8/3) <code>/3 @anna</code>", [("bot_command", "/2"), ("code", "/3 @anna")]),
        (
            "@somebody #tag $USD",
            [("cashtag", "$USD"), ("hashtag", "#tag"), ("mention", "@somebody")],
        ),
        ("t.me/x a@b.org not.adomain 1:23", [("email", "a@b.org"), ("url", "t.me/x")]),
    ],
)
async def test_formatting_and_links_are_found_as_telegram_finds_them(bot, server, html, entities):
    group = server.chat()
    await bot.send_message(group.id, html, "HTML")
    (posted,) = group.posted
    found = [(entity.type, posted.text[entity.start : entity.end]) for entity in posted.entities]
    assert sorted(found) == entities


async def test_long_button_data_is_refused(bot, server):
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("x", callback_data="é" * 33)]])
    with pytest.raises(BadRequest, match="Button_data_invalid"):
        await bot.send_message(server.chat().id, "x", reply_markup=keyboard)


@pytest.mark.skipif(not reference_path(""), reason="set MAKE24_REFERENCE_DIR for bot-api.json")
async def test_a_field_that_the_api_lacks_is_refused(bot, server):
    with pytest.raises(BadRequest, match="unknown fields"):
        await bot.send_message(server.chat().id, "x", api_kwargs={"colour": 1})


async def test_a_group_takes_twenty_messages_a_minute(bot, server, clock):
    group = server.chat()
    for _ in range(20):
        clock.time += 2
        await bot.send_message(group.id, "x")
    with pytest.raises(RetryAfter):
        await bot.send_message(group.id, "x")


async def test_privacy_mode(bot, server):
    server.privacy_mode, group = True, server.chat()
    for text in ("8*3", "/top", "/top@OtherBot"):
        group.post(ANN, text)
    group.bot_posted_last = False
    for text in ("/24", "/24@Make24Bot"):
        group.post(ANN, text)
    assert [each.message.text for each in await bot.get_updates()] == ["/top", "/24@Make24Bot"]


async def status_of(user, group, bot):
    """Or the description of a 400."""
    try:
        return (await bot.get_chat_member(group.id, user.id)).status
    except BadRequest as error:
        return error.message.lower()


async def test_members_are_those_declared_and_those_who_have_posted_or_pressed(bot, server):
    group = server.chat(members=[ANN, ADMIN], admins=[ADMIN])
    await bot.send_message(group.id, "x")
    group.post(BOB, "hello")
    group.press(CAT, group.posted[0], "x")
    group.post(ADMIN, "hello")
    statuses = [await status_of(user, group, bot) for user in (ANN, BOB, CAT, BOT, ADMIN)]
    assert statuses == ["member"] * 4 + ["administrator"]


@pytest.mark.parametrize("bots_status", ["member", "administrator"])
async def test_a_stranger_is_a_400_in_any_of_four_wordings(bot, server, bots_status):
    group = server.chat()
    group.statuses[BOT.id] = bots_status
    server.chat().post(ANN, "hello, another group")
    assert {await status_of(ANN, group, bot) for _ in range(4)} == {
        "member not found",
        "user not found",
        "participant_id_invalid",
        "user_id_invalid",
    }
    assert server.violations == []


async def test_a_member_not_seen_lately_is_a_400_until_they_post(bot, server):
    group = server.chat(members=[ANN])
    group.not_seen_lately.add(ANN.id)
    assert await status_of(ANN, group, bot) == "member not found"
    group.post(ANN, "hello")
    assert await status_of(ANN, group, bot) == "member"


async def test_an_admin_bot_finds_a_member_not_seen_lately(bot, server):
    group = server.chat(members=[ANN], admins=[BOT])
    group.not_seen_lately.add(ANN.id)
    assert await status_of(ANN, group, bot) == "member"


@pytest.mark.parametrize("status", ["left", "kicked", "creator"])
async def test_a_status_that_was_set_is_kept(bot, server, status):
    group = server.chat()
    group.statuses[ANN.id] = status
    group.post(ANN, "a comment, which takes no membership")
    assert await status_of(ANN, group, bot) == status
