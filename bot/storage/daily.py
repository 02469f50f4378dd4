"""Tries at the daily hands, and streaks."""

from sqlalchemy import func, select

from bot.game.modes.daily import Daily, DailyReport
from bot.storage.queries import Queries
from bot.storage.schema import daily_tries as tries
from bot.storage.schema import players


class DailyTries(Queries):
    async def begin(self, day: int, user_id: int) -> bool:
        """False if the day's try has been used."""
        insert = self._insert_new(tries).returning(tries.c.day)
        return await self._db.scalar(insert, {"day": day, "user_id": user_id}) is not None

    async def finish(self, user_id: int, result: Daily) -> None:
        """A day extends the streak if at least one hand was solved."""
        scored = {"points": result.points, "times": result.times}
        await self._put(tries, {"day": result.day, "user_id": user_id} | scored)
        row = (await self._db.execute(select(players).where(players.c.id == user_id))).first()
        if row and result.points:
            streak = row.daily_streak + 1 if row.daily_day == result.day - 1 else 1
            values = {"daily_streak": streak, "daily_day": result.day}
            await self._put(players, {"id": user_id, "name": row.name} | values)

    async def report(self, day: int, user_id: int) -> DailyReport | None:
        """`None` if the try is unfinished, or its result has been forgotten."""
        finished = select(tries).where(tries.c.day == day, tries.c.points.is_not(None))
        own = (await self._db.execute(finished.where(tries.c.user_id == user_id))).first()
        if own is None:
            return None
        counts = func.count().filter(tries.c.points > own.points), func.count(tries.c.user_id)
        ahead, everyone = (await self._db.execute(finished.with_only_columns(*counts))).one()
        streak = await self._db.scalar(
            select(players.c.daily_streak).where(
                players.c.id == user_id, players.c.daily_day == day
            )
        )
        return DailyReport(Daily(day, own.points, own.times), ahead + 1, everyone, streak or 0)
