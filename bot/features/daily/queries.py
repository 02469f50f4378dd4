"""Each day's hands, the tries at them, and streaks."""

from collections.abc import Sequence

from sqlalchemy import Column, Integer, Table, delete, func, select, update

from bot.features.daily.mode import Daily, DailyReport
from bot.game.hand import Hand
from bot.storage.documents import Document
from bot.storage.queries import Queries
from bot.storage.schema import key, metadata, players, required

days = Table("daily_hands", metadata, key("day", Integer), required("hands", Document(list[Hand])))

tries = Table(
    "daily_tries",
    metadata,
    key("day", Integer),
    key("user_id"),
    Column("points", Integer),
    Column("times", Document(tuple[float | None, ...])),
)


class DailyQueries(Queries):
    async def hands(self, day: int) -> list[Hand] | None:
        rows = await self._readable(days, await self._db.execute(select(days).filter_by(day=day)))
        return rows[0].hands if rows else None

    async def set_hands(self, day: int, hands: Sequence[Hand]) -> None:
        await self._put(days, {"day": day, "hands": hands})

    async def forget(self, user_id: int) -> None:
        """That the try was used stays, or /forget would give a second one."""
        mine = update(tries).filter_by(user_id=user_id)
        await self._db.execute(mine.values(points=None, times=None))

    async def delete_before(self, day: int) -> None:
        for table in (days, tries):
            await self._db.execute(delete(table).where(table.c.day < day))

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
