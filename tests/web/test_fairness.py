"""What one asker's slow work may hold up. How long it takes is for `tools.bench_fairness`."""

import asyncio

import pytest

from bot.engine.slow import SlowWork
from tests.stage import ANN, BOB, until


@pytest.fixture
def endless(monkeypatch):
    """Dealing by other rules never ends. This lists the targets that are being dealt."""
    dealing, really = [], SlowWork.in_process

    async def in_process(slow, work, order, *given):
        if order.is_standard:
            return await really(slow, work, order, *given)
        dealing.append(order.rules.target)
        try:
            await asyncio.Event().wait()
        finally:
            dealing.remove(order.rules.target)

    monkeypatch.setattr(SlowWork, "in_process", in_process)
    return dealing


async def test_standard_hands_do_not_queue_and_hanging_up_drops_work(caller, endless):
    def ask(user, target):
        return asyncio.create_task(caller(user).post("races", rules={"target": target}))

    anns = [ask(ANN, target) for target in (991, 983, 977)]
    await until(lambda: endless)
    assert await caller(BOB).post("sets", nonce="0123456789abcdef", count=20)
    bobs = ask(BOB, 36)
    for request in anns:
        request.cancel()
    await until(lambda: endless == [36])
    bobs.cancel()
    await until(lambda: not endless)
