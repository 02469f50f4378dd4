"""Who is named for what, when a week ends."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Enum,
    FromClause,
    Integer,
    Text,
    bindparam,
    func,
    select,
)

from bot.features.boards.periods import Period, Unit
from bot.features.boards.totals import Boards
from bot.game.hand import Cards
from bot.game.scoring import Line, placed
from bot.storage.chats import exclusions
from bot.storage.columns import ChatId, PersonId, key, required, table
from bot.storage.people import people
from bot.storage.queries import Queries, matching


class Honour(StrEnum):
    CHAMPION = auto()
    PODIUM = auto()
    NEWCOMER = auto()
    IMPROVED = auto()
    REGULAR = auto()
    HARDEST = auto()
    SURE = auto()


@dataclass(frozen=True, slots=True)
class WeekOfPlay:
    """What one person did in a group in one week."""

    person_id: int
    days: int
    clean_solves: int
    """The hands that they solved with no hint and no wrong try."""
    hardest: Cards | None
    difficulty: float
    points: int
    points_before: int | None
    """Those of the week before, if they scored in it."""
    is_new: bool

    @property
    def gain(self) -> int:
        return 0 if self.points_before is None else self.points - self.points_before


# In the order in which they are given, rarest first. A merit of 0 or less earns nothing.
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
    """Each goes to the most deserving of those who have gone longest without being named.

    So it is worded as what they did, and never as their being the best at it.
    """
    awarded: dict[Honour, WeekOfPlay] = {}
    free = [week for week in weeks if week.person_id not in taken]
    for honour, merit in _MERITS.items():
        ranked = [(last_named.get(it.person_id, 0), -merit(it), at) for at, it in enumerate(free)]
        if deserving := [rank for rank in ranked if rank[1] < 0]:
            awarded[honour] = free.pop(min(deserving)[-1])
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
    is_excluded = (
        select(exclusions)
        .where(exclusions.c.chat_id == rows.c.chat_id, exclusions.c.person_id == rows.c.person_id)
        .exists()
    )
    return (rows.c.honour == Honour.CHAMPION) & ~is_excluded


# A title that has been passed on goes back if its first holder is let back in.
_RIVALS = honours.alias()
_IS_OUTRANKED = (
    select(_RIVALS)
    .where(_RIVALS.c.chat_id == honours.c.chat_id, _RIVALS.c.period == honours.c.period)
    .where(_RIVALS.c.points > honours.c.points, _is_a_claim(_RIVALS))
    .exists()
)
_TITLES = select(honours).where(_is_a_claim(honours), ~_IS_OUTRANKED)
_OF_PERSON = _TITLES.where(matching(honours, "person_id"))
_OF_CHAT = (
    _TITLES.add_columns(people.c.name)
    .join(people, people.c.id == honours.c.person_id)
    .where(matching(honours, "chat_id"))
    .order_by(honours.c.last_day.desc(), honours.c.period, honours.c.person_id)
)
_PAGE_OF_CHAT = _OF_CHAT.limit(bindparam("count")).offset(bindparam("skipped"))


@dataclass(frozen=True, slots=True)
class Title:
    period: Period
    line: Line


class Honours(Queries):
    def add(
        self, chat_id: int, period: Period, person_id: int, honour: Honour, points: int
    ) -> None:
        key = {"chat_id": chat_id, "period": period.name, "person_id": person_id}
        last_day = period.last.toordinal()
        self._db.put(honours, key | {"honour": honour, "points": points, "last_day": last_day})

    async def pass_on(self, person_id: int, chat_id: int | None = None) -> None:
        """Their titles, in this group or else in all, go to whoever is next on each board.

        The heir needs no rival who is still there, since two had scored when the period closed.
        """
        titles = select(honours).filter_by(person_id=person_id, honour=Honour.CHAMPION)
        query = titles.filter_by(chat_id=chat_id) if chat_id else titles
        for title in await self._db.execute(query):
            period = Period.named(title.period)
            assert period
            board = await Boards(self._db).of_chat(title.chat_id, period, None)
            others = (place.line for place in board.top if place.line.person_id != person_id)
            behind = placed([line for line in others if line.points <= title.points])
            for heir in (place.line for place in behind if place.number == 1):
                self.add(title.chat_id, period, heir.person_id, Honour.CHAMPION, heir.points)

    async def champions(self, chat_id: int, count: int, skipped: int = 0) -> list[Title]:
        """The latest come first."""
        asked = {"chat_id": chat_id, "count": count, "skipped": skipped}
        return [
            Title(period, Line(row.person_id, row.name, row.points))
            for row in await self._db.execute(_PAGE_OF_CHAT, asked)
            if (period := Period.named(row.period))
        ]

    async def titles_of(self, person_id: int, chat_id: int | None) -> Counter[Unit]:
        """How many weeks and months they have won in this group, or else in all."""
        rows = await self._db.execute(_OF_PERSON, {"person_id": person_id})
        periods = (Period.named(row.period) for row in rows if chat_id in (None, row.chat_id))
        return Counter(period.unit for period in periods if period)

    async def last_named(self, chat_id: int) -> dict[int, int]:
        """For each person, the last day of the latest period for which they were named."""
        query = select(honours.c.person_id, func.max(honours.c.last_day)).filter_by(chat_id=chat_id)
        return {it[0]: it[1] for it in await self._db.execute(query.group_by(honours.c.person_id))}
