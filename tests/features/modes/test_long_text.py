"""Text past the reader's limit is never read, so it costs no more than any other."""

import pytest

from solver.reading import marks
from tests.stage import ANN, BOB, CAT

LONG = "1=1," * 1000
TOO_LONG = "That's too long: at most 500 characters"


@pytest.fixture
def characters_read(monkeypatch):
    """The characters that any reader of arithmetic has looked at."""
    seen = []
    plain_sign = marks.plain_sign
    monkeypatch.setattr(marks, "plain_sign", lambda mark: seen.append(mark) or plain_sign(mark))
    return seen


async def test_a_group_is_not_read_or_answered_with_a_game_or_without(group, characters_read):
    assert await group.say(ANN, LONG) == []
    await group.deal(1, 2, 3, 4)
    assert await group.say(ANN, LONG) == []
    assert "=" not in characters_read
    await group.say(ANN, "1=1,")
    assert "=" in characters_read


async def test_whoever_addresses_the_bot_is_told_the_limit(group, characters_read):
    await group.deal(1, 2, 3, 4)
    for start in ("", "/check", "/hint", "/24"):
        assert TOO_LONG in (await group.ask(BOB, f"{start}@Make24Bot {LONG}")).text, start
    for start in ("/a", "/solve"):
        assert TOO_LONG in (await group.ask(BOB, f"{start} {LONG}")).text, start
    assert "=" not in characters_read


async def test_so_is_whoever_replies_to_it(group, characters_read):
    deal = await group.deal(1, 2, 3, 4)
    assert (await group.ask(BOB, LONG, reply_to=deal.id)).text == TOO_LONG
    assert "=" not in characters_read


async def test_so_is_a_private_chat_whatever_it_is_playing(stage, characters_read):
    for user, playing in ((ANN, "/help"), (BOB, "/24"), (CAT, "/practice")):
        private = stage.private(user)
        await private.say(user, playing)
        assert (await private.ask(user, LONG)).text == TOO_LONG, playing
    assert "=" not in characters_read
