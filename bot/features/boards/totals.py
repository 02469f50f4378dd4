"""The tables that features share. A feature adds its own with `table`.

A change to a table, or to a type that is kept in a `Document`, needs a migration.
"""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Index,
    Integer,
    Row,
    Select,
    Table,
    Text,
    and_,
    bindparam,
    case,
    func,
    literal,
    null,
    select,
    union_all,
)

from bot.features.boards.periods import Period, periods_around
from bot.features.boards.ratings import ratings
from bot.game.calendar import DAY, day_number
from bot.game.scoring import Line, Place
from bot.storage.batching import Lookup
from bot.storage.chats import is_counted, left_out
from bot.storage.columns import ChatId, Expiry, PersonId, key, required, table
from bot.storage.documents import Values
from bot.storage.people import people
from bot.storage.queries import Queries, matching
from bot.storage.scores import records

BOARD_LENGTH = 10

_PAGE, _AROUND = 0, 1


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


@dataclass(frozen=True, slots=True)
class Board:
    top: list[Place]
    """One page of it."""
    own: Place | None
    around: list[Place] = field(default_factory=list)
    """The asker's place, with the one above it and the one below."""
    has_more: bool = False

    @property
    def beyond_the_page(self) -> list[Place]:
        """The places around the asker that come after this page."""
        if not (self.top and self.own) or self.own in self.top:
            return []
        return [it for it in self.around if it.number >= self.top[-1].number and it not in self.top]

    @property
    def points_to_next(self) -> int | None:
        return (self.own and self.around[0].line.points - self.own.line.points) or None


def _lines(lines: Select[*tuple[Any, ...]]) -> list[Select[*tuple[Any, ...]]]:
    """A page, and the asker between their neighbours. A line begins with an id and points."""
    person_id, points, *_ = lines.selected_columns
    own = lines.where(person_id == bindparam("asker"), points.is_not(None))
    own_points = own.with_only_columns(points).correlate(None).scalar_subquery()
    page = lines.where(points.is_not(None)).order_by(points.desc(), person_id)
    others = lines.where(person_id != bindparam("asker")).limit(1)
    parts = (
        (_PAGE, page.limit(BOARD_LENGTH + 1).offset(bindparam("skipped"))),
        (_AROUND, others.where(points > own_points).order_by(points, person_id.desc())),
        (_AROUND, own),
        (_AROUND, others.where(points <= own_points).order_by(points.desc(), person_id)),
    )
    return [select(it.subquery(), literal(part).label("part")) for part, it in parts]


def _has_scored(wins: ColumnElement[int], points: ColumnElement[int]) -> ColumnElement[bool]:
    return (points > 0) | (wins > 0)


class _Totals:
    """The statements for the boards that one table of totals holds, for each value of its key."""

    def __init__(self, totals: Table, *key: str) -> None:
        self._totals, self._key = totals, key
        asked: list[ColumnElement[Any]] = [bindparam(name) for name in key]
        has_scored = _has_scored(totals.c.wins, totals.c.points)
        is_in_group = totals.c.person_id.not_in(left_out(bindparam("chat_id")))
        is_listed = matching(totals, *key), has_scored, is_in_group
        lines = select(*totals.c["person_id", "points", "wins"]).where(*is_listed)
        shown, today = union_all(*_lines(lines)).subquery(), day_totals.c
        of_today = matching(day_totals, "chat_id", "day")
        self.board = select(
            shown,
            today.points.label("points_today"),
            today.wins.label("wins_today"),
            select(people.c.name).where(people.c.id == shown.c.person_id).label("name"),
            self._count_above(shown.c.points, asked).label("ahead"),
            case(
                (today.points != 0, self._count_above(shown.c.points - today.points, asked))
            ).label("above_yesterdays"),
        ).outerjoin(day_totals, of_today & (today.person_id == shown.c.person_id))
        before = totals.c.points - today.points
        self.scorers_today = (
            select(totals.c.points, case((_has_scored(totals.c.wins - today.wins, before), before)))
            .join_from(day_totals, totals, totals.c.person_id == today.person_id)
            .where(of_today, *is_listed)
        )
        own_key = list(totals.c[key])
        self.own_places = select(
            *own_key, totals.c.points, totals.c.wins, self._count_above(totals.c.points, own_key)
        ).where(
            matching(totals, "person_id"),
            totals.c.chat_id.in_(bindparam("chats")),
            has_scored,
        )

    def _count_above(
        self, points: ColumnElement[int], key: Sequence[ColumnElement[Any]]
    ) -> ColumnElement[int]:
        """The few who are left out are counted apart, which spares a test of every row."""
        other = self._totals.alias()
        of_board = (other.c[name] == it for name, it in zip(self._key, key, strict=True))
        is_above = and_(
            *of_board, other.c.points > points, _has_scored(other.c.wins, other.c.points)
        )
        everyone = select(func.count()).select_from(other).where(is_above).correlate_except(other)
        barred = everyone.where(other.c.person_id.in_(left_out(key[0])))
        return everyone.scalar_subquery() - barred.scalar_subquery()


def _ratings() -> Select[*tuple[Any, ...]]:
    own_name = select(people.c.name).where(people.c.id == ratings.c.person_id).scalar_subquery()
    name = case((ratings.c.is_named, own_name)).label("name")
    lines = select(ratings.c.person_id, ratings.c.rating.label("points"), name)
    page, _, own, _ = _lines(lines)
    shown = union_all(page, own).subquery()
    ahead = select(func.count()).where(ratings.c.rating > shown.c.points).label("ahead")
    return select(shown, null().label("wins"), ahead)


