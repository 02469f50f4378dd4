"""Who has been seen in each group, and whom it counts."""

from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Select,
    and_,
    bindparam,
    delete,
    func,
    select,
    union_all,
)

from bot.game.calendar import DAY
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, matching
from bot.storage.schema import chats, exclusions, members, profiles, sightings

_Id = ColumnElement[int] | int


def _not_counted(chat_id: _Id) -> list[Select[int]]:
    """A group does not count those who are excluded, or those who have left.

    Its boards, daily post, league score and recap all go by this. Nothing of theirs is erased, so
    it counts again when they are back.
    """
    barred = exclusions.alias()
    gone = members.alias()
    return [
        select(barred.c.person_id).where(barred.c.chat_id == chat_id).correlate_except(barred),
        select(gone.c.person_id)
        .where(gone.c.chat_id == chat_id, gone.c.has_left)
        .correlate_except(gone),
    ]


def left_out(chat_id: _Id) -> CompoundSelect[int]:
    """The ids of everyone whom the group does not count."""
    return union_all(*_not_counted(chat_id))


def is_counted(chat_id: _Id, person_id: _Id) -> ColumnElement[bool]:
    """This looks up one person, where `left_out` would be listed anew for each row."""
    lookups = (ids.where(ids.selected_columns[0] == person_id) for ids in _not_counted(chat_id))
    return and_(*(~lookup.exists() for lookup in lookups))


IS_COUNTED = is_counted(members.c.chat_id, members.c.person_id)

_EXCLUDED = Lookup(exclusions, "chat_id")
_INCLUDE = delete(exclusions)
_FORGET_SIGHTING = delete(sightings)
_MEMBER = Lookup(members, "chat_id", "person_id")
_GROUPS = (
    select(members.c.chat_id, chats.c.title, func.coalesce(profiles.c.time_zone, "UTC"))
    .outerjoin(chats, chats.c.id == members.c.chat_id)
    .outerjoin(profiles, profiles.c.id == members.c.chat_id)
    .where(matching(members, "person_id"), IS_COUNTED)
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
            new = {"chat_id": chat_id, "person_id": person_id, "has_left": False}
            self._db.put(members, {**(row or new), "at": now})
        return row is None

    async def set_present(self, chat_id: int, person_id: int, *, is_present: bool) -> bool:
        """Whether this changes anything. Nothing is kept about someone who does not play there."""
        if not is_present:
            self._db.apply(_FORGET_SIGHTING, chat_id=chat_id, person_id=person_id)
        row = await self._find_one(_MEMBER, chat_id, person_id)
        if row is None or row["has_left"] != is_present:
            return False
        self._db.put(members, {**row, "has_left": not is_present})
        return True

    async def left_out(self, chat_id: int) -> set[int]:
        return set((await self._db.execute(left_out(chat_id))).scalars())

    async def groups_of(self, person_id: int, count: int) -> list[Group]:
        """The latest come first. Those that do not count them are not among them."""
        rows = await self._db.execute(_GROUPS, {"person_id": person_id, "count": count})
        return [Group(*row) for row in rows]

    def note_sighting(self, chat_id: int, person_id: int, at: float) -> None:
        self._db.put(sightings, {"chat_id": chat_id, "person_id": person_id, "at": at})

    async def was_seen(self, chat_id: int, person_id: int) -> bool:
        """Whether they have played in the group, or have lately asked for a game there."""
        key = {"chat_id": chat_id, "person_id": person_id}
        asked = select(sightings).filter_by(**key).exists()
        played = select(members).filter_by(**key, has_left=False).exists()
        return bool(await self._db.scalar(select(asked | played)))

    async def excluded(self, chat_id: int) -> list[int]:
        return [row["person_id"] for row in await self._find(_EXCLUDED, chat_id)]

    def set_excluded(self, chat_id: int, person_id: int, *, is_excluded: bool) -> None:
        if is_excluded:
            self._db.put(exclusions, {"chat_id": chat_id, "person_id": person_id})
        else:
            self._db.apply(_INCLUDE, chat_id=chat_id, person_id=person_id)
