"""Each player's totals in a group, and the boards that are read from them.

A total is added to with every score, so a board never has to sum results.
"""

from bisect import bisect_right
from dataclasses import dataclass, field, fields
from datetime import date
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Date,
    Double,
    Index,
    Integer,
    Row,
    Table,
    Text,
    bindparam,
    case,
    func,
    literal,
    select,
    union_all,
    update,
)

from bot.features.boards.periods import (
    Period,
    Season,
    Span,
    Unit,
    periods_around,
    read_period,
    read_season,
    week_of,
)
from bot.game.calendar import DAY, day_number
from bot.game.scoring import Line, Place
from bot.storage.chats import is_counted, left_out
from bot.storage.columns import (
    ChatId,
    Expiry,
    Lookup,
    PersonId,
    Values,
    key,
    optional,
    required,
    table,
)
from bot.storage.people import people
from bot.storage.queries import Queries, as_row, matching
from bot.storage.scores import records
from bot.text.language import Language

BOARD_LENGTH = 10
GROUPS_LISTED = 10


def _add_totals(old: Values, new: Values) -> Values:
    return {**old, "points": old["points"] + new["points"], "wins": old["wins"] + new["wins"]}


period_totals = table(
    "period_totals",
    key("chat_id", BigInteger, ChatId(merge=_add_totals)),
    key("period", Text),
    key("person_id", BigInteger, PersonId(), index=True),
    required("points", BigInteger),
    required("wins", Integer),
    Index(None, "chat_id", "period", "points", "wins", "person_id"),
)

# These tell how a board has changed since yesterday.
day_totals = table(
    "day_totals",
    key("chat_id", BigInteger, ChatId(merge=_add_totals)),
    key("day", Integer, Expiry(3 * DAY, unit=DAY), index=True),
    key("person_id", BigInteger, PersonId(), index=True),
    required("points", Integer),
    required("wins", Integer),
)

# A group has no rows here until an admin names a season.
seasons = table(
    "seasons",
    key("chat_id", BigInteger, ChatId()),
    key("number", Integer),
    optional("title", Text),
    required("first_day", Date),
    required("begun_at", Double),
    optional("ended_at", Double),
)


@dataclass(frozen=True, slots=True)
class Board:
    """A board is one page of places, as it is shown to the person who asked for it."""

    top: list[Place]
    own: Place | None
    around: list[Place] = field(default_factory=list)
    """These are the asker's place, the one above it and the one below."""
    has_more: bool = False
    period: Span | None = None

    @property
    def beyond_the_page(self) -> list[Place]:
        """The places around the asker that come after this page."""
        if not self.top or self.own in self.top:
            return []
        others = (place for place in self.around if place not in self.top)
        return [place for place in others if place.number >= self.top[-1].number]

    def is_over(self, today: date) -> bool:
        return self.period is not None and self.period.is_over(today)

    def points_to_next(self, today: date) -> int | None:
        if self.own is None or self.is_over(today):
            return None
        return self.around[0].line.points - self.own.line.points or None


def _has_scored(wins: ColumnElement[int], points: ColumnElement[int]) -> ColumnElement[bool]:
    return (points > 0) | (wins > 0)


