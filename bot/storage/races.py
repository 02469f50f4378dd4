"""Races. Their players are in the table of runs."""

from collections.abc import Collection

from sqlalchemy import Executable, bindparam, select

from bot.game.race import Phase, Race
from bot.storage.documents import Values
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import races

_RACE = Lookup(races, "code")
_UNFINISHED = select(races).where(matching(races, "chat_id"), races.c.phase != Phase.OVER)
_TIMES = select(*races.c["code", "phase", "starts_at", "ends_at"]).where(
    races.c.code.in_(bindparam("codes"))
)


class Races(Queries):
    async def get(self, code: str) -> Race | None:
        row = await self._find_one(_RACE, code)
        return Race(**row) if row else None

    async def unfinished_in(self, chat_id: int) -> Race | None:
        """A group has one race at a time, in any topic, since a member can run only one."""
        return next(iter(await self._all(_UNFINISHED, chat_id=chat_id)), None)

    async def started_outside_groups(self, starter_id: int, since: float) -> list[Race]:
        query = select(races).filter_by(starter_id=starter_id, chat_id=None)
        return await self._all(query.where(races.c.created_at >= since))

    async def times(self, codes: Collection[str]) -> list[Values]:
        """Each one's code, phase, start and end, for which its hands need not be read."""
        return await self._rows(races, _TIMES, {"codes": list(codes)})

    def save(self, race: Race) -> None:
        self._db.put(races, as_row(race))

    async def _all(self, query: Executable, **values: object) -> list[Race]:
        return [Race(**row) for row in await self._rows(races, query, values)]
