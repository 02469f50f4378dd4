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
    exists,
    false,
    func,
    select,
    update,
)

from bot.features.boards.periods import Period
from bot.features.boards.play import WeekOver
from bot.features.daily.play import DailyScored
from bot.features.daily.storage import daily_tries
from bot.game.calendar import DAY, date_of, day_number
from bot.game.facts import BotMoved, MembershipChanged
from bot.game.scoring import Line, Place, placed
from bot.play.context import Context, Feature
from bot.play.links import read_code
from bot.play.refusals import Cause, Refused
from bot.storage.chats import IS_COUNTED, chats, is_counted, members
from bot.storage.columns import ChatId, Expiry, Lookup, PersonId, key, required, table
from bot.storage.queries import Queries, as_row, matching

RESULTS_THAT_COUNT = 5
MOST_RIVALS = 20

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


def _score(day: ColumnElement[int]) -> ColumnElement[int]:
    """The sum of a group's best results on one day."""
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
_MONDAY = bindparam("monday", type_=Integer)
_TABLE = (
    select(entries.c.chat_id, chats.c.title, *(_score(_MONDAY + day) for day in range(7)))
    .outerjoin(chats, chats.c.id == entries.c.chat_id)
    .where(matching(entries, "code"))
    .order_by(entries.c.number)
)
_HAS_COUNTED = exists().where(
    results.c.chat_id == members.c.chat_id,
    results.c.person_id == members.c.person_id,
    results.c.day.between(_MONDAY, _MONDAY + 6),
)
# Each league's last row is the group that the person has counted for this week, or their latest.
_GROUPS_OF_PERSON = (
    select(entries.c.code, entries.c.chat_id)
    .join(members, members.c.chat_id == entries.c.chat_id)
    .where(matching(members, "person_id"), IS_COUNTED | (_HAS_COUNTED & ~members.c.has_left))
    .order_by(_HAS_COUNTED, members.c.at)
)


@dataclass(frozen=True, slots=True)
class Entry:
    """An entry is a group's membership of a league. Entries are numbered as they are made."""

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
        for rows in (entries, results):
            await self._db.execute(delete(rows).filter_by(chat_id=chat_id))

    async def change_code(self, old: str, new: str) -> None:
        await self._db.execute(update(entries).filter_by(code=old).values(code=new))

    async def credit(self, scored: DailyScored) -> None:
        """A result counts for one of its player's groups in each league."""
        monday = scored.day - date_of(scored.day).weekday()
        asked = {"person_id": scored.person_id, "monday": monday}
        rows = await self._db.execute(_GROUPS_OF_PERSON, asked)
        for chat_id in {row.code: row.chat_id for row in rows}.values():
            self._db.put(results, as_row(scored) | {"chat_id": chat_id})

    async def credit_recent(self, entry: Entry, person_id: int | None = None) -> None:
        """Count the stored daily tries of the group's members, or of one of them.

        A try is passed over if it counts already, or its player counts for a rival that week.
        """
        tries = daily_tries.c
        monday = tries.day - (tries.day + date_of(0).weekday()) % 7
        is_taken = exists().where(
            results.c.chat_id.in_(select(entries.c.chat_id).filter_by(code=entry.code)),
            results.c.day.between(monday, monday + 6),
            (results.c.chat_id != entry.chat_id) | (results.c.day == tries.day),
            results.c.person_id == tries.person_id,
        )
        query = (
            select(members.c.chat_id, tries.day, tries.person_id, tries.points)
            .join(members, members.c.person_id == tries.person_id)
            .where(members.c.chat_id == entry.chat_id, tries.points > 0, ~is_taken, IS_COUNTED)
        )
        query = query.where(members.c.person_id == person_id) if person_id else query
        for row in await self._db.execute(query):
            self._db.put(results, row._asdict())

    async def table(self, code: str, week: Period, untitled: str = "") -> list[Place]:
        """Each line has a group's id and title, in place of a person's."""
        rows = await self._db.execute(_TABLE, {"code": code, "monday": day_number(week.first)})
        return placed([Line(id_, title or untitled, int(sum(days))) for id_, title, *days in rows])


async def enter(context: Context, chat_id: int, typed_code: str | None = None) -> None:
    """The group joins the league that has this code. With none, it founds one."""
    leagues = Leagues(context.store)
    if typed_code is None:
        entry = Entry(chat_id, context.new_code(), 0)
    elif not (rivals := await leagues.entries(read_code(typed_code))):
        raise Refused("No league has that code. Ask its oldest group for a new one.", Cause.MISSING)
    elif len(rivals) > MOST_RIVALS:
        raise Refused("That league is full: it takes {most} groups.", most=MOST_RIVALS + 1)
    else:
        entry = Entry(chat_id, rivals[-1].code, rivals[-1].number + 1)
    if await leagues.entry_of(chat_id):
        raise Refused("This group is in a league already. <code>/league leave</code> leaves it.")
    leagues.save(entry)
    await leagues.credit_recent(entry)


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


async def rivals_of_leader(context: Context, own: Entry) -> list[Entry]:
    """The league's other groups. It refuses a group that does not lead."""
    if not await leads(context, own):
        raise Refused("Only the league's oldest group can do that.", Cause.FORBIDDEN)
    return [entry for entry in await Leagues(context.store).entries(own.code) if entry != own]


async def note_bot(context: Context, moved: BotMoved) -> None:
    leagues = Leagues(context.store)
    if entry := await leagues.entry_of(moved.chat_id):
        leagues.save(replace(entry, is_without_bot=not moved.is_present))


async def count_daily(context: Context, scored: DailyScored) -> None:
    if scored.points:
        await Leagues(context.store).credit(scored)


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
    is_over = min(dates) > over.week.last
    return replace(over, league_place=(own.number, len(places)), is_league_over=is_over)


FEATURE = Feature(
    listeners={
        MembershipChanged: count_new_member,
        BotMoved: note_bot,
        DailyScored: count_daily,
        WeekOver: add_place,
    }
)
