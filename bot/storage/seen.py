"""The keys of the events that have taken effect."""

from collections.abc import Collection
from functools import cache

from sqlalchemy import Executable

from bot.storage.lookups import Lookup
from bot.storage.queries import Queries
from bot.storage.schema import seen_events
from bot.storage.statements import insert_into

_EVENT = Lookup(seen_events, "key")


@cache
def _add(dialect: str) -> Executable:
    return insert_into(dialect, seen_events).on_conflict_do_nothing().returning(seen_events.c.key)


class SeenEvents(Queries):
    async def add(self, keys: Collection[str]) -> set[str]:
        """Store the keys, and return those that are new."""
        if not keys:
            return set()
        statement = _add(self._db.connection.dialect.name)
        rows = [{"key": key, "at": self._db.clock.now()} for key in keys]
        return set((await self._db.execute(statement, rows)).scalars())

    async def first_time(self, key: str, within: float) -> float:
        """When the key was first seen, if that was within so many seconds. Otherwise it is now."""
        now = self._db.clock.now()
        row = await self._find_one(_EVENT, key)
        if row and now - row["at"] <= within:
            return float(row["at"])
        self._db.put(seen_events, {"key": key, "at": now})
        return now
