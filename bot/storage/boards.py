"""Leaderboards, read from running totals and never summed on demand."""

from typing import Any

from sqlalchemy import Select, Table, bindparam, case, func, null, select

from bot.game.boards import BOARD_LENGTH, Board, Line, Place, placed
from bot.storage.documents import Values
from bot.storage.queries import Queries, matching
from bot.storage.schema import exclusions, people, period_totals, records


class _BoardStatements:
    """The statements for one kind of board, given its lines in any order."""

    def __init__(self, lines: Select[Any, Any, Any, Any]) -> None:
        person_id, _, points, _ = lines.selected_columns
        scored = lines.where(points.is_not(None))
        self.top = scored.order_by(points.desc(), person_id).limit(BOARD_LENGTH)
        own = scored.where(person_id == bindparam("asker"))
        own_points = own.with_only_columns(points).correlate(None).scalar_subquery()
        # Not from `scored`: `>` leaves out nulls too, and SQLite would test each row again.
        ahead = lines.where(points > own_points).correlate(None)
        place = ahead.with_only_columns(func.count() + 1, maintain_column_froms=True)
        self.own_with_place = own.add_columns(place.scalar_subquery())


def _in_chat(totals: Table, *key: str) -> _BoardStatements:
    excluded = select(exclusions.c.person_id).where(matching(exclusions, "chat_id"))
    name = select(people.c.name).where(people.c.id == totals.c.person_id).label("name")
    lines = select(totals.c.person_id, name, totals.c.points, totals.c.wins)
    is_listed = totals.c.wins > 0, totals.c.person_id.not_in(excluded)
    return _BoardStatements(lines.where(matching(totals, *key), *is_listed))


_ALL_TIME = _in_chat(records, "chat_id")
_IN_PERIOD = _in_chat(period_totals, "chat_id", "period")
_BY_RATING = _BoardStatements(
    select(people.c.id, case((people.c.is_named, people.c.name)), people.c.rating, null())
)


class Boards(Queries):
    async def of_chat(self, chat_id: int, period_name: str | None, asker: int | None) -> Board:
        """The chat's board for a week or a month, or with no period, for all time."""
        statements = _IN_PERIOD if period_name else _ALL_TIME
        return await self._board(statements, {"chat_id": chat_id, "period": period_name}, asker)

    async def of_ratings(self, asker: int | None) -> Board:
        return await self._board(_BY_RATING, {}, asker)

    async def _board(self, statements: _BoardStatements, key: Values, asker: int | None) -> Board:
        top = placed([Line(*row) for row in await self._db.execute(statements.top, key)])
        if own := next((place for place in top if place.line.person_id == asker), None):
            return Board(top, own)
        row = (await self._db.execute(statements.own_with_place, {**key, "asker": asker})).first()
        if row is None:
            return Board(top, None)
        *line, number = row
        return Board(top, Place(number, Line(*line)))
