"""What every group of queries shares."""

import json
import logging
from collections.abc import Iterable
from dataclasses import fields
from functools import cache, partial
from typing import Any

from sqlalchemy import ColumnElement, Insert, Row, Table, and_, bindparam, delete, insert
from sqlalchemy.dialects import postgresql, sqlite

from bot.storage.documents import Unreadable
from bot.storage.schema import set_aside
from bot.storage.transaction import Transaction, Values

_log = logging.getLogger(__name__)

AnyRow = Row[*tuple[Any, ...]]


class Queries:
    """Statements on the way of every answer are built once, at module level: building is slow."""

    def __init__(self, transaction: Transaction) -> None:
        self._db = transaction

    async def _put(
        self, table: Table, *rows: Values, add: bool = False, batch_for: int | None = None
    ) -> None:
        """Insert rows. Where a key exists, overwrite the given columns, or add to them.

        `batch_for` names the rows' owner, and lets the write wait for others like it.
        """
        if not rows:
            return
        statement = _upsert(self._db.connection.dialect.name, table, tuple(rows[0]), add)
        if batch_for is None:
            await self._db.execute(statement, rows)
        else:
            self._db.write_later(batch_for, statement, *rows)

    def _insert_new(self, table: Table) -> Insert:
        """An insert that passes over keys that exist."""
        return _upsert(self._db.connection.dialect.name, table, (), add=False)

    async def _readable(self, table: Table, rows: Iterable[AnyRow]) -> list[AnyRow]:
        """The rows whose documents can be read. A writer moves the others to `set_aside`."""
        readable = []
        for row in rows:
            if not is_unreadable(row):
                readable.append(row)
            elif self._db.can_write:
                await self._set_aside(table, row._asdict())
        return readable

    async def _set_aside(self, table: Table, row: Values) -> None:
        key = {column.name: row[column.name] for column in table.primary_key}
        values = {name: it.text if isinstance(it, Unreadable) else it for name, it in row.items()}
        content = json.dumps(values, ensure_ascii=False, default=repr)
        kept = {"source": table.name, "content": content, "at": self._db.clock.now()}
        await self._db.execute(insert(set_aside), kept)
        await self._db.execute(delete(table).filter_by(**key))
        self._db.effects.append(
            partial(_log.error, "Set aside an unreadable row of %s: %s", table.name, key)
        )


def is_unreadable(row: AnyRow) -> bool:
    return any(isinstance(value, Unreadable) for value in row)


@cache
def _upsert(dialect: str, table: Table, columns: tuple[str, ...], add: bool) -> Insert:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    changes = {
        name: table.c[name] + insert.excluded[name] if add else insert.excluded[name]
        for name in columns
        if name not in table.primary_key.columns
    }
    if not changes:
        return insert.on_conflict_do_nothing()
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def matching(table: Table, *columns: str) -> ColumnElement[bool]:
    """Each column equals the parameter of its name."""
    return and_(*(table.c[name] == bindparam(name) for name in columns))


def as_row(value: Any) -> dict[str, Any]:
    """A dataclass's fields, with nested values left whole."""
    return {field.name: getattr(value, field.name) for field in fields(value)}
