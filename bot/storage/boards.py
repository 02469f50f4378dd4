"""Leaderboards, read from running totals and never summed on demand."""

from typing import Any

from sqlalchemy import Select, case, exists, func, null, select

from bot.game.boards import BOARD_LENGTH, Board, Line, Place, placed
from bot.storage.queries import Queries
from bot.storage.schema import exclusions, period_totals, players, records


class Boards(Queries):
    async def of_chat(self, chat_id: int, period_name: str | None, asker: int | None) -> Board:
        """With no period, for all time."""
        totals = period_totals if period_name else records
        is_excluded = exists().where(
            exclusions.c.chat_id == chat_id, exclusions.c.user_id == totals.c.user_id
        )
        name = select(players.c.name).where(players.c.id == totals.c.user_id).label("name")
        lines = select(totals.c.user_id, name, totals.c.points, totals.c.wins).where(
            totals.c.chat_id == chat_id, totals.c.wins > 0, ~is_excluded
        )
        if period_name:
            lines = lines.where(totals.c.period == period_name)
        return await self._board(lines, asker)

    async def of_ratings(self, asker: int | None) -> Board:
        name = case((players.c.is_named, players.c.name))
        lines = select(players.c.id, name, players.c.rating, null())
        return await self._board(lines.where(players.c.rating.is_not(None)), asker)

    async def _board(self, lines: Select[Any, Any, Any, Any], asker: int | None) -> Board:
        user_id, _, points, _ = lines.selected_columns
        rows = await self._db.execute(lines.order_by(points.desc(), user_id).limit(BOARD_LENGTH))
        top = placed([Line(*row) for row in rows])
        own = next((place for place in top if place.line.user_id == asker), None)
        if own is None and (row := (await self._db.execute(lines.where(user_id == asker))).first()):
            line = Line(*row)
            ahead = lines.where(points > line.points).with_only_columns(func.count(user_id))
            own = Place((await self._db.execute(ahead)).scalar_one() + 1, line)
        return Board(top, own)
