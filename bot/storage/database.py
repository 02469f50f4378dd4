"""Transactions, and telling a database that is away from a fault of ours."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AbstractContextManager, asynccontextmanager

from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.clock import Clock
from bot.errors import DatabaseUnavailable
from bot.logs import Trouble
from bot.storage.store import Store


class Database(ABC):
    """What SQLite and PostgreSQL share. `bot.storage.opening` picks one by URL."""

    def __init__(self, writer: AsyncEngine, reader: AsyncEngine, clock: Clock) -> None:
        self._writer = writer
        self._reader = reader
        self._write_trouble = Trouble("Writing to the database", clock)
        self._read_trouble = Trouble("Reading the database", clock)
        self.logs_trouble = False
        """Off until a bot is up, since before that a failure ends the process with its own line."""

    def writing(self) -> AbstractAsyncContextManager[Store]:
        """Commits on the way out. Raises `DatabaseUnavailable` if trying later may help."""
        return self._transaction(self._writer, self._write_trouble)

    def reading(self) -> AbstractAsyncContextManager[Store]:
        """Never waits for the writer."""
        return self._transaction(self._reader, self._read_trouble)

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()

    @abstractmethod
    def serving(self) -> AbstractContextManager[object]:
        """Held while a bot runs. Raises `OperatorError` if another has a database for one."""

    @abstractmethod
    async def is_leader(self) -> bool:
        """Whether this process is, or has now become, the one that sends."""

    @abstractmethod
    async def lock_schema(self, connection: AsyncConnection) -> None:
        """Keep other workers from migrating until the commit."""

    @abstractmethod
    def _is_passing(self, error: Exception) -> bool:
        """Whether the error is about the database's state, and not about the statement."""

    @asynccontextmanager
    async def _transaction(self, engine: AsyncEngine, trouble: Trouble) -> AsyncIterator[Store]:
        is_connected = False
        try:
            async with engine.begin() as connection:
                is_connected = True
                store = Store(connection)
                yield store
                await store.flush()
        except Exception as error:
            if is_connected and not (isinstance(error, PoolTimeout) or self._is_passing(error)):
                raise
            cause = getattr(error, "orig", error)
            failure = DatabaseUnavailable(str(cause) or type(cause).__name__)
            if self.logs_trouble:
                trouble.report(failure.cause)
            raise failure from error
        trouble.clear()
