"""What the commands that serve share: stopping on a signal, short pauses, and a local database."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from pathlib import Path

import solver
from bot.clock import Clock
from bot.errors import DatabaseUnavailable, OperatorError
from bot.logs import configure_logs
from bot.storage.database import Database
from bot.storage.opening import open_for_serving

_SECONDS_TO_WIND_DOWN = 6  # Docker waits for 10

_NEW_OBJECTS_BEFORE_A_COLLECTION = 100_000  # even the youngest take 50 ms to scan under load
# SQLite's thread waits its turn behind a busy event loop at every row, by default for 5 ms.
_SECONDS_A_THREAD_WAITS = 0.0005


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


def tune_for_serving() -> None:
    """Tune the garbage collector, once the server is up.

    A full collection scans every connection's objects, and stops all play meanwhile. With Python's
    threshold of 700, what is merely in use by a request ages into causing one.
    """
    solver.check("1 + 1 please", (1, 1))  # which compiles the patterns that a first answer needs
    gc.freeze()  # or it would scan every library's objects too
    gc.set_threshold(_NEW_OBJECTS_BEFORE_A_COLLECTION)
    sys.setswitchinterval(_SECONDS_A_THREAD_WAITS)


def serve_locally(file: Path, serve: Callable[[Database], Awaitable[None]]) -> None:
    async def open_and_serve() -> None:
        async with open_for_serving(f"sqlite:///{file}", Clock()) as database:
            await serve(database)

    configure_logs((), logging.WARNING)
    try:
        asyncio.run(until_signalled(open_and_serve()))
    except DatabaseUnavailable as error:
        raise OperatorError(f"Cannot use {file} ({error.cause}). Check --database.") from None
