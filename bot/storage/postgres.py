"""PostgreSQL: any number of workers, of which the holder of an advisory lock sends."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Hashable
from contextlib import asynccontextmanager
from functools import partial
from math import inf
from time import monotonic
from zlib import crc32

import asyncpg
from sqlalchemy import URL, event, func, select, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.clock import Clock
from bot.errors import OperatorError
from bot.storage.database import Database, Store
from bot.storage.locks import EVERYTHING, Locks

_log = logging.getLogger(__name__)

# The timeouts take the locks from a worker that has frozen. Pruning needs the longer one.
_LOCK_EVERYTHING = text(
    "SELECT set_config('idle_in_transaction_session_timeout', '5s', true),"
    " pg_advisory_xact_lock(24, 1)"
)
_LOCK_IN_ORDER = text("""
    SELECT count(pg_advisory_xact_lock(key))
    FROM (
        SELECT set_config('idle_in_transaction_session_timeout', '1300ms', true),
            pg_advisory_xact_lock_shared(24, 1), CAST(:keys AS bigint[]) AS keys
        OFFSET 0
    ) AS first, unnest(first.keys) AS key
""")
_NO_IDLE_LIMIT = text("SET LOCAL idle_in_transaction_session_timeout = 0")
_LEADER_LOCK = (24, 2)
_SECONDS_BETWEEN_ELECTIONS = 0.15
_SECONDS_TO_GIVE_WAY = 5
# Every worker shares this lock, so that a leader can tell whether it is alone.
_ANNOUNCE_CANDIDACY = "SELECT pg_advisory_lock_shared(24, 3)"
_HAS_RIVALS = """
    SELECT count(*) > 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE datname = current_database() AND locktype = 'advisory' AND (classid, objid) = (24, 3)
"""
# These SQLSTATEs are the classes for connection, rollback, resources, object state, operator and
# system, and then the codes for a read-only server and for a transaction that idled too long.
_OUTAGES = ("08", "40", "53", "55", "57", "58", "25006", "25P03")
_CONNECTION_FAULTS = (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# Without these, the server would keep the locks of a machine that has vanished for hours.
_KEEP_ALIVE = "SET tcp_keepalives_idle=5; SET tcp_keepalives_interval=2; SET tcp_keepalives_count=3"
_DEPOSE_IF_FROZEN = "SET idle_session_timeout = '1300ms'"
_NO_LIMITS = "SET statement_timeout = 0; SET lock_timeout = 0"
_CONNECT_TIMEOUT = 5
_STATEMENT_TIMEOUT = 60
# Options that asyncpg lacks: the values that ask nothing of it, and what to do about the others.
_LACKING = {
    "channel_binding": (("disable", "prefer"), "Remove it, and use sslmode=verify-full."),
    "gssencmode": (("disable", "prefer"), "Remove it, and use sslmode."),
    "pgbouncer": (("false",), "Remove it, and use a direct or session-pooled connection."),
}


class _ConnectionLost(Exception):
    """The driver has lost its connection. A bare `OSError` could also be a handler's own."""


