"""SQLite: one process, one writer, and every commit on disk before it is confirmed."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.clock import Clock
from bot.errors import DatabaseUnavailable, OperatorError
from bot.storage.database import Database, Store
from bot.storage.sqlite_driver import EagerConnection

_OLDEST_VERSION = (3, 35)  # the first with RETURNING
_WRITER_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON")
_SECONDS_BETWEEN_EMPTYINGS = 15
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class Sqlite(Database):
    kind = "SQLite"

    def __init__(self, path: Path, clock: Clock) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_VERSION:
            raise OperatorError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and make24 needs 3.35 or later."
                " Upgrade it, or use PostgreSQL."
            )
        self.path = path.expanduser().resolve()
        self.name = str(self.path)
        writer = self._engine(connections=1)
        event.listen(writer.sync_engine, "connect", _prepare_writer)
        event.listen(writer.sync_engine, "begin", _begin_immediate)
        super().__init__(writer, self._engine(connections=2), clock)
        self._empty_wal_at = 0.0

    async def size(self, store: Store) -> int:
        files = (self.path, Path(f"{self.path}-wal"))
        return sum(file.stat().st_size for file in files if file.exists())

    @contextmanager
    def serving(self) -> Iterator[None]:
        try:
            held = FileLock(f"{self.path}.lock", blocking=False).acquire()
        except Timeout:
            raise OperatorError(
                f"Another make24 is already running on {self.path}. Stop it first;"
                " several workers need PostgreSQL."
            ) from None
        except OSError as error:
            raise DatabaseUnavailable(str(error)) from None
        with held:
            yield

    async def drop_old_versions(self) -> None:
        """The WAL file holds earlier copies of pages until it is emptied."""
        if (now := self._clock.now()) < self._empty_wal_at:
            return
        self._empty_wal_at = now + _SECONDS_BETWEEN_EMPTYINGS
        with suppress(sqlite3.Error, SQLAlchemyError):  # the writer reports any lasting fault
            async with self._writer.connect() as connection:
                driver = (await connection.get_raw_connection()).driver_connection
                assert driver
                try:  # writers wait for this, so it gives up on a long read, such as a backup's
                    await driver.executescript(
                        "PRAGMA busy_timeout=50; PRAGMA wal_checkpoint(TRUNCATE)"
                    )
                finally:
                    await driver.executescript("PRAGMA busy_timeout=5000")

    def back_up(self, target: Path) -> None:
        """Make a consistent copy in one file, without stopping the writer."""
        if target.exists():
            raise OperatorError(f"{target} exists already. Name a new file.")
        try:
            target.touch(self.path.stat().st_mode)  # as private as the original
            with closing(sqlite3.connect(self.path)) as source:
                source.execute("VACUUM INTO ?", (str(target.absolute()),))
        except (sqlite3.Error, OSError) as error:
            with suppress(OSError):
                target.unlink()
            raise OperatorError(f"Cannot copy {self.path} to {target}: {error}.") from None

    def _is_outage(self, error: Exception) -> bool:
        code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
        # The upper bits only refine the code.
        return code & 0xFF in _OUTAGES or super()._is_outage(error)

    def _engine(self, connections: int) -> AsyncEngine:
        return create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(self.path)),
            async_creator=lambda: EagerConnection(self.path),
            pool_size=connections,
            max_overflow=0,
            hide_parameters=True,
        )


def _prepare_writer(connection: Any, _: object) -> None:
    with closing(connection.cursor()) as cursor:
        for pragma in _WRITER_PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")


def _begin_immediate(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")
