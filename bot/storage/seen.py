"""The keys of the events that have taken effect."""

from collections.abc import Collection

from bot.storage.queries import Queries
from bot.storage.schema import seen_events


class SeenEvents(Queries):
    async def add(self, keys: Collection[str]) -> set[str]:
        """Returns those that are new."""
        if not keys:
            return set()
        statement = self._insert_new(seen_events).returning(seen_events.c.key)
        rows = [{"key": key, "at": self._db.clock.now()} for key in keys]
        return set((await self._db.execute(statement, rows)).scalars())
