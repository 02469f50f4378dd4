"""Who has been seen in each group, and who is excluded there."""

from sqlalchemy import delete, exists, or_, select

from bot.storage.lookups import Lookup
from bot.storage.queries import Queries
from bot.storage.schema import exclusions, history, records, sightings

_EXCLUDED = Lookup(exclusions, "chat_id")
_INCLUDE = delete(exclusions)


class Members(Queries):
    def note_sighting(self, chat_id: int, person_id: int, at: float) -> None:
        self._db.put(sightings, {"chat_id": chat_id, "person_id": person_id, "at": at})

    async def was_seen(self, chat_id: int, person_id: int) -> bool:
        """Whether they have played in the group, or have lately asked for a game there."""
        traces = (
            exists().where(table.c.chat_id == chat_id, table.c.person_id == person_id)
            for table in (sightings, records, history)
        )
        return bool(await self._db.scalar(select(or_(*traces))))

    async def excluded(self, chat_id: int) -> list[int]:
        return [row["person_id"] for row in await self._find(_EXCLUDED, chat_id)]

    def set_excluded(self, chat_id: int, person_id: int, *, is_excluded: bool) -> None:
        if is_excluded:
            self._db.put(exclusions, {"chat_id": chat_id, "person_id": person_id})
        else:
            self._db.apply(_INCLUDE, chat_id=chat_id, person_id=person_id)
