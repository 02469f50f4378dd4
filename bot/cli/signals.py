"""Stopping cleanly on SIGINT and SIGTERM."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress


async def until_signalled(work: Coroutine[None, None, None]) -> None:
    """A signal cancels the work, which then winds down. A second one cuts that short."""
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: task.done() or loop.call_soon_threadsafe(task.cancel))
    with suppress(asyncio.CancelledError):
        await task
