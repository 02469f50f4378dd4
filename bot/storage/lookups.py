"""Rows that are found by key. A transaction remembers them, and keeps them in step with writes."""

from collections.abc import Hashable, Sequence
from typing import Any

from sqlalchemy import Select, Table, bindparam, select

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
