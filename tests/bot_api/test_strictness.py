"""The other tests mean only as much as this server is strict."""

import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, RetryAfter

from tests.bot_api import TOKEN
from tests.reference import reference_path
from tests.stage import ANN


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
    assert sorted((it.type, posted.text[it.start : it.end]) for it in posted.entities) == entities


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
