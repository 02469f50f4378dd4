"""The base class of every group of queries, which sets aside the rows that cannot be read."""

import json
import logging
from collections.abc import Hashable, Iterable
from dataclasses import fields
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Double, Executable, Table, Text, and_, bindparam

from bot.game.calendar import DAY
from bot.storage.columns import Expiry, Lookup, Values, required, serial, table
from bot.storage.documents import Unreadable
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
    """Building a statement is slow, so those that every answer needs are built at module level."""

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
        """Keep the rows whose documents can be read. A writer moves the others to `set_aside`."""
        readable = []
        for row in rows:
            if not is_unreadable(row):
                readable.append(row)
            elif self._db.can_write:
                await self._set_aside(table, row)
        return readable

    async def _set_aside(self, table: Table, row: Values) -> None:
        key = {column.name: row[column.name] for column in table.primary_key}
        texts = {name: value.text for name, value in row.items() if isinstance(value, Unreadable)}
        content = json.dumps({**row, **texts}, ensure_ascii=False, default=repr)
        kept = {"source": table.name, "content": content, "at": self._db.clock.now()}
        await self._db.execute(set_aside.insert(), kept)
        await self._db.execute(table.delete().filter_by(**key))
        self._db.after_commit(
            partial(_log.error, "Set aside an unreadable row of %s: %s", table.name, key)
        )


def is_unreadable(row: Values) -> bool:
    return Unreadable in map(type, row.values())


def matching(table: Table, *columns: str) -> ColumnElement[bool]:
    """Make the condition that each of these columns equals the parameter of its name."""
    return and_(*(table.c[name] == bindparam(name) for name in columns))


def as_row(value: Any) -> dict[str, Any]:
    """Return a dataclass's fields by name, with nested values left whole."""
    return {field.name: getattr(value, field.name) for field in fields(value)}
