"""The champions of weeks, months and seasons, and the other honours that a weekly recap gives."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum, auto

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Enum,
    FromClause,
    Integer,
    Text,
    case,
    exists,
    func,
    select,
)

from bot.features.boards.periods import Period, Span, Unit
from bot.features.boards.totals import Boards, period_totals
from bot.game.calendar import end_of_day
from bot.game.hand import Cards
from bot.game.history import CHOSEN
from bot.game.people import Profile
from bot.game.scoring import Line, placed
from bot.storage.chats import exclusions, left_out
from bot.storage.columns import ChatId, PersonId, key, required, table
from bot.storage.history import history
from bot.storage.people import people
from bot.storage.queries import Queries
from bot.storage.scores import records
from solver import Level


class Honour(StrEnum):
    CHAMPION = auto()
    PODIUM = auto()
    NEWCOMER = auto()
    IMPROVED = auto()
    REGULAR = auto()
    HARDEST = auto()
    SURE = auto()


@dataclass(slots=True)
class WeekOfPlay:
    """This is what one person did in a group in one week."""

    person_id: int
    days: int
    clean_solves: int
    """These are the hands that they solved with no hint and no wrong try."""
    points: int
    gain: int
    """It is how far they beat the week before, or 0 if they did not score in that."""
    is_new: bool
    hardest: Cards = ()
    difficulty: float = 0


# Honours are given in this order, rarest first. A merit of 0 or less earns nothing.
_MERITS: dict[Honour, Callable[[WeekOfPlay], float]] = {
    Honour.NEWCOMER: lambda week: week.is_new and week.points,
    Honour.IMPROVED: lambda week: week.gain,
    Honour.HARDEST: lambda week: week.difficulty,
    Honour.SURE: lambda week: week.clean_solves - 1,
    Honour.REGULAR: lambda week: week.days - 1,
}


def award(
    weeks: Sequence[WeekOfPlay], taken: Collection[int], last_named: Mapping[int, int]
) -> dict[Honour, WeekOfPlay]:
    """Each honour goes to the most deserving of those who have gone longest without being named.

    So a recap must say what they did, and never that they were the best at it.
    """
    awarded: dict[Honour, WeekOfPlay] = {}
    free = [week for week in weeks if week.person_id not in taken]
    for honour, merit in _MERITS.items():
        if deserving := sorted((week for week in free if merit(week) > 0), key=merit, reverse=True):
            awarded[honour] = min(deserving, key=lambda week: last_named.get(week.person_id, 0))
            free.remove(awarded[honour])
    return awarded


honours = table(
    "honours",
    key("chat_id", BigInteger, ChatId()),
    key("period", Text),
    key("person_id", BigInteger, PersonId(), index=True),
    required("honour", Enum(Honour, native_enum=False, length=16)),
    required("points", Integer),
    required("last_day", Integer),
)


def _is_a_claim(rows: FromClause) -> ColumnElement[bool]:
    """Whether the row is that of a champion who is not excluded."""
    is_theirs = exclusions.c.chat_id == rows.c.chat_id, exclusions.c.person_id == rows.c.person_id
    return (rows.c.honour == Honour.CHAMPION) & ~exists().where(*is_theirs)


# The claim with most points holds a title, so one that was passed on goes back after /include.
_RIVALS = honours.alias()
_IS_OUTRANKED = exists().where(
    _RIVALS.c.chat_id == honours.c.chat_id,
    _RIVALS.c.period == honours.c.period,
    _RIVALS.c.points > honours.c.points,
    _is_a_claim(_RIVALS),
)
_TITLES = select(honours).where(_is_a_claim(honours), ~_IS_OUTRANKED)


class Honours(Queries):
    def add(
        self, chat_id: int, period: Span, last_day: date, honour: Honour, whose: Line | WeekOfPlay
    ) -> None:
        key = {"chat_id": chat_id, "period": period.name, "person_id": whose.person_id}
        row = {"honour": honour, "points": whose.points, "last_day": last_day.toordinal()}
        self._db.put(honours, key | row)

    async def pass_on(self, person_id: int, chat_id: int | None = None) -> None:
        """A person's titles, in this group or else in all, go to whoever is next on each board.

        The heir may be alone on the board by now: two had scored when the period closed.
        """
        boards = Boards(self._db)
        titles = select(honours).filter_by(person_id=person_id, honour=Honour.CHAMPION)
        query = titles.filter_by(chat_id=chat_id) if chat_id else titles
        for title in await self._db.execute(query):
            period = await boards.span_named(title.chat_id, title.period)
            board = await boards.of_chat(title.chat_id, period, None)
            others = (place.line for place in board.top if place.line.person_id != person_id)
            behind = placed([line for line in others if line.points <= title.points])
            for heir in (place.line for place in behind if place.number == 1):
                passed = {"person_id": heir.person_id, "points": heir.points}
                self._db.put(honours, title._asdict() | passed)

    async def champions(
        self, chat_id: int, count: int, skipped: int = 0
    ) -> list[tuple[Span, Line]]:
        """The latest come first."""
        query = (
            _TITLES.add_columns(people.c.name)
            .join(people, people.c.id == honours.c.person_id)
            .where(honours.c.chat_id == chat_id)
            .order_by(honours.c.last_day.desc(), honours.c.period.desc(), honours.c.person_id)
        )
        boards = Boards(self._db)
        return [
            (period, Line(row.person_id, row.name, row.points))
            for row in await self._db.execute(query.limit(count).offset(skipped))
            if (period := await boards.span_named(chat_id, row.period))
        ]

    async def titles_of(self, person_id: int, chat_id: int | None) -> Counter[Unit]:
        """How many weeks, months and seasons a person has won in this group, or else in all."""
        rows = await self._db.execute(_TITLES.filter_by(person_id=person_id))
        periods = (Period.named(row.period) for row in rows if chat_id in (None, row.chat_id))
        return Counter(period.unit if period else Unit.SEASON for period in periods)

    async def give(
        self, group: Profile, week: Period, taken: Collection[int]
    ) -> dict[Honour, WeekOfPlay]:
        """Award and store a week's honours, passing over the people who are `taken`."""
        latest = select(honours.c.person_id, func.max(honours.c.last_day))
        query = latest.filter_by(chat_id=group.id).group_by(honours.c.person_id)
        last_named = dict((await self._db.execute(query)).all())
        awarded = award(await self._weeks_of_play(group, week), taken, last_named)
        for honour, played in awarded.items():
            self.add(group.id, week, week.last, honour, played)
        return awarded

    async def _weeks_of_play(self, group: Profile, week: Period) -> list[WeekOfPlay]:
        """The week of each player whom the group counts. A hardest hand is one by its rules."""
        eves = (week.first + timedelta(days=count) for count in range(-1, 7))
        start, *ends = (end_of_day(eve, group.time_zone) for eve in eves)
        hand = history.c
        counts = (
            hand.chat_id == group.id,
            hand.at >= start,
            hand.at < ends[-1],
            hand.occasion != CHOSEN,
            exists().where(records.c.chat_id == group.id, records.c.person_id == hand.person_id),
            hand.person_id.not_in(left_out(group.id)),
        )
        day = case(*((hand.at < end, index) for index, end in enumerate(ends)))
        is_clean = hand.is_solved & (hand.hints == 0) & (hand.wrong_tries == 0)
        played = select(hand.person_id, func.count(day.distinct()), func.count().filter(is_clean))
        query = played.where(*counts).group_by(hand.person_id).order_by(hand.person_id)
        scored, before = [await self._points(group.id, period) for period in (week, week.previous)]
        known = await self._players_before(group.id, week, start)
        weeks = {}
        for who, days, clean in await self._db.execute(query):
            points = scored.get(who, 0)
            is_new = bool(known) and who not in known  # in a group's first week, nobody stands out
            weeks[who] = WeekOfPlay(
                who, days, clean, points, points - before.get(who, points), is_new
            )
        is_hard = hand.level.in_((Level.HARD, Level.EXPERT)) & (hand.rules == group.rules)
        solved = select(hand.person_id, hand.cards, hand.difficulty).where(*counts, hand.is_solved)
        easiest_first = solved.where(is_hard).order_by(hand.difficulty)
        for who, cards, difficulty in await self._db.execute(easiest_first):
            weeks[who].hardest, weeks[who].difficulty = cards, difficulty
        return list(weeks.values())

    async def _points(self, chat_id: int, week: Period) -> dict[int, int]:
        query = select(*period_totals.c["person_id", "points"])
        rows = await self._db.execute(query.filter_by(chat_id=chat_id, period=week.name))
        return {row.person_id: row.points for row in rows if row.points > 0}

    async def _players_before(self, chat_id: int, week: Period, start: float) -> set[int]:
        """Both tables are read, since releases up to 1.2.0 let an admin erase the totals."""
        period = period_totals.c.period
        scorers = select(period_totals.c.person_id).where(period.like("%W%"), period < week.name)
        players = select(history.c.person_id).where(history.c.at < start)
        query = scorers.filter_by(chat_id=chat_id).union(players.filter_by(chat_id=chat_id))
        return set((await self._db.execute(query)).scalars())
