"""One transaction, in which a batch of events shares statements without knowing it.

A trip to the database costs far more than a row does. So writes are put off until their table is
next read, and a lookup reads the rows of the whole batch at once. Every read sees every write.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection, Hashable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from sqlalchemy import CursorResult, Delete, Executable, Table, Update, bindparam
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncTransaction
from sqlalchemy.sql.visitors import iterate

from bot.clock import Clock
from bot.storage.columns import ChatId, Lookup, PersonId, Values, with_role
from bot.storage.locks import EVERYTHING, UNOWNED, Locks

_Key = tuple[Hashable, ...]


class _Write(NamedTuple):
    table: Table
    statement: Executable
    values: Values
    part: Hashable
    """Writes to different parts of a table touch different rows, so they may be reordered."""


@dataclass(slots=True)
class _Changes:
    """These are the changes of the whole transaction, or of a block that may yet be undone."""

    writes: list[_Write] = field(default_factory=list)
    tables: set[Table] = field(default_factory=set)
    after_commit: list[Callable[[], object]] = field(default_factory=list)
    after_rollback: list[Callable[[], object]] = field(default_factory=list)
    savepoint: AsyncTransaction | None = None


class Transaction:
    def __init__(self, connection: AsyncConnection, clock: Clock, locks: Locks | None) -> None:
        """A transaction with no locks only reads."""
        self.connection = connection
        self.clock = clock
        self.can_write = locks is not None
        self.locks = locks or Locks({EVERYTHING})
        self.changes = self._whole = _Changes()
        self._memos = defaultdict[Table, dict[Lookup, _Memo]](dict)
        self._expected: dict[Hashable, set[Hashable]] = {}

    def after_commit(self, effect: Callable[[], object]) -> None:
        """Put off an effect that a rollback could not undo."""
        self.changes.after_commit.append(effect)

    def after_rollback(self, effect: Callable[[], object]) -> None:
        """Arrange to take back a change in memory that could not wait for the commit."""
        self.changes.after_rollback.append(effect)

    def expect(self, name: Hashable, values: Iterable[Hashable]) -> None:
        """A lookup of one of these values reads the rows of all. A wrong guess costs only time."""
        self._expected[name] = set(values) - {None}

    def claim(self, name: Hashable) -> None:
        """Claim a lock for a read that a cap or the like depends on. A write claims its own."""
        self.locks.claim(name)

    async def find(self, lookup: Lookup, *key: Hashable) -> list[Values]:
        memos = self._memos[lookup.table]
        memo = memos.get(lookup) or memos.setdefault(lookup, _Memo(lookup))
        if (known := memo.get(key)) is not None:
            return known
        is_outdated = key in memo.rows
        guesses = () if is_outdated else self._expected.values()
        asked = [{value}.union(*(guess for guess in guesses if value in guess)) for value in key]
        is_single = all(len(values) == 1 for values in asked)
        values = dict(zip(lookup.key, key if is_single else map(list, asked), strict=True))
        query = lookup.for_one if is_single else lookup.for_many
        memo.keep(key, asked, await self.rows(lookup.table, query, values))
        return memo.get(key) or []

    async def rows(self, table: Table, query: Executable, values: Values | None) -> list[Values]:
        """Read rows, and expect lookups of the people and chats that they name."""
        rows: list[Values] = [row._asdict() for row in await self.execute(query, values)]
        if len(rows) > 1:
            for column, _ in (*with_role(PersonId, table), *with_role(ChatId, table)):
                self.expect(column, (row.get(column.name) for row in rows))
        return rows

    def put(self, table: Table, row: Values, *, add: bool = False) -> None:
        """Insert a row. Where its key exists, overwrite the given columns, or add to them."""
        self._put_off(
            table, _upsert(self.connection.dialect.name, table, tuple(row), add), row, row
        )
        for memo in self._memos[table].values():
            (memo.outdate if add else memo.put)(row)

    def apply(self, statement: Update | Delete, **match: Any) -> None:
        """Run a statement on the rows with these values. It must be built once, and keep keys."""
        table = statement.table
        assert isinstance(table, Table)
        values = {f"_{name}": value for name, value in match.items()}
        self._put_off(table, _narrowed(statement, tuple(match)), values, match)
        for memo in self._memos[table].values():
            memo.outdate(match)

    async def execute(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> CursorResult[*tuple[Any, ...]]:
        if not statement.is_select:
            if any(map(_owner_column, _tables_in(statement))):  # it may change anyone's rows
                self.claim(EVERYTHING)
            self.locks.require_all()
            await self._set_savepoint()
            self.changes.tables |= _tables_in(statement)
            self._drop_memos(_tables_in(statement))
        if self.changes.writes or self._whole.writes:
            tables = _tables_in(statement)
            if any(write.table in tables for write in self.changes.writes):
                await self._set_savepoint()
            await self._flush(self._whole, tables)
            await self._flush(self.changes, tables)
        return await self.connection.execute(statement, values)

    async def scalar(self, statement: Executable, values: Values | None = None) -> Any:
        return (await self.execute(statement, values)).scalar()

    async def flush(self) -> None:
        await self._flush(self._whole, {write.table for write in self._whole.writes})

    @asynccontextmanager
    async def undoing(self) -> AsyncIterator[None]:
        """If the block raises, it has changed nothing. Such blocks do not nest."""
        assert self.changes is self._whole
        self.changes = block = _Changes()
        try:
            yield
        except Exception:
            for effect in block.after_rollback:
                effect()
            self._drop_memos(block.tables)
            if block.savepoint:
                await block.savepoint.rollback()
            raise
        else:
            self._whole.writes += block.writes
            self._whole.after_commit += block.after_commit
            self._whole.after_rollback += block.after_rollback
            if block.savepoint:
                await block.savepoint.commit()
        finally:
            self.changes = self._whole

    def _put_off(self, table: Table, statement: Executable, values: Values, row: Values) -> None:
        if owner := _owner_column(table):
            self.claim(row.get(owner, EVERYTHING))
        self.changes.writes.append(_Write(table, statement, values, row[_part_column(table)]))
        self.changes.tables.add(table)

    async def _set_savepoint(self) -> None:
        """A block needs a savepoint only once its writes reach the database, as most never do."""
        if self.changes is not self._whole and self.changes.savepoint is None:
            await self.flush()
            self.changes.savepoint = await self.connection.begin_nested()

    async def _flush(self, changes: _Changes, tables: Collection[Table]) -> None:
        due = [write for write in changes.writes if write.table in tables]
        changes.writes = [write for write in changes.writes if write.table not in tables]
        # With a lock missing it plays on, storing nothing, to find all that the next try needs.
        for statement, rows in () if self.locks.missing else _merged(due):
            await self.connection.execute(statement, rows)

    def _drop_memos(self, tables: Iterable[Table]) -> None:
        for table in tables:
            self._memos.pop(table, None)


class _Memo:
    """A memo holds the rows that one transaction has found by one lookup, or has written."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._asked: list[Sequence[set[Hashable]]] = []
        self.rows: dict[_Key, list[Values] | None] = {}  # `None` where a write has outdated them

    def get(self, key: _Key) -> list[Values] | None:
        """Return the rows with this key, or `None` if they have to be read."""
        if key in self.rows:
            return self.rows[key]
        was_asked = any(all(map(set.__contains__, sets, key)) for sets in self._asked)
        return [] if was_asked else None

    def keep(self, key: _Key, asked: Sequence[set[Hashable]], rows: Sequence[Values]) -> None:
        """These are the rows for every combination of the values asked, of which `key` is one."""
        found: dict[_Key, list[Values]] = {key: []}
        for row in rows:
            found.setdefault(self._key_of(row), []).append(row)
        self.rows |= found
        self._asked.append(asked)

    def put(self, row: Values) -> None:
        """Keep a written row, if all of its columns are known. Otherwise it must be read again."""
        key = self._key_of(row)
        known = self.get(key)
        self.rows[key] = None
        if known is None or self._lookup.is_summary:
            return
        names = self._lookup.table.primary_key.columns.keys()
        old = next((kept for kept in known if all(kept[name] == row[name] for name in names)), {})
        if len(new := {**old, **row}) == len(self._lookup.table.columns):
            self.rows[key] = [*(kept for kept in known if kept is not old), new]

    def outdate(self, match: Values) -> None:
        """Forget the rows that a statement with these equalities may change."""
        given = [(at, match[name]) for at, name in enumerate(self._lookup.key) if name in match]
        if len(given) == len(self._lookup.key):
            self.rows[self._key_of(match)] = None
            return
        for key in self.rows:
            if all(key[at] == value for at, value in given):
                self.rows[key] = None

    def _key_of(self, row: Values) -> _Key:
        return tuple(row[name] for name in self._lookup.key)


