"""One transaction, in which a batch of events shares statements without knowing it.

A trip to the database costs far more than a row does. So writes are put off until their table is
next read, and a lookup reads the rows of the whole batch at once. Every read sees every write.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection, Hashable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import CursorResult, Delete, Executable, Table, Update
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncTransaction

from bot.clock import Clock
from bot.storage.batching import (
    Lookup,
    Memo,
    Write,
    merged,
    narrowed,
    parting_column,
    tables_in,
    upsert,
)
from bot.storage.columns import ChatId, PersonId, with_role
from bot.storage.documents import Values
from bot.storage.locks import EVERYTHING, Locks, owner_column


@dataclass(slots=True)
class _Changes:
    """What has been done in the whole transaction, or in a part that may yet be undone."""

    writes: list[Write] = field(default_factory=list)
    tables: set[Table] = field(default_factory=set)
    after_commit: list[Callable[[], object]] = field(default_factory=list)
    after_rollback: list[Callable[[], object]] = field(default_factory=list)
    savepoint: AsyncTransaction | None = None


class Transaction:
    def __init__(self, connection: AsyncConnection, clock: Clock, locks: Locks | None) -> None:
        """One with no locks only reads."""
        self.connection = connection
        self.clock = clock
        self.can_write = locks is not None
        self.locks = locks or Locks({EVERYTHING})
        self.changes = self._whole = _Changes()
        self._memos = defaultdict[Table, dict[Lookup, Memo]](dict)
        self._expected: dict[Hashable, set[Hashable]] = {}

    def expect(self, name: Hashable, values: Iterable[Hashable]) -> None:
        """A lookup of one of these values reads the rows of all. A wrong guess costs only time."""
        self._expected[name] = set(values) - {None}

    def claim(self, name: Hashable) -> None:
        """A write claims its own lock. This is for a read that a cap or the like depends on."""
        self.locks.claim(name)

    async def find(self, lookup: Lookup, *key: Hashable) -> list[Values]:
        memos = self._memos[lookup.table]
        memo = memos.get(lookup) or memos.setdefault(lookup, Memo(lookup))
        if (known := memo.get(key)) is not None:
            return known
        others = () if memo.is_outdated(key) else self._expected.values()
        asked = [{value}.union(*(it for it in others if value in it)) for value in key]
        is_single = all(len(values) == 1 for values in asked)
        values = dict(zip(lookup.key, key if is_single else map(list, asked), strict=True))
        query = lookup.for_one if is_single else lookup.for_many
        memo.keep(key, asked, await self.rows(lookup.table, query, values))
        return memo.get(key) or []

    async def rows(self, table: Table, query: Executable, values: Values | None) -> list[Values]:
        """The people and chats that these rows name are likely to be looked up next."""
        rows: list[Values] = [row._asdict() for row in await self.execute(query, values)]
        if len(rows) > 1:
            for column, _ in (*with_role(PersonId, table), *with_role(ChatId, table)):
                self.expect(column, (row.get(column.name) for row in rows))
        return rows

    def put(self, table: Table, row: Values, *, add: bool = False) -> None:
        """Insert a row. Where its key exists, overwrite the given columns, or add to them."""
        statement = upsert(self.connection.dialect.name, table, tuple(row), add)
        self._claim_owner(table, row)
        self._put_off(Write(table, statement, row, row[parting_column(table)]))
        for memo in self._memos[table].values():
            (memo.outdate if add else memo.put)(row)

    def apply(self, statement: Update | Delete, **match: Any) -> None:
        """Run a module's own statement, which alters no key, on the rows with these values."""
        table, values = statement.table, {f"_{name}": it for name, it in match.items()}
        assert isinstance(table, Table)
        statement = narrowed(statement, tuple(match))
        self._claim_owner(table, match)
        self._put_off(Write(table, statement, values, match[parting_column(table)]))
        for memo in self._memos[table].values():
            memo.outdate(match)

    async def execute(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> CursorResult[*tuple[Any, ...]]:
        if not statement.is_select:
            if any(map(owner_column, tables_in(statement))):  # it may change anyone's rows
                self.claim(EVERYTHING)
            self.locks.require_all()
            await self._set_savepoint()
            self.changes.tables |= tables_in(statement)
            self._drop_memos(tables_in(statement))
        if self.changes.writes or self._whole.writes:
            tables = tables_in(statement)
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
        whole, part = self._whole, _Changes()
        assert self.changes is whole
        self.changes = part
        try:
            yield
        except Exception:
            for effect in part.after_rollback:
                effect()
            self._drop_memos(part.tables)
            if part.savepoint:
                await part.savepoint.rollback()
            raise
        else:
            whole.writes += part.writes
            whole.after_commit += part.after_commit
            whole.after_rollback += part.after_rollback
            if part.savepoint:
                await part.savepoint.commit()
        finally:
            self.changes = whole

    def _claim_owner(self, table: Table, values: Values) -> None:
        if column := owner_column(table):
            self.claim(values.get(column, EVERYTHING))

    def _put_off(self, write: Write) -> None:
        self.changes.writes.append(write)
        self.changes.tables.add(write.table)

    async def _set_savepoint(self) -> None:
        """A part needs one only once its writes reach the database, which most never do."""
        if self.changes is not self._whole and self.changes.savepoint is None:
            await self.flush()
            self.changes.savepoint = await self.connection.begin_nested()

    async def _flush(self, changes: _Changes, tables: Collection[Table]) -> None:
        due = [it for it in changes.writes if it.table in tables]
        changes.writes = [it for it in changes.writes if it.table not in tables]
        # With a lock missing it plays on, storing nothing, to find all that the next try needs.
        for statement, rows in () if self.locks.missing else merged(due):
            await self.connection.execute(statement, rows)

    def _drop_memos(self, tables: Iterable[Table]) -> None:
        for table in tables:
            self._memos.pop(table, None)
