"""Chats, the profiles of groups and people, and whom each group counts."""

import logging
from dataclasses import replace
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import (
    BigInteger,
    Boolean,
    ColumnElement,
    CompoundSelect,
    Dialect,
    Double,
    Index,
    Integer,
    Select,
    Text,
    TypeDecorator,
    and_,
    bindparam,
    delete,
    false,
    func,
    select,
    true,
    union_all,
)

from bot.game.calendar import DAY, local_time
from bot.game.chat import Chat
from bot.game.hand import Cards
from bot.game.people import Profile
from bot.storage.columns import (
    KEPT_FOR_FAIR_PLAY,
    LEVEL_TYPE,
    MOVED_BY_THE_CHAT,
    ChatId,
    Expiry,
    Lookup,
    PersonId,
    key,
    optional,
    required,
    table,
)
from bot.storage.documents import RULES_TYPE, Document
from bot.storage.queries import Queries, as_row, matching

_log = logging.getLogger(__name__)

_Row = TypeVar("_Row", Chat, Profile)
_Id = ColumnElement[int] | int


class _ZoneName(TypeDecorator[str]):
    """A time zone that cannot be used, as after a change to the tz database, is read as UTC."""

    impl = Text
    cache_ok = True

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else _usable_zone(value)


@cache
def _usable_zone(zone: str) -> str:
    try:
        local_time(0, zone)
    except (LookupError, ValueError, OSError):
        _log.warning("The time zone %r cannot be read, so UTC stands in for it", zone)
        return "UTC"
    return zone


profiles = table(
    "profiles",
    key("id", BigInteger, PersonId(), ChatId()),
    required("rules", RULES_TYPE),
    required("time_zone", _ZoneName),
    required("recent_hands", Document(tuple[Cards, ...])),
    optional("language", Text),
    required("is_language_chosen", Boolean, server_default=false()),
)

chats = table(
    "chats",
    key("id", BigInteger, MOVED_BY_THE_CHAT),
    optional("title", Text),
    optional("level", LEVEL_TYPE),
    optional("time_limit", Integer),
    required("real_deck", Boolean),
    required("pictures", Boolean),
    required("recaps", Boolean, server_default=true()),
    optional("only_topic", BigInteger),
    optional("run", Document(tuple[str, str])),
    optional("last_game", Text),
    required("bot_is_admin", Boolean),
    required("is_greeted", Boolean),
    required("told_anonymous", Document(tuple[int, ...])),
    optional("moved_to", BigInteger),
    required("clock_lead", Double, server_default="0"),
    required("is_in_privacy_mode", Boolean, server_default=false()),
    required("was_offered_a_match", Boolean, server_default=false()),
)

# These people have lately asked for a game in a group.
sightings = table(
    "sightings",
    key("chat_id", BigInteger, ChatId()),
    key("person_id", BigInteger, PersonId(), index=True),
    required("at", Double, Expiry(3 * DAY), index=True),
)

# These people play with a group. `at` is when they last did, to within a day.
members = table(
    "members",
    key("chat_id", BigInteger, ChatId()),
    key("person_id", BigInteger, PersonId(), index=True),
    required("at", Double),
    required("has_left", Boolean, server_default=false()),
    Index(None, "chat_id", "has_left"),
)

exclusions = table(
    "exclusions",
    key("chat_id", BigInteger, ChatId()),
    key("person_id", BigInteger, KEPT_FOR_FAIR_PLAY),
)


class _ById(Queries, Generic[_Row]):
    _kind: type[_Row]
    _lookup: Lookup

    async def get(self, id_: int) -> _Row:
        row = await self._find_one(self._lookup, id_)
        return self._kind(**row) if row else self._kind(id_)

    def save(self, value: _Row) -> None:
        self._db.put(self._lookup.table, as_row(value))

    async def change(self, id_: int, **changes: Any) -> _Row:
        before = await self.get(id_)
        if (after := replace(before, **changes)) != before:
            self.save(after)
        return after


class Chats(_ById[Chat]):
    _kind = Chat
    _lookup = Lookup(chats, "id")


class Profiles(_ById[Profile]):
    _kind = Profile
    _lookup = Lookup(profiles, "id")


def _not_counted(chat_id: _Id) -> list[Select[int]]:
    """A group does not count those who are excluded, or those who have left.

    Everything that ranks a group's players goes by this. Their results are kept, and count again
    when they are back.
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
    """Select the ids of everyone whom the group does not count."""
    return union_all(*_not_counted(chat_id))


def is_counted(chat_id: _Id, person_id: _Id) -> ColumnElement[bool]:
    """Test one person by index. `left_out` would list everyone anew for each row of a query."""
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
        """Note that the person plays with the group, and return whether they are new to it."""
        row = await self._find_one(_MEMBER, chat_id, person_id)
        if row is None or row["at"] < now - DAY:
            new = {"chat_id": chat_id, "person_id": person_id, "has_left": False}
            self._db.put(members, {**(row or new), "at": now})
        return row is None

    async def set_present(self, chat_id: int, person_id: int, *, is_present: bool) -> bool:
        """Return whether this is news. Nothing is kept about someone who does not play there."""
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
        """List the groups that count the person, with the latest that they played in first."""
        rows = await self._db.execute(_GROUPS, {"person_id": person_id, "count": count})
        return [Group(*row) for row in rows]

    def note_sighting(self, chat_id: int, person_id: int, at: float) -> None:
        self._db.put(sightings, {"chat_id": chat_id, "person_id": person_id, "at": at})

    async def was_seen(self, chat_id: int, person_id: int) -> bool:
        """Say whether they have played in the group, or have lately asked for a game there."""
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
