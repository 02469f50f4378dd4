"""An aiosqlite connection that leaves its thread only the work that may take long.

Waking the thread costs several times what a small statement does, and aiosqlite would do it four
times for each: to open a cursor, to execute, to fetch, and to close.
"""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import aiosqlite

_MOST_SECONDS_ON_THE_LOOP = 0.005
_STEPS_BETWEEN_LOOKS = 5000
_ROWS_IN_A_CHUNK = 64


class EagerConnection(aiosqlite.Connection):
    """Inserts and short reads run at once. Commits, and all that may wait or scan, do not."""

    def __init__(self, path: Path) -> None:
        # The driver's own BEGIN is a deferred one. Only one thread uses it at a time.
        connect = partial(sqlite3.connect, path, isolation_level=None, check_same_thread=False)
        super().__init__(connect, _ROWS_IN_A_CHUNK)
        self._thread.daemon = True
        self._read_again: Callable[[], Any] | None = None

    async def _execute(self, fn: Any, *args: Any, **kwargs: Any) -> Any:
        call = partial(fn, *args, **kwargs)
        name = fn.__name__
        verb = args[0].lstrip()[:6] if name in ("execute", "executemany") else None
        is_of_cursor = name == "cursor" or (name == "close" and fn.__self__ is not self._conn)
        if is_of_cursor or verb == "INSERT" or (name in ("commit", "rollback") and self._is_idle):
            return call()
        start = self._read_again
        self._read_again = None
        if verb == "SELECT" or (name == "fetchall" and start):
            try:
                result = self._briefly(call)
                self._read_again = call if verb else None
                return result
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                    raise
            if start and not verb:
                await self._in_thread(start)
        return await self._in_thread(call)

    async def _in_thread(self, call: Callable[[], Any]) -> Any:
        return await super()._execute(call)  # type: ignore[no-untyped-call]

    @property
    def _is_idle(self) -> bool:
        return not self._conn.in_transaction

    def _briefly(self, read: Callable[[], Any]) -> Any:
        """A read that turns out to be long is interrupted, which undoes nothing."""
        deadline = perf_counter() + _MOST_SECONDS_ON_THE_LOOP
        self._conn.set_progress_handler(lambda: perf_counter() > deadline, _STEPS_BETWEEN_LOOKS)
        try:
            return read()
        finally:
            self._conn.set_progress_handler(None, 0)
