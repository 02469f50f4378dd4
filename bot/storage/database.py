"""Opening and committing transactions, and telling an outage from a fault in our own code."""

import logging
from collections.abc import AsyncIterator, Collection, Hashable
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    asynccontextmanager,
    nullcontext,
)
from typing import ClassVar
from weakref import proxy

from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.clock import Clock
from bot.errors import DatabaseUnavailable
from bot.logs import Trouble
from bot.storage.chats import Chats, Members, Profiles
from bot.storage.events import SeenEvents, Timers
from bot.storage.games import Games, Peeks, Runs
from bot.storage.history import History
from bot.storage.locks import EVERYTHING, Locks
from bot.storage.people import People
from bot.storage.scores import Scores
from bot.storage.transaction import Transaction
from bot.storage.upkeep import Guests, Upkeep

_log = logging.getLogger(__name__)


class Store(Transaction):
    """A store is a transaction, with the queries that every game needs."""

    def __init__(self, connection: AsyncConnection, clock: Clock, locks: Locks | None) -> None:
        super().__init__(connection, clock, locks)
        own = proxy(self)  # a cycle would leave all that it has read to the garbage collector
        self.chats = Chats(own)
        self.games = Games(own)
        self.guests = Guests(own)
        self.history = History(own)
        self.members = Members(own)
        self.peeks = Peeks(own)
        self.people = People(own)
        self.profiles = Profiles(own)
        self.runs = Runs(own)
        self.scores = Scores(own)
        self.seen = SeenEvents(own)
        self.timers = Timers(own)
        self.upkeep = Upkeep(own)


class Database:
    """This is what SQLite and PostgreSQL share. Its defaults suit one worker that writes alone."""

    kind: ClassVar[str]
    name: str
    """The host knows the database by this, which holds no password."""
    seconds_ids_may_lag: ClassVar[float] = 0
    """For so long after a row is committed, one with a lower serial id may still follow it."""
    too_many_locks: ClassVar[int] = 0
    """A writer that asks for so many locks gets the one that keeps all other writers out."""

    def __init__(self, writer: AsyncEngine, reader: AsyncEngine, clock: Clock) -> None:
        self._clock = clock
        self._writer = writer
        self._reader = reader
        self._write_trouble = Trouble("Writing to the database", clock)
        self._read_trouble = Trouble("Reading the database", clock)
        self.logs_trouble = False
        """This is off until the bot is up, since before that a failure ends the process."""

    def writing(
        self, names: Collection[Hashable] = (EVERYTHING,)
    ) -> AbstractAsyncContextManager[Store]:
        """Open a transaction that commits at its end. An outage raises `DatabaseUnavailable`.

        It holds the named locks at least, and raises `MoreLocksNeeded` if its writes need others.
        """
        locks = set(names) if len(names) < self.too_many_locks else {EVERYTHING}
        return self._transaction(self._writer, Locks(locks))

    def migrating(self) -> AbstractAsyncContextManager[Store]:
        """Open a transaction that holds every lock, and may take as long as it needs."""
        return self.writing()

    def reading(self) -> AbstractAsyncContextManager[Store]:
        """Open a transaction that only reads, and never waits for the writer."""
        return self._transaction(self._reader, None)

    def unavailable(self, error: Exception, trouble: Trouble | None = None) -> DatabaseUnavailable:
        """Log an outage, once while it lasts, and return the error to raise for it."""
        cause = getattr(error, "orig", error)
        failure = DatabaseUnavailable(str(cause) or type(cause).__name__)
        if self.logs_trouble:
            (trouble or self._write_trouble).report(failure.cause)
        return failure

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()

    async def size(self, store: Store) -> int:
        """Return the bytes that the database takes on disk."""
        raise NotImplementedError

    def serving(self) -> AbstractContextManager[object]:
        """A running bot holds this. It raises `OperatorError` if there is room for no other bot."""
        return nullcontext()

    async def is_leader(self) -> bool:
        """Say whether this worker is, or has now become, the one that sends."""
        return True

    def give_way(self) -> None:
        """Let another worker send, if there is one."""

    async def drop_old_versions(self) -> None:
        """Take erased rows out of the files, where no server does. It is called at every tick."""

    async def _lock(self, connection: AsyncConnection, names: Collection[Hashable]) -> None:
        """Take the locks until the commit. With one writer, `BEGIN` has already done so."""

    def _is_outage(self, error: Exception) -> bool:
        """Say whether the error is about the database's state, and not about the statement."""
        return isinstance(error, PoolTimeout)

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
                locks.require_all()  # the error may have come from playing on without a lock
            if transaction and not self._is_outage(error):
                raise
            raise self.unavailable(error, trouble) from error
        trouble.clear()
        for effect in transaction.changes.after_commit:
            try:
                effect()
            except Exception:  # the caller must not take a commit for a failure
                _log.exception("Dropped an effect of a commit")
