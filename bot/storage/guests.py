"""Erasing guests who have gone for good. Each is looked at only when they may have."""

from sqlalchemy import func, select, union

from bot.game.calendar import DAY
from bot.storage.columns import PersonId, RunKey, with_role
from bot.storage.queries import Queries
from bot.storage.schema import guests, history, metadata, runs, tokens
from bot.storage.upkeep import Upkeep

SECONDS_KEPT_UNUSED = 7 * DAY
SECONDS_KEPT_IDLE = 400 * DAY
REVIEWED_AT_ONCE = 200


class Guests(Queries):
    def add(self, person_id: int, now: float) -> None:
        self._review_at(person_id, now + SECONDS_KEPT_UNUSED)

    async def review(self, now: float) -> bool:
        """Erase or keep a few of those who are due. Returns whether more are."""
        due = select(guests.c.person_id).where(guests.c.review_at <= now).limit(REVIEWED_AT_ONCE)
        ids = list((await self._db.execute(due)).scalars())
        if not ids:
            return False
        needed, gone = await self._needed(ids), []
        latest = (
            select(func.max(it.c.at)).where(it.c.person_id == guests.c.person_id).scalar_subquery()
            for it in (history, tokens)
        )
        rows = await self._db.execute(
            select(guests.c.person_id, *latest).where(guests.c.person_id.in_(ids))
        )
        for person_id, played_at, signed_in_at in rows:
            kept_for = SECONDS_KEPT_UNUSED if played_at is None else SECONDS_KEPT_IDLE
            until = max(played_at or 0, signed_in_at or 0) + kept_for
            if person_id in needed or until > now:
                self._review_at(person_id, max(until, now + SECONDS_KEPT_UNUSED))
            else:
                gone.append(person_id)
        if gone:
            await Upkeep(self._db).forget(*gone)
        return len(ids) == REVIEWED_AT_ONCE

    async def _needed(self, ids: list[int]) -> set[int]:
        """The owners and pupils among them, and those with a run in a game that others share."""
        tables = metadata.tables.values()
        owning = [it for it, role in with_role(PersonId, *tables) if role.keeps_guest]
        shared = [
            course
            for column, role in with_role(RunKey, *tables)
            if len(column.table.primary_key) == 1
            for course in role.courses
        ]
        playing = select(runs.c.person_id).where(
            runs.c.person_id.in_(ids), runs.c.course.in_(shared)
        )
        query = union(playing, *(select(it).where(it.in_(ids)) for it in owning))
        return set((await self._db.execute(query)).scalars())

    def _review_at(self, person_id: int, at: float) -> None:
        self._db.put(guests, {"person_id": person_id, "review_at": at})