class _Statements:
    """These statements read a table of totals, which holds a board for each value of the key."""

    def __init__(self, totals: Table, *key: str) -> None:
        person_id, points, wins = totals.c["person_id", "points", "wins"]
        today = day_totals.c
        has_scored = matching(totals, *key) & _has_scored(wins, points)
        is_left_out = person_id.in_(left_out(bindparam("chat_id")))

        def count_above(least: ColumnElement[int]) -> ColumnElement[int]:
            """The few who are not on the board are counted apart, which spares testing each row."""
            above = select(func.count()).where(matching(totals, *key), points > least)
            above = above.correlate_except(totals)
            unscored = above.where(points <= 0, wins == 0).scalar_subquery()
            hidden = above.where(_has_scored(wins, points), is_left_out).scalar_subquery()
            return above.scalar_subquery() - unscored - hidden

        lines = select(person_id, points, wins).where(has_scored, ~is_left_out)
        own = lines.where(person_id == bindparam("asker"))
        mine = own.subquery()
        self.own_place = select(mine, count_above(mine.c.points).label("ahead"))

        own_points = own.with_only_columns(points).correlate(None).scalar_subquery()
        best_first = lines.order_by(points.desc(), person_id)
        page = best_first.limit(BOARD_LENGTH + 1).offset(bindparam("skipped"))
        above = lines.where(points > own_points).order_by(points, person_id.desc()).limit(1)
        below = best_first.where(points <= own_points, person_id != bindparam("asker")).limit(1)
        shown = union_all(
            *(
                select(part.subquery(), literal(part is page).label("is_on_page"))
                for part in (page, above, own, below)
            )
        ).subquery()
        of_today = matching(day_totals, "chat_id", "day")
        above_old_points = count_above(shown.c.points - today.points)
        self.board = select(
            shown,
            today.points.label("points_today"),
            today.wins.label("wins_today"),
            select(people.c.name).where(people.c.id == shown.c.person_id).label("name"),
            count_above(shown.c.points).label("ahead"),
            case((today.points != 0, above_old_points)).label("above_old_points"),
        ).outerjoin(day_totals, of_today & (today.person_id == shown.c.person_id))

        before = points - today.points
        self.scorers_today = (
            select(points, case((_has_scored(wins - today.wins, before), before)))
            .join_from(day_totals, totals, person_id == today.person_id)
            .where(of_today, has_scored, ~is_left_out)
        )


_ALL_TIME = _Statements(records, "chat_id")
_IN_PERIOD = _Statements(period_totals, "chat_id", "period")
_IS_COUNTED = is_counted(*period_totals.c["chat_id", "person_id"])
_LAST_WEEK = (
    select(period_totals.c.period)
    .where(matching(period_totals, "chat_id"), period_totals.c.period.like("%W%"))
    .where(period_totals.c.period < Season().name)  # so that the index skips the seasons' rows
    .where(_has_scored(*period_totals.c["wins", "points"]), _IS_COUNTED)
    .order_by(period_totals.c.period.desc())
    .limit(1)
)
_BOARD = period_totals.c["chat_id", "period"]
_BESTS = select(*_BOARD, func.max(period_totals.c.points).label("points")).where(_IS_COUNTED)
_BEST_TOTAL = Lookup(period_totals, "chat_id", "period", summary=_BESTS.group_by(*_BOARD))
_OWN_TOTAL = Lookup(period_totals, "chat_id", "period", "person_id")
_SEASONS = Lookup(seasons, "chat_id")


@lru_cache(maxsize=8)
def _boards_for(day: date) -> list[str]:
    periods = (*periods_around(day), Period.around(day, Unit.YEAR))
    return [*(period.name for period in periods), Season().name]


