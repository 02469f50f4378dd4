"""Which groups are in each league, and the daily results that count for each."""

from dataclasses import dataclass

from sqlalchemy import (
    BigInteger,
    Boolean,
    ColumnElement,
    Index,
    Integer,
    Text,
    bindparam,
    delete,
    false,
    func,
    select,
    update,
)
from sqlalchemy.sql.elements import BindParameter

from bot.game.boards import Line, Place, placed
from bot.game.calendar import DAY, date_of, day_number
from bot.game.periods import Period
from bot.storage.columns import ChatId, Expiry, PersonId, key, required
from bot.storage.lookups import Lookup
from bot.storage.members import IS_COUNTED, is_counted
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import chats, daily_tries, members, table

RESULTS_THAT_COUNT = 5

entries = table(
    "league_entries",
    key("chat_id", BigInteger, ChatId()),
    required("code", Text, index=True),
    required("number", Integer),
    required("is_without_bot", Boolean, server_default=false()),
)
results = table(
    "league_results",
    key("chat_id", BigInteger, ChatId()),
    key("day", Integer, Expiry(35 * DAY, unit=DAY), index=True),
    key("person_id", BigInteger, PersonId(), index=True),
    required("points", Integer),
    Index(None, "chat_id", "day", "points", "person_id"),
)


def _score(day: BindParameter[int]) -> ColumnElement[int]:
    best = (
        select(results.c.points)
        .where(results.c.chat_id == entries.c.chat_id, results.c.day == day)
        .where(is_counted(results.c.chat_id, results.c.person_id))
        .order_by(results.c.points.desc())
        .limit(RESULTS_THAT_COUNT)
        .correlate(entries)
        .subquery()
    )
    return select(func.coalesce(func.sum(best.c.points), 0)).scalar_subquery()


_ENTRY = Lookup(entries, "chat_id")
_DAYS = [f"day_{index}" for index in range(7)]
_TABLE = (
    select(entries.c.chat_id, chats.c.title, *(_score(bindparam(day)) for day in _DAYS))
    .outerjoin(chats, chats.c.id == entries.c.chat_id)
    .where(matching(entries, "code"))
    .order_by(entries.c.number)
)
_HAS_COUNTED = (
    select(results)
    .where(results.c.chat_id == members.c.chat_id, results.c.person_id == members.c.person_id)
    .where(results.c.day.between(bindparam("monday"), bindparam("sunday")))
    .exists()
)
# The last of each league is the one that they have counted for this week, or else their latest.
_GROUPS_OF_PERSON = (
    select(entries.c.code, entries.c.chat_id)
    .join(members, members.c.chat_id == entries.c.chat_id)
    .where(matching(members, "person_id"), IS_COUNTED | (_HAS_COUNTED & ~members.c.has_left))
    .order_by(_HAS_COUNTED, members.c.at)
)


@dataclass(frozen=True, slots=True)
class Entry:
    """A group's membership of a league. Groups are numbered in the order in which they joined."""

    chat_id: int
    code: str
    number: int
    is_without_bot: bool = False


class Leagues(Queries):
    async def entry_of(self, chat_id: int) -> Entry | None:
        row = await self._find_one(_ENTRY, chat_id)
        return Entry(**row) if row else None

    async def entries(self, code: str) -> list[Entry]:
        self._db.claim(code)  # a league has a cap
        query = select(entries).filter_by(code=code).order_by(entries.c.number)
        return [Entry(**row) for row in await self._rows(entries, query)]

    def save(self, entry: Entry) -> None:
        self._db.put(entries, as_row(entry))

    async def remove(self, chat_id: int) -> None:
        for each in (entries, results):
            await self._db.execute(delete(each).filter_by(chat_id=chat_id))

    async def change_code(self, old: str, new: str) -> None:
        await self._db.execute(update(entries).filter_by(code=old).values(code=new))

    async def credit(self, person_id: int, day: int, points: int) -> None:
        """The result counts for one of their groups in each league."""
        monday = day - date_of(day).weekday()
        asked = {"person_id": person_id, "monday": monday, "sunday": monday + len(_DAYS) - 1}
        rows = await self._db.execute(_GROUPS_OF_PERSON, asked)
        for chat_id in {row.code: row.chat_id for row in rows}.values():
            key = {"chat_id": chat_id, "day": day, "person_id": person_id}
            self._db.put(results, key | {"points": points})

    async def credit_recent(self, entry: Entry, person_id: int | None = None) -> None:
        """Count the tries that are still kept, of its members or of one, where nobody has yet."""
        tries, own = daily_tries.c, members.c
        monday = tries.day - (tries.day + date_of(0).weekday()) % len(_DAYS)
        rivals = select(entries.c.chat_id).filter_by(code=entry.code)
        counted = select(results).where(
            results.c.chat_id.in_(rivals),
            results.c.day.between(monday, monday + len(_DAYS) - 1),
            (results.c.chat_id != entry.chat_id) | (results.c.day == tries.day),
            results.c.person_id == tries.person_id,
        )
        query = (
            select(own.chat_id, tries.day, tries.person_id, tries.points)
            .join(members, own.person_id == tries.person_id)
            .where(own.chat_id == entry.chat_id, tries.points > 0, ~counted.exists(), IS_COUNTED)
        )
        for row in await self._db.execute(
            query.where(own.person_id == person_id) if person_id else query
        ):
            self._db.put(results, row._asdict())

    async def table(self, code: str, week: Period) -> list[Place]:
        """A line's id and name are a group's."""
        days = {name: day_number(week.first) + index for index, name in enumerate(_DAYS)}
        rows = await self._db.execute(_TABLE, days | {"code": code})
        return placed([Line(chat_id, title, int(sum(scores))) for chat_id, title, *scores in rows])