def _merged(writes: Iterable[_Write]) -> list[tuple[Executable, list[Values]]]:
    """Merge writes into few statements with many rows, keeping their order in each part."""
    waves = defaultdict[tuple[int, Executable], list[Values]](list)
    latest: dict[Hashable, tuple[int, Executable]] = {}
    for table, statement, values, part in writes:
        wave, before = latest.get((table, part), (0, statement))
        latest[table, part] = place = (wave + (before is not statement), statement)
        waves[place].append(values)
    return [(place[1], waves[place]) for place in sorted(waves, key=lambda place: place[0])]


def _identifying(table: Table, role: type[ChatId | PersonId]) -> list[str]:
    """Name the columns with this role that are in the key. For a serial key, name any chat's."""
    takes_any = role is ChatId and table.autoincrement_column is not None
    return [column.name for column, _ in with_role(role, table) if column.primary_key or takes_any]


@cache
def _part_column(table: Table) -> str:
    """Every write that is put off gives a value for this column, which names the write's part."""
    return (_identifying(table, ChatId) or table.primary_key.columns.keys()[-1:])[0]


@cache
def _owner_column(table: Table) -> str | None:
    """A row's lock is named by its chat, or else by the person in its key, or else by that key."""
    owners = _identifying(table, ChatId) or _identifying(table, PersonId)
    return None if table.info == UNOWNED else (owners or table.primary_key.columns.keys())[0]


def insert_into(dialect: str, table: Table) -> Any:
    """Both dialects' inserts have the same methods. Only the one that is in use is loaded."""
    return import_module(f"sqlalchemy.dialects.{dialect}").insert(table)


@cache
def _upsert(dialect: str, table: Table, columns: tuple[str, ...], add: bool) -> Any:
    insert = insert_into(dialect, table).inline()
    changes = {
        name: table.c[name] + insert.excluded[name] if add else insert.excluded[name]
        for name in columns
        if name not in table.primary_key.columns
    }
    if not changes or table.autoincrement_column is not None:
        return insert.on_conflict_do_nothing()
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


@cache
def _narrowed(statement: Update | Delete, columns: tuple[str, ...]) -> Update | Delete:
    """An update reserves its columns' names, so the parameters start with an underscore."""
    return statement.where(*(statement.table.c[name] == bindparam(f"_{name}") for name in columns))


@lru_cache(maxsize=256)
def _tables_in(statement: Any) -> set[Table]:
    parts = (getattr(part, "table", part) for part in iterate(statement))
    return {part for part in parts if isinstance(part, Table)}
