"""Building the statements that can be put off, and merging many of them into few."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Delete, Executable, Insert, Table, Update, bindparam
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql.visitors import iterate

from bot.storage.columns import ChatId, with_role
from bot.storage.documents import Values


class Write(NamedTuple):
    table: Table
    statement: Executable
    values: Values
    part: Hashable
    """Writes to different parts of a table touch different rows, so their order is free."""


@cache
def parting_column(table: Table) -> str:
    """The column whose value, which every write that is put off must give, is that write's part."""
    is_serial = table.autoincrement_column is not None
    chats = (it for it, _ in with_role(ChatId, table) if it.primary_key or is_serial)
    return next(chats, list(table.primary_key)[-1]).name


def merged(writes: Iterable[Write]) -> list[tuple[Executable, list[Values]]]:
    """Merge writes into few statements with many rows, keeping their order in each part."""
    waves = defaultdict[tuple[int, Executable], list[Values]](list)
    latest: dict[Hashable, tuple[int, Executable]] = {}
    for table, statement, values, part in writes:
        wave, before = latest.get((table, part), (0, statement))
        latest[table, part] = place = (wave + (before is not statement), statement)
        waves[place].append(values)
    return [(place[1], waves[place]) for place in sorted(waves, key=lambda place: place[0])]


def insert_into(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def upsert(dialect: str, table: Table, columns: tuple[str, ...], add: bool) -> Insert:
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
def narrowed(statement: Update | Delete, columns: tuple[str, ...]) -> Update | Delete:
    """An update reserves its columns' names, so the parameters start with an underscore."""
    return statement.where(*(statement.table.c[name] == bindparam(f"_{name}") for name in columns))


@lru_cache(maxsize=256)
def tables_in(statement: Any) -> set[Table]:
    found = (getattr(part, "table", part) for part in iterate(statement))
    return {it for it in found if isinstance(it, Table)}
