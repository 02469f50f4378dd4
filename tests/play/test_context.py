"""Facts, refusals and slow hands, as every feature meets them."""

import os
import signal
from dataclasses import replace

import pytest

from bot.features.boards.totals import Boards
from bot.game.dealing import Order
from bot.game.facts import Attempted
from bot.game.hand import STANDARD
from bot.play import tables
from bot.play.refusals import Refused
from tests.playing import ANN, BOB

SLOW = Order(replace(STANDARD, size=3))


async def test_a_refusal_takes_back_what_was_written_and_what_was_published(table, play):
    async def win_and_refuse(context):
        await tables.answer(context, table.room, ANN, hand.check(hand.solutions[0]), context.now)
        board = await Boards(context.store).of_chat(-1, None, None)
        assert board.top  # the win has reached the database
        raise Refused("No")

    hand = await table.deal()
    assert await play.refusal(win_and_refuse) == "No"
    assert len(play.facts) == 1
    assert await play.rows("SELECT * FROM people") == []
    await table.answer(BOB)
    assert [place.line.name for place in (await table.board()).top] == ["Bob"]


async def test_a_listener_that_raises_takes_the_whole_move_back(table, play):
    async def fail(context, fact):
        raise LookupError

    await table.deal()
    play.app.services.listeners[Attempted].append(fail)
    with pytest.raises(LookupError):
        await table.answer(ANN)
    assert (await table.state()).round
    assert await play.rows("SELECT * FROM results") == []


async def test_a_dealing_process_that_dies_is_replaced(table, play):
    for _ in range(2):
        os.kill(await play.app.services.slow.in_process(os.getpid), signal.SIGKILL)
        assert len((await table.deal(order=SLOW)).cards) == 3


async def test_a_failure_to_deal_is_told_as_ours_and_is_not_remembered(play, monkeypatch):
    def draw(context):
        return context.draw(ANN.id, SLOW)

    with monkeypatch.context() as patch:
        patch.setattr("bot.play.context.deal", divmod)
        assert await play.refusal(draw) == "Something went wrong on my side. Please try again."
    assert await play(draw)
