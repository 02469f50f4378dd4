"""The tables that features share. A feature adds its own with `table`.

A change to a table, or to a type that is kept in a `Document`, needs a migration.
"""

import json
import logging
from collections.abc import Hashable, Iterable
from dataclasses import fields
from functools import partial
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Double,
    Executable,
    Table,
    Text,
    and_,
    bindparam,
    delete,
    insert,
)

from bot.game.calendar import DAY
from bot.storage.batching import Lookup
from bot.storage.columns import Expiry, required, serial, table
from bot.storage.documents import Unreadable, Values
from bot.storage.locks import UNOWNED
from bot.storage.transaction import Transaction

_log = logging.getLogger(__name__)

set_aside = table(
    "set_aside",
    serial(),
    required("source", Text),
    required("content", Text),
    required("at", Double, Expiry(7 * DAY)),
    info=UNOWNED,
)


class Queries:
    """Statements on the way of every answer are built once, at module level: building is slow."""

    def __init__(self, transaction: Transaction) -> None:
        self._db = transaction

    async def _find(self, lookup: Lookup, *key: Hashable) -> list[Values]:
        return await self._readable(lookup.table, await self._db.find(lookup, *key))

    async def _find_one(self, lookup: Lookup, *key: Hashable) -> Values | None:
        return next(iter(await self._find(lookup, *key)), None)

    async def _rows(
        self, table: Table, query: Executable, values: Values | None = None
    ) -> list[Values]:
        return await self._readable(table, await self._db.rows(table, query, values))

    async def _readable(self, table: Table, rows: Iterable[Values]) -> list[Values]:
        """The rows whose documents can be read. A writer moves the others to `set_aside`."""
        readable = []
        for row in rows:
            if not is_unreadable(row):
                readable.append(row)
            elif self._db.can_write:
                await self._set_aside(table, row)
        return readable

    async def _set_aside(self, table: Table, row: Values) -> None:
        key = {column.name: row[column.name] for column in table.primary_key}
        values = {name: it.text if isinstance(it, Unreadable) else it for name, it in row.items()}
        content = json.dumps(values, ensure_ascii=False, default=repr)
        kept = {"source": table.name, "content": content, "at": self._db.clock.now()}
        await self._db.execute(insert(set_aside), kept)
        await self._db.execute(delete(table).filter_by(**key))
        self._db.changes.after_commit.append(
            partial(_log.error, "Set aside an unreadable row of %s: %s", table.name, key)
        )


def is_unreadable(row: Values) -> bool:
    return Unreadable in map(type, row.values())


def matching(table: Table, *columns: str) -> ColumnElement[bool]:
    """The condition that each of these columns equals the parameter of its name."""
    return and_(*(table.c[name] == bindparam(name) for name in columns))


def as_row(value: Any) -> dict[str, Any]:
    """A dataclass's fields, with nested values left whole."""
    return {field.name: getattr(value, field.name) for field in fields(value)}