class Boards(Queries):
    def add(self, chat_id: int, person_id: int, day: date, points: int, wins: int = 0) -> None:
        """Add to a person's totals for this day, its week, month and year, and the season."""
        entry = {"chat_id": chat_id, "person_id": person_id, "points": points, "wins": wins}
        self._db.put(day_totals, entry | {"day": day_number(day)}, add=True)
        for name in _boards_for(day):
            self._db.put(period_totals, {**entry, "period": name}, add=True)

    async def seasons(self, chat_id: int) -> list[Season]:
        """List a group's seasons in order. The last is open."""
        rows = sorted(await self._find(_SEASONS, chat_id), key=lambda row: row["number"])
        stored = [Season(*(row[part.name] for part in fields(Season))) for row in rows]
        return stored or [Season()]

    async def change_season(self, chat_id: int, ended: Season, begun: Season) -> None:
        """The totals so far take the name of the season that has ended."""
        so_far = update(period_totals).filter_by(chat_id=chat_id, period=begun.name)
        await self._db.execute(so_far.values(period=ended.name))
        for season in (ended, begun):
            self.save_season(chat_id, season)

    def save_season(self, chat_id: int, season: Season) -> None:
        self._db.put(seasons, as_row(season) | {"chat_id": chat_id})

    async def has_totals(self, chat_id: int, span: Span) -> bool:
        """Say whether anyone has scored in it, even someone whom the group does not count now."""
        totals = select(period_totals).filter_by(chat_id=chat_id, period=span.name)
        return bool(await self._db.scalar(select(totals.exists())))

    async def span_named(self, chat_id: int, name: str) -> Span | None:
        """Find the period or the season that has this stored name."""
        return Period.named(name) or read_season(name, await self.seasons(chat_id))

    async def asked_for(
        self, chat_id: int, words: str, _: Language, asker: int, today: date, page: int = 0
    ) -> Board:
        """The board that the words name. With none, it is this week's, or the latest with play."""
        if words:
            period = read_period(words, today, _, await self.seasons(chat_id))
            return await self.of_chat(chat_id, period, asker, today, page)
        board = await self.of_chat(chat_id, week_of(today), asker, today)
        if not board.top and (latest := await self.last_week_with_play(chat_id)):
            return await self.of_chat(chat_id, latest, asker, today)
        return board

    async def of_chat(
        self,
        chat_id: int,
        period: Span | None,
        asker: int | None,
        today: date | None = None,
        page: int = 0,
    ) -> Board:
        """If the period holds `today`, each place says how it has moved since yesterday."""
        statements = _IN_PERIOD if period else _ALL_TIME
        day = day_number(today) if today and (period is None or period.holds(today)) else None
        key = {"chat_id": chat_id, "period": period and period.name, "day": day}
        asked = key | {"asker": asker, "skipped": page * BOARD_LENGTH}
        rows = (await self._db.execute(statements.board, asked)).all()
        scorers = (await self._db.execute(statements.scorers_today, key)).all() if day else []
        after = sorted(points for points, _ in scorers)
        before = sorted(points for _, points in scorers if points is not None)
        top: list[Place] = []
        around: list[Place] = []
        for row in sorted(rows, key=lambda row: (-row.points, row.person_id)):
            line = Line(row.person_id, row.name, row.points, row.wins)
            place = Place(row.ahead + 1, line, _rise(row, before, after))
            (top if row.is_on_page else around).append(place)
        own = next((place for place in around if place.line.person_id == asker), None)
        return Board(top[:BOARD_LENGTH], own, around, len(top) > BOARD_LENGTH, period)

    async def place_of(self, chat_id: int, period: Span | None, person_id: int) -> Place | None:
        statements = _IN_PERIOD if period else _ALL_TIME
        asked = {"chat_id": chat_id, "period": period and period.name, "asker": person_id}
        row = (await self._db.execute(statements.own_place, asked)).first()
        return Place(row.ahead + 1, Line(person_id, None, row.points, row.wins)) if row else None

    async def last_week_with_play(self, chat_id: int) -> Period | None:
        return Period.named(await self._db.scalar(_LAST_WEEK, {"chat_id": chat_id}) or "")

    async def points_behind(self, chat_id: int, period: Period, person_id: int) -> int:
        """How far the person is from the top of the board."""
        best = await self._find_one(_BEST_TOTAL, chat_id, period.name)
        own = await self._find_one(_OWN_TOTAL, chat_id, period.name, person_id)
        return int((best["points"] if best else 0) - (own["points"] if own else 0))


def _rise(row: Row[*tuple[Any, ...]], before: list[int], after: list[int]) -> int:
    """How many places a row has gone up today, given the sorted totals of today's scorers.

    Those who are now above its old points were so yesterday, unless they have scored today.
    """
    old_points = row.points - (row.points_today or 0)
    if row.wins == row.wins_today and old_points <= 0:
        return 0  # they were not on the board
    ahead = row.ahead if row.above_old_points is None else row.above_old_points
    ahead -= len(after) - bisect_right(after, old_points)
    ahead += len(before) - bisect_right(before, old_points)
    return int(ahead - row.ahead)
