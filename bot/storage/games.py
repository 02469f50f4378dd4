"""The table of each chat and topic. A chat's tables are read at most once in a transaction."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, exists, select

from bot.game.rules import Cards
from bot.game.table import Table
from bot.storage.queries import Queries, matching
from bot.storage.schema import game_players, games, guarded_hands
from bot.storage.transaction import Transaction

_TABLES = select(games).where(games.c.chat_id.in_(bindparam("ids")))
_UNLIST_PLAYER = delete(game_players).where(matching(game_players, "chat_id", "topic", "user_id"))


class Games(Queries):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._known: dict[int, dict[int, Table]] = {}

    async def read_ahead(self, chat_ids: Collection[int]) -> None:
        """Read these chats' tables in one statement, for `get` to find."""
        if ids := [id_ for id_ in chat_ids if id_ not in self._known]:
            rows = await self._db.execute(_TABLES, {"ids": ids}, owners=ids)
            self._known |= {id_: {} for id_ in ids}
            for row in await self._readable(games, rows):
                self._known[row.chat_id][row.topic] = row.state

    async def in_chat(self, chat_id: int) -> dict[int, Table]:
        """By topic."""
        await self.read_ahead([chat_id])
        return dict(self._known[chat_id])

    async def get(self, chat_id: int, topic: int) -> Table:
        return (await self.in_chat(chat_id)).get(topic) or Table()

    async def save(self, chat_id: int, topic: int, table: Table) -> None:
        before, after = (await self.get(chat_id, topic)).player_ids, table.player_ids
        self._known[chat_id][topic] = table
        place = {"chat_id": chat_id, "topic": topic}
        live_cards = table.round.hand.cards if table.round else None
        await self._put(
            games, place | {"state": table, "live_cards": live_cards}, batch_for=chat_id
        )
        joined = (place | {"user_id": user_id} for user_id in after - before)
        await self._put(game_players, *joined, batch_for=chat_id)
        for user_id in before - after:
            self._db.write_later(chat_id, _UNLIST_PLAYER, place | {"user_id": user_id})

    async def delete_all(self, chat_id: int) -> None:
        self._known[chat_id] = {}
        for table in (games, game_players):
            await self._db.execute(delete(table).filter_by(chat_id=chat_id))

    async def that_mention(self, user_id: int) -> list[tuple[int, int]]:
        """Chat ids and topics."""
        rows = await self._db.execute(select(game_players).filter_by(user_id=user_id))
        return [(row.chat_id, row.topic) for row in rows]

    async def guard(self, hands: Collection[Cards], until: float) -> None:
        """Count these as in play until then, though they are on no table."""
        await self._put(guarded_hands, *({"cards": cards, "until": until} for cards in hands))

    async def is_any_in_play(self, hands: Collection[Cards], now: float) -> bool:
        """In any chat."""
        is_live = exists().where(games.c.live_cards.in_(hands))
        is_guarded = exists().where(guarded_hands.c.cards.in_(hands), guarded_hands.c.until > now)
        return bool(await self._db.scalar(select(is_live | is_guarded)))
