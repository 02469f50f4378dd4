"""Each date's hands, and the tries at them."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Column, Double, Exists, Integer, Table, delete, exists, func, select, update

from bot.game.hand import Hand
from bot.game.people import GUEST_IDS, Player, is_guest
from bot.storage.documents import Document
from bot.storage.queries import Queries
from bot.storage.schema import exclusions, history, key, metadata, players, records, required

days = Table(
    "daily_hands",
    metadata,
    key("day", Integer),
    required("hands", Document(list[Hand])),
    Column("drawn_at", Double, nullable=False, server_default="0"),
)

tries = Table(
    "daily_tries",
    metadata,
    key("day", Integer),
    key("user_id"),
    Column("points", Integer),
    Column("times", Document(tuple[float | None, ...])),
)

_TRIES = (
    select(tries, players.c.name)
    .join(players, players.c.id == tries.c.user_id)
    .where(tries.c.points.is_not(None))
)


@dataclass(frozen=True, slots=True)
class Try:
    player: Player
    points: int
    times: tuple[float | None, ...]
    """Seconds for each hand so far, or `None` where it was not solved."""


class DailyQueries(Queries):
    async def hands(self, day: int) -> tuple[list[Hand], float] | None:
        """With the time at which they were drawn."""
        rows = await self._readable(days, await self._db.execute(select(days).filter_by(day=day)))
        return (rows[0].hands, rows[0].drawn_at) if rows else None

    async def set_hands(self, day: int, hands: Sequence[Hand], now: float) -> None:
        await self._put(days, {"day": day, "hands": hands, "drawn_at": now})

    async def begin(self, day: int, user_id: int) -> bool:
        """False if the day's try has been used."""
        insert = self._insert_new(tries).returning(tries.c.day)
        return await self._db.scalar(insert, {"day": day, "user_id": user_id}) is not None

    async def save(self, day: int, made: Try) -> None:
        result = {"points": made.points, "times": made.times}
        await self._put(tries, {"day": day, "user_id": made.player.id} | result)

    async def place(self, day: int, player: Player, points: int) -> tuple[int, int]:
        """That of these points so far, and among how many. Guests are placed among guests."""
        counts = func.count().filter(tries.c.points > points), func.count(tries.c.points)
        of_guest = tries.c.user_id >= GUEST_IDS.start
        peers = select(*counts).where(
            tries.c.day == day, of_guest if is_guest(player.id) else ~of_guest
        )
        ahead, everyone = (await self._db.execute(peers)).one()
        return ahead + 1, everyone

    async def in_group(self, day: int, chat_id: int) -> list[Try]:
        """Of those who have played in the group, and are not excluded there."""

        def is_in(table: Table) -> Exists:
            return exists().where(table.c.chat_id == chat_id, table.c.user_id == tries.c.user_id)

        is_listed = (is_in(records) | is_in(history)) & ~is_in(exclusions)
        rows = await self._db.execute(_TRIES.where(tries.c.day == day, is_listed))
        return [
            Try(Player(row.user_id, row.name), row.points, row.times)
            for row in await self._readable(tries, rows)
        ]

    async def forget(self, user_id: int) -> None:
        """That the try was used stays, or /forget would give a second one."""
        mine = update(tries).filter_by(user_id=user_id)
        await self._db.execute(mine.values(points=None, times=None))

    async def delete_before(self, day: int) -> list[int]:
        """Returns the days."""
        await self._db.execute(delete(tries).where(tries.c.day < day))
        old = delete(days).where(days.c.day < day).returning(days.c.day)
        return list((await self._db.execute(old)).scalars())
