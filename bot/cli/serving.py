"""`make24 run`, and what it shares with the other commands that serve until a signal."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from random import SystemRandom

from bot.clock import Clock
from bot.errors import DatabaseUnavailable, OperatorError
from bot.logs import configure_logs
from bot.service import serving
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.opening import open_for_serving, upgrade_apart

_log = logging.getLogger(__name__)

_SECONDS_TO_WIND_DOWN = 6  # Docker waits for 10
_NEW_OBJECTS_BEFORE_A_COLLECTION = 100_000  # even the youngest take 50 ms to scan under load
# SQLite's thread waits its turn behind a busy event loop at every row, by default for 5 ms.
_SECONDS_A_THREAD_WAITS = 0.0005


async def run() -> int:
    settings = Settings.load()
    configure_logs(settings.secrets)
    try:
        with settings.kept_out_of_errors(), until_signalled():
            await upgrade_apart(settings.database_url)
            async with serving(settings, Clock(), SystemRandom()) as service:
                tune_for_serving()
                await service.wait()
    except OperatorError:
        raise
    except Exception:  # Python's own traceback might show the token
        _log.exception("Stopped by a fault")
        return 1
    _log.info("Stopped")
    return 0


@contextmanager
def until_signalled() -> Iterator[None]:
    """A signal cancels the block, and does so again if it takes too long to wind down."""
    loop = asyncio.get_running_loop()
    task = asyncio.current_task()
    assert task

    def cancel(patience: float) -> None:
        if task.cancel():
            loop.call_later(patience, cancel, 1)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(
            number,
            lambda *_: task.done() or loop.call_soon_threadsafe(cancel, _SECONDS_TO_WIND_DOWN),
        )
    with suppress(asyncio.CancelledError):
        yield


@asynccontextmanager
async def local_database(file: Path) -> AsyncIterator[Database]:
    """Open the `--database` of a command that has no token, and logs only warnings."""
    configure_logs((), logging.WARNING)
    try:
        async with open_for_serving(f"sqlite:///{file}", Clock()) as database:
            yield database
    except DatabaseUnavailable as error:
        raise OperatorError(f"Cannot use {file} ({error.cause}). Check --database.") from None


def tune_for_serving() -> None:
    """Tune the garbage collector, once the server is up.

    A full collection scans every connection's objects, and stops all play meanwhile. With Python's
    threshold of 700, what is merely in use by a request ages into causing one.
    """
    gc.freeze()  # or it would scan every library's objects too
    gc.set_threshold(_NEW_OBJECTS_BEFORE_A_COLLECTION)
    sys.setswitchinterval(_SECONDS_A_THREAD_WAITS)
