"""Transactions, and telling a database that is away from a fault of ours."""

import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Collection, Hashable
from contextlib import AbstractAsyncContextManager, AbstractContextManager, asynccontextmanager
from typing import ClassVar

from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.clock import Clock
from bot.errors import DatabaseUnavailable
from bot.logs import Trouble
from bot.storage.chats import Chats, Members, Profiles
from bot.storage.events import SeenEvents, Timers
from bot.storage.games import Games, Peeks
from bot.storage.locks import EVERYTHING, Locks
from bot.storage.people import People
from bot.storage.runs import Runs
from bot.storage.scores import History, Scores
from bot.storage.transaction import Transaction
from bot.storage.upkeep import Guests, Upkeep

_log = logging.getLogger(__name__)


class Store(Transaction):
    """A transaction, with the queries that every game needs. A feature wraps its own around it."""

    def __init__(self, connection: AsyncConnection, clock: Clock, locks: Locks | None) -> None:
        super().__init__(connection, clock, locks)
        self.chats = Chats(self)
        self.games = Games(self)
        self.guests = Guests(self)
        self.history = History(self)
        self.members = Members(self)
        self.peeks = Peeks(self)
        self.people = People(self)
        self.profiles = Profiles(self)
        self.runs = Runs(self)
        self.scores = Scores(self)
        self.seen = SeenEvents(self)
        self.timers = Timers(self)
        self.upkeep = Upkeep(self)

    def after_commit(self, effect: Callable[[], object]) -> None:
        """Put off an effect that a rollback could not undo."""
        self.changes.after_commit.append(effect)

    def after_rollback(self, effect: Callable[[], object]) -> None:
        """Take back a change in memory that could not wait for the commit."""
        self.changes.after_rollback.append(effect)


class Database(ABC):
    """What SQLite and PostgreSQL share. `bot.storage.opening` picks one by URL."""

    seconds_ids_may_lag: ClassVar[float] = 0
    """How long after a row another with a lower serial id may yet be committed."""

    def __init__(self, writer: AsyncEngine, reader: AsyncEngine, clock: Clock) -> None:
        self._clock = clock
        self._writer = writer
        self._reader = reader
        self._write_trouble = Trouble("Writing to the database", clock)
        self._read_trouble = Trouble("Reading the database", clock)
        self.logs_trouble = False
        """It is off until a bot is up, since before that a failure ends the process."""

    def writing(
        self, names: Collection[Hashable] = (EVERYTHING,)
    ) -> AbstractAsyncContextManager[Store]:
        """A transaction that commits at its end. It raises `DatabaseUnavailable` for an outage.

        It holds these locks at least, and raises `MoreLocksNeeded` if its writes need others.
        """
        return self._transaction(self._writer, Locks(self._locks_for(names)))

    def migrating(self) -> AbstractAsyncContextManager[Store]:
        """A transaction that holds every lock, and may take as long as it needs."""
        return self.writing()

    def reading(self) -> AbstractAsyncContextManager[Store]:
        """A transaction that only reads, and never waits for the writer."""
        return self._transaction(self._reader, None)

    def unavailable(self, error: Exception, trouble: Trouble | None = None) -> DatabaseUnavailable:
        """The error to raise for a fault of the database's own, which is also logged once."""
        cause = getattr(error, "orig", error)
        failure = DatabaseUnavailable(str(cause) or type(cause).__name__)
        if self.logs_trouble:
            (trouble or self._write_trouble).report(failure.cause)
        return failure

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()

    @abstractmethod
    def serving(self) -> AbstractContextManager[object]:
        """A running bot holds this. It raises `OperatorError` if only one may, and one does."""

    @abstractmethod
    async def is_leader(self) -> bool:
        """Whether this process is, or has now become, the one that sends."""

    @abstractmethod
    def give_way(self) -> None:
        """Let another worker send, if there is one."""

    @abstractmethod
    async def drop_old_versions(self) -> None:
        """Take what has been erased out of the files too. It may be called at every tick."""

    @abstractmethod
    def _locks_for(self, names: Collection[Hashable]) -> set[Hashable]:
        """The locks that a writer gets who asks for these."""

    @abstractmethod
    async def _lock(self, connection: AsyncConnection, names: Collection[Hashable]) -> None:
        """Wait for the locks, and keep them until the commit."""

    @abstractmethod
    def _is_passing(self, error: Exception) -> bool:
        """Whether the error is about the database's state, and not about the statement."""

    @asynccontextmanager
    async def _transaction(self, engine: AsyncEngine, locks: Locks | None) -> AsyncIterator[Store]:
        trouble = self._write_trouble if locks else self._read_trouble
        transaction = None
        try:
            async with engine.begin() as connection:
                transaction = Store(connection, self._clock, locks)
                if locks:
                    await self._lock(connection, locks.held)
                yield transaction
                transaction.locks.require_all()
                await transaction.flush()
        except Exception as error:
            for undo in transaction.changes.after_rollback if transaction else ():
                undo()
            if locks:
                locks.require_all()  # whatever went wrong may have followed from that
            if transaction and not (isinstance(error, PoolTimeout) or self._is_passing(error)):
                raise
            raise self.unavailable(error, trouble) from error
        trouble.clear()
        for effect in transaction.changes.after_commit:
            try:
                effect()
            except Exception:  # the caller must not take a commit for a failure
                _log.exception("Dropped an effect of a commit")
