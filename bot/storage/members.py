"""Who has been seen in each group, and who is excluded there."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, exists, func, or_, select

from bot.game.calendar import DAY
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, matching
from bot.storage.schema import chats, exclusions, members, profiles, sightings

_EXCLUDED = Lookup(exclusions, "chat_id")
_INCLUDE = delete(exclusions)
_MEMBER = Lookup(members, "chat_id", "person_id")
_GROUPS = (
    select(members.c.chat_id, chats.c.title, func.coalesce(profiles.c.time_zone, "UTC"))
    .outerjoin(chats, chats.c.id == members.c.chat_id)
    .outerjoin(profiles, profiles.c.id == members.c.chat_id)
    .where(matching(members, "person_id"))
    .where(
        ~exists().where(
            exclusions.c.chat_id == members.c.chat_id, matching(exclusions, "person_id")
        )
    )
    .order_by(members.c.at.desc())
    .limit(bindparam("count"))
)


class Group(NamedTuple):
    id: int
    title: str | None
    time_zone: str


class Members(Queries):
    async def add(self, chat_id: int, person_id: int, now: float) -> bool:
        """Whether they are new to the group."""
        row = await self._find_one(_MEMBER, chat_id, person_id)
        if row is None or row["at"] < now - DAY:
            self._db.put(members, {"chat_id": chat_id, "person_id": person_id, "at": now})
        return row is None

    async def remove(self, chat_id: int, person_id: int) -> None:
        """They have left the group. Their results stay on its board."""
        for table in (members, sightings):
            await self._db.execute(delete(table).filter_by(chat_id=chat_id, person_id=person_id))

    async def groups_of(self, person_id: int, count: int) -> list[Group]:
        """The latest come first. Those that have excluded them are left out."""
        rows = await self._db.execute(_GROUPS, {"person_id": person_id, "count": count})
        return [Group(*row) for row in rows]

    def note_sighting(self, chat_id: int, person_id: int, at: float) -> None:
        self._db.put(sightings, {"chat_id": chat_id, "person_id": person_id, "at": at})

    async def was_seen(self, chat_id: int, person_id: int) -> bool:
        """Whether they have played in the group, or have lately asked for a game there."""
        traces = (
            exists().where(table.c.chat_id == chat_id, table.c.person_id == person_id)
            for table in (sightings, members)
        )
        return bool(await self._db.scalar(select(or_(*traces))))

    async def excluded(self, chat_id: int) -> list[int]:
        return [row["person_id"] for row in await self._find(_EXCLUDED, chat_id)]

    def set_excluded(self, chat_id: int, person_id: int, *, is_excluded: bool) -> None:
        if is_excluded:
            self._db.put(exclusions, {"chat_id": chat_id, "person_id": person_id})
        else:
            self._db.apply(_INCLUDE, chat_id=chat_id, person_id=person_id)
