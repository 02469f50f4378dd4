"""The hands that each person has lately been shown."""

from sqlalchemy import bindparam, func, select

from bot.game.peeking import Peek
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import peeks

_TIMES = select(peeks.c.person_id, func.max(peeks.c.at).label("at")).group_by(peeks.c.person_id)
_LATEST = Lookup(peeks, "person_id", summary=_TIMES)
_SINCE = select(peeks).where(matching(peeks, "person_id"), peeks.c.at >= bindparam("at"))


class Peeks(Queries):
    def add(self, person_id: int, peek: Peek, now: float) -> None:
        self._db.put(peeks, {"person_id": person_id, "at": now} | as_row(peek))

    async def since(self, person_id: int, at: float) -> list[Peek]:
        latest = await self._find_one(_LATEST, person_id)
        if latest is None or latest["at"] < at:
            return []
        rows = await self._rows(peeks, _SINCE, {"person_id": person_id, "at": at})
        return [Peek(row["cards"], row["target"], row["round_id"]) for row in rows]
