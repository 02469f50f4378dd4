"""Slow work that hangs."""

import os
import signal
import threading
from contextlib import asynccontextmanager

import pytest

from bot.engine import slow
from bot.engine.slow import Lane
from tests.stage import ANN, BOB

APOLOGY = "Something went wrong on my side. Please try again."


@pytest.fixture
def hung(stage, monkeypatch, expected_errors):
    """In its block the idle process is stopped, and a lane has little time."""
    expected_errors.extend(["Dropped a message's job", "Could not deal"])

    @asynccontextmanager
    async def hung(lane):
        pid = await stage.service.app.services.slow.in_process(os.getpid)
        os.kill(pid, signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setitem(slow._SECONDS_ALLOWED, lane, 0.3)
            yield
        with pytest.raises(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)

    return hung


async def test_a_hung_process_is_ended_and_the_next_asker_is_served(stage, hung, nobody):
    async def health():
        async with nobody.session.get(f"{nobody.origin}/healthz") as response:
            return response.status, (await response.json())["slow_work"]

    async with hung(Lane.REPLIES):
        assert (await stage.group().ask(ANN, "/odds 36")).text == APOLOGY
    assert await health() == (503, "stuck")
    assert "36" in (await stage.group().ask(BOB, "/odds 36")).text
    assert await health() == (200, "ok")


async def test_a_deal_that_hangs_is_given_up(group, hung):
    async with hung(Lane.DEALING):
        assert (await group.ask(ANN, "/24 5 cards")).text == APOLOGY
    assert len((await group.deal(command="/24 5 cards")).cards) == 5


async def test_a_deal_goes_without_a_picture_that_hangs(group, monkeypatch, expected_errors):
    expected_errors.append("Dropped a message's job")
    released = threading.Event()
    monkeypatch.setattr("bot.text.pictures.cards.draw_hand", lambda *_: released.wait())
    monkeypatch.setitem(slow._SECONDS_ALLOWED, Lane.PICTURES_OF_HANDS, 0.1)
    try:
        assert (await group.deal()).photo is None
    finally:
        released.set()
