"""Stopping cleanly on SIGINT and SIGTERM."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress

_SECONDS_TO_WIND_DOWN = 6  # Docker waits for 10


async def until_signalled(work: Coroutine[None, None, None]) -> None:
    """A signal cancels the work, which then winds down, though not for long."""
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work)

    def cancel(patience: float) -> None:
        if task.cancel():
            loop.call_later(patience, cancel, 1)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(
            number,
            lambda *_: task.done() or loop.call_soon_threadsafe(cancel, _SECONDS_TO_WIND_DOWN),
        )
    with suppress(asyncio.CancelledError):
        await task
