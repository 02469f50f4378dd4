"""What every group of queries shares."""

from dataclasses import fields
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Insert, Table, and_, bindparam
from sqlalchemy.dialects import postgresql, sqlite

from bot.storage.batching import BatchingConnection, Values


class Queries:
    """Statements on the way of every answer are built once, at module level: building is slow."""

    def __init__(self, connection: BatchingConnection) -> None:
        self._db = connection

    async def _put(self, table: Table, *rows: Values, add: bool = False) -> None:
        """Insert one owner's rows. Where a key exists, overwrite those columns, or add to them."""
        owner = rows[0].get("chat_id") or rows[0].get("user_id") or rows[0]["id"]
        statement = _upsert(self._db.direct.dialect.name, table, tuple(rows[0]), add)
        self._db.write_later(owner, statement, *rows)

    def _insert_new(self, table: Table) -> Insert:
        """An insert that passes over keys that exist."""
        return _upsert(self._db.direct.dialect.name, table, (), add=False)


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