_ALL_TIME, _IN_PERIOD = _Totals(records, "chat_id"), _Totals(period_totals, "chat_id", "period")
_BY_RATING = _ratings()
_PLACES_IN_PERIODS = _IN_PERIOD.own_places.where(period_totals.c.period.in_(bindparam("periods")))
_LAST_WEEK = (
    select(period_totals.c.period)
    .where(matching(period_totals, "chat_id"), period_totals.c.period.like("%W%"))
    .where(_has_scored(*period_totals.c["wins", "points"]))
    .order_by(period_totals.c.period.desc())
    .limit(1)
)
_OWN_TOTAL = Lookup(period_totals, "chat_id", "period", "person_id")
_BEST_TOTAL = Lookup(
    period_totals,
    "chat_id",
    "period",
    summary=select(
        *period_totals.c["chat_id", "period"], func.max(period_totals.c.points).label("points")
    )
    .where(is_counted(period_totals.c.chat_id, period_totals.c.person_id))
    .group_by(*period_totals.c["chat_id", "period"]),
)


class Boards(Queries):
    def add(self, chat_id: int, person_id: int, day: date, points: int, wins: int = 0) -> None:
        entry = {"chat_id": chat_id, "person_id": person_id, "points": points, "wins": wins}
        self._db.put(day_totals, entry | {"day": day_number(day)}, add=True)
        for period in periods_around(day):
            self._db.put(period_totals, {**entry, "period": period.name}, add=True)

    async def of_ratings(self, asker: int | None) -> Board:
        rows = await self._db.execute(_BY_RATING, _page(asker, 0))
        return _board([(row, 0) for row in rows], asker)

    async def of_chat(
        self,
        chat_id: int,
        period: Period | None,
        asker: int | None,
        *,
        page: int = 0,
        today: date | None = None,
    ) -> Board:
        """With `today`, each place says how it has moved since yesterday."""
        totals, day = _IN_PERIOD if period else _ALL_TIME, today and day_number(today)
        key = {"chat_id": chat_id, "period": period and period.name, "day": day}
        rows = (await self._db.execute(totals.board, key | _page(asker, page))).all()
        scorers = (await self._db.execute(totals.scorers_today, key)).all() if rows and day else []
        moves = _Today(scorers)
        return _board([(row, moves.rise_of(row)) for row in rows], asker)

    async def last_week_with_play(self, chat_id: int) -> Period | None:
        return Period.named(await self._db.scalar(_LAST_WEEK, {"chat_id": chat_id}) or "")

    async def points_behind(self, chat_id: int, period: Period, person_id: int) -> int:
        """How far they are from the top of the board."""
        best = await self._find_one(_BEST_TOTAL, chat_id, period.name)
        own = await self._find_one(_OWN_TOTAL, chat_id, period.name, person_id)
        return int((best["points"] if best else 0) - (own["points"] if own else 0))

    async def places_of(
        self, person_id: int, chat_ids: Collection[int], periods: Collection[Period]
    ) -> dict[tuple[int, Period | None], Place]:
        """Their place on each of these groups' boards, for all time and for these periods."""
        asked = {"person_id": person_id, "chats": list(chat_ids)}
        named = {period.name: period for period in periods}
        ever = await self._db.execute(_ALL_TIME.own_places, asked)
        lately = await self._db.execute(_PLACES_IN_PERIODS, asked | {"periods": [*named]})
        return {
            (row.chat_id, named.get(getattr(row, "period", ""))): Place(
                row[-1] + 1, Line(person_id, None, row.points, row.wins)
            )
            for row in (*ever, *lately)
        }


def _page(asker: int | None, page: int) -> dict[str, int | None]:
    return {"asker": asker, "skipped": page * BOARD_LENGTH}


class _Today:
    """Only those who have scored today can be on another side of someone than yesterday."""

    def __init__(self, scorers: Sequence[Row[*tuple[Any, ...]]]) -> None:
        self._now = sorted(now for now, _ in scorers)
        self._before = sorted(before for _, before in scorers if before is not None)

    def rise_of(self, row: Row[*tuple[Any, ...]]) -> int:
        then = row.points - (row.points_today or 0)
        if row.wins == row.wins_today and then <= 0:
            return 0  # they were not on the board
        ahead = row.ahead if row.above_yesterdays is None else row.above_yesterdays
        ahead -= len(self._now) - bisect_right(self._now, then)
        ahead += len(self._before) - bisect_right(self._before, then)
        return int(ahead - row.ahead)


def _board(rows: Sequence[tuple[Row[*tuple[Any, ...]], int]], asker: int | None) -> Board:
    parts: dict[int, list[Place]] = {_PAGE: [], _AROUND: []}
    for row, rise in sorted(rows, key=lambda it: (-it[0].points, it[0].person_id)):
        line = Line(row.person_id, row.name, row.points, row.wins)
        parts[row.part].append(Place(row.ahead + 1, line, rise))
    own = next((place for place in parts[_AROUND] if place.line.person_id == asker), None)
    has_more = len(parts[_PAGE]) > BOARD_LENGTH
    return Board(parts[_PAGE][:BOARD_LENGTH], own, parts[_AROUND], has_more)