class Postgres(Database):
    kind = "PostgreSQL"
    seconds_ids_may_lag = 60
    too_many_locks = 600  # the server's table of locks holds 6,400 by default

    def __init__(self, url: URL, clock: Clock) -> None:
        # asyncpg reads sslmode and its like only from a DSN.
        dsn = _without_lacking_options(url).set(drivername="postgresql")
        dsn = dsn.difference_update_query(["connect_timeout"])
        self._connect = partial(
            _connect, dsn.render_as_string(hide_password=False), _connect_timeout(url)
        )
        engine = _engine(self._connect)
        super().__init__(engine, engine, clock)
        self.name = url.database or ""
        self._candidate: asyncpg.Connection | None = None
        self._leads = False
        self._would_give_way = False
        self._next_election_at = self._gives_way_until = 0.0

    @asynccontextmanager
    async def migrating(self) -> AsyncIterator[Store]:
        engine = _engine(partial(self._connect, is_patient=True))
        try:
            async with self._transaction(engine, Locks({EVERYTHING})) as store:
                await store.connection.execute(_NO_IDLE_LIMIT)
                yield store
        finally:
            await engine.dispose()

    async def size(self, store: Store) -> int:
        return int(await store.scalar(select(func.pg_database_size(func.current_database()))))

    async def is_leader(self) -> bool:
        if monotonic() >= self._next_election_at and self._clock.now() >= self._gives_way_until:
            self._next_election_at = monotonic() + _SECONDS_BETWEEN_ELECTIONS
            led = self._leads
            self._leads = await self._stand_for_election()
            if led and not self._leads and self._clock.now() >= self._gives_way_until:
                self._leads = await self._stand_for_election()  # it was deposed while it was busy
            if self._leads and not led:
                _log.info("This worker now sends the messages")
        return self._leads

    def give_way(self) -> None:
        self._would_give_way = True

    async def _lock(self, connection: AsyncConnection, names: Collection[Hashable]) -> None:
        if EVERYTHING in names:
            await connection.execute(_LOCK_EVERYTHING)
        else:
            await connection.execute(_LOCK_IN_ORDER, {"keys": sorted(set(map(_key, names)))})

    async def close(self) -> None:
        self._resign()
        await super().close()

    async def _stand_for_election(self) -> bool:
        """The lock lasts as long as its connection, so a leader has only to check on that."""
        would_give_way = self._would_give_way and self._leads
        self._would_give_way = False
        try:
            if self._candidate is None:
                self._candidate = await self._connect()
                await self._candidate.execute(_DEPOSE_IF_FROZEN, timeout=5)
                await self._candidate.execute(_ANNOUNCE_CANDIDACY, timeout=5)
            if would_give_way and await self._candidate.fetchval(_HAS_RIVALS, timeout=5):
                _log.warning("This worker cannot reach Telegram, and lets another send")
                self._gives_way_until = self._clock.now() + _SECONDS_TO_GIVE_WAY
                self._resign()
                return False
            if self._leads:
                return bool(await self._candidate.fetchval("SELECT true", timeout=5))
            take_lock = "SELECT pg_try_advisory_lock($1, $2)"
            return bool(await self._candidate.fetchval(take_lock, *_LEADER_LOCK, timeout=5))
        except (asyncpg.PostgresError, *_CONNECTION_FAULTS):
            self._resign()
            return False

    def _resign(self) -> None:
        if self._candidate:
            self._candidate.terminate()
        self._candidate = None

    def _is_outage(self, error: Exception) -> bool:
        state = getattr(getattr(error, "orig", error), "sqlstate", None) or ""
        is_lost = getattr(error, "connection_invalidated", False)
        is_away = is_lost or isinstance(error, _ConnectionLost) or state.startswith(_OUTAGES)
        return is_away or super()._is_outage(error)


def _engine(connect: Callable[[], Awaitable["asyncpg.Connection"]]) -> AsyncEngine:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        isolation_level="READ COMMITTED",  # a writer must see what was committed while it waited
        pool_size=4,
        max_overflow=0,
        hide_parameters=True,
    )
    event.listen(engine.sync_engine, "handle_error", _mark_lost_connection)
    return engine


def _key(name: Hashable) -> int:
    """Two names that share a key only wait for each other."""
    return name if isinstance(name, int) else crc32(str(name).encode()) - 2**62


def _mark_lost_connection(context: ExceptionContext) -> Exception | None:
    error = context.original_exception
    if not isinstance(error, _CONNECTION_FAULTS):
        return None
    context.is_disconnect = True
    return _ConnectionLost(str(error) or type(error).__name__)


def _without_lacking_options(url: URL) -> URL:
    for name, (harmless, advice) in _LACKING.items():
        if name in url.query and url.query[name] not in harmless:
            raise OperatorError(f"Check DATABASE_URL. Its option {name} is not supported. {advice}")
    return url.difference_update_query(_LACKING)


def _connect_timeout(url: URL) -> float:
    """As in libpq, zero sets no limit."""
    seconds = str(url.query.get("connect_timeout", _CONNECT_TIMEOUT))
    if not seconds.isdecimal():
        raise OperatorError("Check DATABASE_URL. Its connect_timeout is whole seconds.")
    return int(seconds) or inf


async def _connect(dsn: str, seconds: float, *, is_patient: bool = False) -> "asyncpg.Connection":
    limit = None if is_patient else _STATEMENT_TIMEOUT
    connection: asyncpg.Connection = await asyncpg.connect(
        dsn, timeout=seconds, command_timeout=limit
    )
    await connection.execute(f"{_KEEP_ALIVE}; {_NO_LIMITS}" if is_patient else _KEEP_ALIVE)
    return connection
