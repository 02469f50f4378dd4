"""What belongs to a player whatever the chat: the name, the rating and the peeks."""

from collections.abc import Iterable

from sqlalchemy import bindparam, exists, select, update

from bot.game.hand import Cards
from bot.game.players import Player
from bot.game.rating import Rating
from bot.storage.queries import Queries, matching
from bot.storage.schema import peeks, players

_NO_ROUND = 0

_RATING = select(players.c.rating).where(matching(players, "id"))
_RENAME = (
    update(players)
    .where(players.c.id == bindparam("user_id"), players.c.name != bindparam("new_name"))
    .values(name=bindparam("new_name"))
)
HAS_PEEKED = exists().where(
    matching(peeks, "user_id", "cards"),
    peeks.c.at >= bindparam("since"),
    peeks.c.round_id != bindparam("round_id"),  # a round's own hints are paid for in points
)


class Players(Queries):
    async def add(self, player: Player) -> None:
        await self._put(players, {"id": player.id, "name": player.name}, batch_for=player.id)

    async def rename(self, player: Player) -> None:
        """Stores nothing about someone who has never played."""
        self._db.write_later(player.id, _RENAME, {"user_id": player.id, "new_name": player.name})

    async def set_named(self, player: Player, *, is_named: bool) -> None:
        await self._put(players, {"id": player.id, "name": player.name, "is_named": is_named})

    async def rating(self, user_id: int) -> int | None:
        rating: int | None = await self._db.scalar(_RATING, {"id": user_id})
        return rating

    async def ratings(self, user_ids: Iterable[int]) -> dict[int, Rating]:
        ratings = dict.fromkeys(user_ids, Rating())
        query = select(players).where(players.c.id.in_(ratings))
        rows = await self._db.execute(query)
        return ratings | {row.id: Rating(row.mu, row.sigma) for row in rows if row.mu is not None}

    async def set_rating(self, player: Player, rating: Rating) -> None:
        rated = {"mu": rating.mu, "sigma": rating.sigma, "rating": rating.shown}
        row = {"id": player.id, "name": player.name} | rated
        await self._put(players, row, batch_for=player.id)

    async def note_peek(
        self, user_id: int, hands: Iterable[Cards], now: float, round_id: int = _NO_ROUND
    ) -> None:
        rows = [{"user_id": user_id, "cards": h, "round_id": round_id, "at": now} for h in hands]
        await self._put(peeks, *rows, batch_for=user_id)
