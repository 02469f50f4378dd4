"""Which groups are in each league, and the daily results that count for each."""

from dataclasses import dataclass, replace
from operator import attrgetter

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

from bot.features.boards.periods import Period
from bot.features.boards.weeks import LeaguePlace, WeekOver
from bot.features.daily.play import DailyScored
from bot.features.daily.storage import daily_tries
from bot.game.calendar import DAY, date_of, day_number
from bot.game.facts import BotMoved, MembershipChanged
from bot.game.scoring import Line, Place, placed
from bot.play.context import Context, Feature
from bot.play.links import read_code
from bot.play.refusals import Cause, Refused
from bot.storage.batching import Lookup
from bot.storage.chats import IS_COUNTED, chats, is_counted, members
from bot.storage.columns import ChatId, Expiry, PersonId, key, required, table
from bot.storage.queries import Queries, as_row, matching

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

MOST_RIVALS = 20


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


async def found(context: Context, chat_id: int) -> Entry:
    return await _enter(context, Entry(chat_id, context.new_code(), 0))


async def join(context: Context, chat_id: int, typed_code: str) -> Entry:
    entries = await Leagues(context.store).entries(code := read_code(typed_code))
    if not entries:
        raise Refused("No league has that code. Ask its oldest group for a new one.", Cause.MISSING)
    if len(entries) > MOST_RIVALS:
        raise Refused("That league is full: it takes {most} groups.", most=MOST_RIVALS + 1)
    return await _enter(context, Entry(chat_id, code, entries[-1].number + 1))


async def remove(context: Context, leader: Entry, number: int) -> None:
    """The league gets a new code, or the group could simply join again."""
    leagues = Leagues(context.store)
    for rival in await rivals_of_leader(context, leader):
        if rival.number == number:
            await leagues.remove(rival.chat_id)
            await leagues.change_code(leader.code, context.new_code())


async def leads(context: Context, own: Entry) -> bool:
    """The oldest group that still has the bot leads, since no other could act."""
    entries = await Leagues(context.store).entries(own.code)
    return own == min(entries, key=attrgetter("is_without_bot", "number"))


async def require_leader(context: Context, own: Entry) -> None:
    if not await leads(context, own):
        raise Refused("Only the league's oldest group can do that.", Cause.FORBIDDEN)


async def rivals_of_leader(context: Context, own: Entry) -> list[Entry]:
    await require_leader(context, own)
    entries = await Leagues(context.store).entries(own.code)
    return [entry for entry in entries if entry != own]


async def note_bot(context: Context, moved: BotMoved) -> None:
    leagues = Leagues(context.store)
    entry = await leagues.entry_of(moved.chat_id)
    if entry and entry.is_without_bot == moved.is_present:
        leagues.save(replace(entry, is_without_bot=not moved.is_present))


async def count_daily(context: Context, scored: DailyScored) -> None:
    if scored.points:
        await Leagues(context.store).credit(scored.person_id, scored.day, scored.points)


async def count_new_member(context: Context, changed: MembershipChanged) -> None:
    leagues = Leagues(context.store)
    if entry := await leagues.entry_of(changed.chat_id):
        await leagues.credit_recent(entry, changed.person_id)


async def add_place(context: Context, over: WeekOver) -> WeekOver:
    """A group has a place only if it has scored, and has a rival."""
    leagues = Leagues(context.store)
    entry = await leagues.entry_of(over.room.chat_id)
    table = await leagues.table(entry.code, over.week) if entry else []
    places = {place.line.person_id: place for place in table}
    if len(places) < 2 or not (own := places[over.room.chat_id]).line.points:
        return over
    dates = [await context.date_for(chat_id, context.now) for chat_id in places]
    is_final = min(dates) > over.week.last
    return replace(over, league_place=LeaguePlace(own.number, len(places), is_final))


async def _enter(context: Context, entry: Entry) -> Entry:
    leagues = Leagues(context.store)
    if await leagues.entry_of(entry.chat_id):
        raise Refused("This group is in a league already. <code>/league leave</code> leaves it.")
    leagues.save(entry)
    await leagues.credit_recent(entry)
    return entry


FEATURE = Feature(
    listeners={
        MembershipChanged: count_new_member,
        BotMoved: note_bot,
        DailyScored: count_daily,
        WeekOver: add_place,
    }
)
