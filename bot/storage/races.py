"""Races. Their players are in the table of runs."""

from collections.abc import Collection

from sqlalchemy import Executable, bindparam, select

from bot.game.race import Phase, Race
from bot.storage.documents import Values
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import races, runs

_RACE = Lookup(races, "code")
_UNFINISHED = select(races).where(matching(races, "chat_id"), races.c.phase != Phase.OVER)
_CHANGING = ("phase", "starts_at", "ends_at", "waits_for_host", "is_locked", "next_code")
_STATES = select(*races.c["code", *_CHANGING]).where(races.c.code.in_(bindparam("codes")))
_BEFORE = select(races.c.code).where(matching(races, "next_code"))


class Races(Queries):
    async def get(self, code: str, course: str | None = Race.COURSE) -> Race | None:
        """With no course, it may be of any."""
        row = await self._find_one(_RACE, code)
        return Race(**row) if row and course in (None, row["course"]) else None

    async def unfinished_in(self, chat_id: int) -> Race | None:
        """A group has one race at a time, in any topic, since a member can run only one."""
        return next(iter(await self._all(_UNFINISHED, chat_id=chat_id)), None)

    async def started_by(self, starter_id: int, since: float) -> list[Race]:
        query = select(races).filter_by(starter_id=starter_id, course=Race.COURSE)
        return await self._all(query.where(races.c.created_at >= since))

    async def unfinished_with(self, person_id: int, course: str = Race.COURSE) -> list[Race]:
        """Those that this person plays in or hosts, the latest first."""
        joined = select(runs.c.key).filter_by(course=course, person_id=person_id, is_excluded=False)
        hosted = select(races.c.code).filter_by(starter_id=person_id, chat_id=None).correlate(None)
        query = select(races).where(races.c.code.in_(joined.union(hosted)))
        unfinished = query.where(races.c.phase != Phase.OVER, races.c.course == course)
        return await self._all(unfinished.order_by(races.c.created_at.desc()))

    async def unfinished_for(self, class_code: str) -> list[Race]:
        query = select(races).where(races.c.class_code == class_code, races.c.phase != Phase.OVER)
        return await self._all(query)

    async def code_before(self, code: str) -> str | None:
        """The code of the race whose players play again in this one."""
        before: str | None = await self._db.scalar(_BEFORE, {"next_code": code})
        return before

    async def states(self, codes: Collection[str]) -> list[Values]:
        """Each one's code and all of it that can change, for which its hands need not be read."""
        return await self._rows(races, _STATES, {"codes": list(codes)})

    def save(self, race: Race) -> None:
        self._db.put(races, as_row(race))

    async def _all(self, query: Executable, **values: object) -> list[Race]:
        return [Race(**row) for row in await self._rows(races, query, values)]
