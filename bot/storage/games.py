"""The table in each room."""

from collections.abc import Collection

from sqlalchemy import delete, exists, select

from bot.game.chat import Room
from bot.game.rules import Cards
from bot.game.table import Table
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row
from bot.storage.schema import game_players, games, guarded_hands

_IN_CHAT = Lookup(games, "chat_id")
_UNLIST = delete(game_players)


class Games(Queries):
    async def in_chat(self, chat_id: int) -> list[Table]:
        return [row["state"] for row in await self._find(_IN_CHAT, chat_id)]

    async def get(self, room: Room) -> Table:
        tables = await self.in_chat(room.chat_id)
        return next((it for it in tables if it.room == room), None) or Table(room)

    async def save(self, table: Table) -> None:
        before, after = (await self.get(table.room)).person_ids, table.person_ids
        room, live_cards = as_row(table.room), table.round.hand.cards if table.round else None
        self._db.put(games, room | {"state": table, "live_cards": live_cards})
        for person_id in after - before:
            self._db.put(game_players, room | {"person_id": person_id})
        for person_id in before - after:
            self._db.apply(_UNLIST, **room, person_id=person_id)

    async def that_mention(self, person_id: int) -> list[Table]:
        rows = await self._rows(game_players, select(game_players).filter_by(person_id=person_id))
        return [await self.get(Room(row["chat_id"], row["topic"])) for row in rows]

    def guard(self, hands: Collection[Cards], until: float) -> None:
        """Count these as in play until then, though they are on no table."""
        for cards in hands:
            self._db.put(guarded_hands, {"cards": cards, "until": until})

    async def guarded_beyond(self, time: float) -> list[Cards]:
        query = select(guarded_hands).where(guarded_hands.c.until > time)
        return [row["cards"] for row in await self._rows(guarded_hands, query)]

    async def is_any_in_play(self, hands: Collection[Cards], now: float) -> bool:
        """Whether one of them is in play in any chat."""
        is_live = exists().where(games.c.live_cards.in_(hands))
        is_guarded = exists().where(guarded_hands.c.cards.in_(hands), guarded_hands.c.until > now)
        return bool(await self._db.scalar(select(is_live | is_guarded)))
