"""What Telegram asks of any bot: its names, the length of a toast, and link previews."""

import pytest

from bot.chat.routing import calls
from tests.bot_api.formatting import utf16_length
from tests.stage import ADMIN, ANN


async def test_it_answers_to_each_of_its_names(stage, server, group):
    server.other_usernames = ["Twenty4Bot"]
    await stage.restart()
    assert await group.say(ANN, "/24@SomeOtherBot") == []
    assert "8 ÷ (3 − 8 ÷ 3)" in (await group.ask(ANN, "@twenty4bot 3 3 8 8")).text
    assert (await group.ask(ANN, "/24@Twenty4Bot")).is_deal


@pytest.fixture
def long_text(monkeypatch):
    """It is what a press on an unknown button is told."""
    monkeypatch.setattr(calls.notices, "STALE_BUTTON", text := "🎉" * 150)
    return text


async def test_a_toast_is_cut_to_fit(group, long_text):
    toast = await group.forge(ANN, await group.ask(ANN, "/help"), "unknown")
    assert toast == "🎉" * 99 + "…"
    assert utf16_length(toast) <= 200
    assert group.unread() == []


async def test_in_private_it_comes_whole_as_a_message(stage, long_text):
    private = stage.private(ANN)
    assert await private.forge(ANN, await private.ask(ANN, "/help"), "unknown") == ""
    assert [message.text for message in private.unread()] == [long_text]


async def test_no_message_or_edit_has_a_link_preview(group, stage):
    await group.configure("Real deck", by=ADMIN)
    versions = await stage.send_inline(ANN, "duel")
    await stage.press_inline(ANN, versions, "Play")
    messages = [*group.chat.posted, *versions[1:]]
    assert group.chat.posted[-1].is_edit
    assert versions[-1].is_edit
    assert [message for message in messages if message.is_previewed] == []
