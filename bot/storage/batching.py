"""Remembering looked-up rows, and merging writes that were put off into few statements."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Delete, Executable, Insert, Select, Table, Update, bindparam, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql.visitors import iterate

from bot.storage.columns import ChatId, with_role
from bot.storage.documents import Values

Key = tuple[Hashable, ...]


class Lookup:
    """A lookup finds a table's rows, or a `summary` of them, by some columns of its key."""

    def __init__(
        self, table: Table, *key: str, summary: Select[*tuple[Any, ...]] | None = None
    ) -> None:
        assert all(table.c[name].primary_key for name in key)
        self.table, self.key, self.is_summary = table, key, summary is not None
        query = select(table) if summary is None else summary
        self.for_one = query.where(*(table.c[name] == bindparam(name) for name in key))
        self.for_many = query.where(*(table.c[name].in_(bindparam(name)) for name in key))


class Memo:
    """What one transaction knows of one lookup."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._asked: list[Sequence[set[Hashable]]] = []
        self._rows: dict[Key, list[Values] | None] = {}  # `None` where a write has outdated them

    def get(self, key: Key) -> list[Values] | None:
        """The rows with this key, or `None` if they have to be read."""
        if key in self._rows:
            return self._rows[key]
        was_asked = any(all(map(set.__contains__, sets, key)) for sets in self._asked)
        return [] if was_asked else None

    def is_outdated(self, key: Key) -> bool:
        return key in self._rows

    def keep(self, key: Key, asked: Sequence[set[Hashable]], rows: Sequence[Values]) -> None:
        """These are the rows for every combination of the values asked, of which `key` is one."""
        found: dict[Key, list[Values]] = {key: []}
        for row in rows:
            found.setdefault(self._key_of(row), []).append(row)
        self._rows |= found
        self._asked.append(asked)

    def put(self, row: Values) -> None:
        table, key = self._lookup.table, self._key_of(row)
        known, self._rows[key] = self.get(key), None
        if known is None or self._lookup.is_summary:
            return
        names = table.primary_key.columns.keys()
        old = next((it for it in known if all(it[name] == row[name] for name in names)), {})
        if len(new := {**old, **row}) == len(table.columns):
            self._rows[key] = [*(it for it in known if it is not old), new]

    def outdate(self, match: Values) -> None:
        """Forget the rows that a statement with these equalities may change."""
        given = [(at, match[name]) for at, name in enumerate(self._lookup.key) if name in match]
        if len(given) == len(self._lookup.key):
            self._rows[self._key_of(match)] = None
            return
        self._rows |= {key: None for key in self._rows if all(key[at] == it for at, it in given)}

    def _key_of(self, row: Values) -> Key:
        return tuple(row[name] for name in self._lookup.key)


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
