"""What belongs to a player whatever the chat: the name, the rating and the peeks."""

from collections.abc import Iterable

from sqlalchemy import bindparam, exists, select, update

from bot.game.peeking import Peek
from bot.game.people import Player
from bot.game.rating import Rating
from bot.game.round import Round
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import peeks, players

_NAME = select(players.c.name).where(matching(players, "id"))
_RATING = select(players.c.rating).where(matching(players, "id"))
_RENAME = (
    update(players)
    .where(players.c.id == bindparam("user_id"), players.c.name != bindparam("new_name"))
    .values(name=bindparam("new_name"))
)
_RECENT_PEEKS = (
    matching(peeks, "user_id"),
    peeks.c.at >= bindparam("since"),
    peeks.c.round_id != bindparam("round_id"),  # a round's own hints are paid for in points
)
HAS_RECENT_PEEKS = exists().where(*_RECENT_PEEKS)
_PEEKS = select(peeks).where(*_RECENT_PEEKS)


class Players(Queries):
    async def add(self, player: Player) -> None:
        await self._put(players, {"id": player.id, "name": player.name}, batch_for=player.id)

    async def rename(self, player: Player) -> None:
        """Stores nothing about someone who has never played."""
        self._db.write_later(player.id, _RENAME, {"user_id": player.id, "new_name": player.name})

    async def set_named(self, player: Player, *, is_named: bool) -> None:
        await self._put(players, {"id": player.id, "name": player.name, "is_named": is_named})

    async def name(self, user_id: int) -> str | None:
        name: str | None = await self._db.scalar(_NAME, {"id": user_id})
        return name

    async def rating(self, user_id: int) -> int | None:
        rating: int | None = await self._db.scalar(_RATING, {"id": user_id})
        return rating

    async def daily_streak(self, user_id: int) -> tuple[int, int]:
        """Its length, and its last day."""
        streak = select(players.c.daily_streak, players.c.daily_day).filter_by(id=user_id)
        row = (await self._db.execute(streak)).first()
        return (row.daily_streak, row.daily_day) if row else (0, 0)

    async def set_daily_streak(self, player: Player, length: int, last_day: int) -> None:
        streak = {"daily_streak": length, "daily_day": last_day}
        await self._put(players, {"id": player.id, "name": player.name} | streak)

    async def ratings(self, user_ids: Iterable[int]) -> dict[int, Rating]:
        ratings = dict.fromkeys(user_ids, Rating())
        query = select(players).where(players.c.id.in_(ratings))
        rows = await self._db.execute(query)
        return ratings | {row.id: Rating(row.mu, row.sigma) for row in rows if row.mu is not None}

    async def set_rating(self, player: Player, rating: Rating) -> None:
        rated = {"mu": rating.mu, "sigma": rating.sigma, "rating": rating.shown}
        row = {"id": player.id, "name": player.name} | rated
        await self._put(players, row, batch_for=player.id)

    async def note_peek(self, user_id: int, peek: Peek, now: float) -> None:
        await self._put(peeks, {"user_id": user_id, "at": now} | as_row(peek), batch_for=user_id)

    async def peeks_after(self, user_id: int, at: float) -> list[Peek]:
        query = select(peeks).where(peeks.c.user_id == user_id, peeks.c.at > at)
        return [Peek(it.cards, it.target, it.round_id) for it in await self._db.execute(query)]

    async def has_peeked(self, user_id: int, round_: Round, since: float) -> bool:
        values = {"user_id": user_id, "round_id": round_.id, "since": since}
        rows = await self._db.execute(_PEEKS, values, owners=[user_id])
        return any(Peek(it.cards, it.target, it.round_id).gives_away(round_.hand) for it in rows)
