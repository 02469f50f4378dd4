"""Chats, and the games in them."""

from collections.abc import Collection

from sqlalchemy import Text, bindparam, cast, false, or_, select

from bot.game.chat import Chat
from bot.game.hand import Cards
from bot.game.table import Table
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import chats, games

_CHAT = select(chats).where(matching(chats, "id"))
_TABLE = select(games.c.state).where(matching(games, "chat_id", "topic"))
_CHATS = select(chats).where(chats.c.id.in_(bindparam("ids")))
_TABLES = select(games).where(games.c.chat_id.in_(bindparam("ids")))


class Chats(Queries):
    async def read_ahead(self, ids: Collection[int]) -> None:
        """Read these chats and their games in two statements, for `get` to find."""
        rows = await self._db.execute(_CHATS, {"ids": list(ids)}, owners=ids)
        found = {row.id: Chat(**row._asdict()) for row in rows}
        self._db.read_ahead = {id_: (found.get(id_) or Chat(id_), {}) for id_ in ids}
        for row in await self._db.execute(_TABLES, {"ids": list(ids)}, owners=ids):
            _, tables = self._db.read_ahead[row.chat_id]
            tables[row.topic] = row.state

    async def get(self, chat_id: int) -> Chat:
        if ahead := self._db.read_ahead.get(chat_id):
            return ahead[0]
        row = (await self._db.execute(_CHAT, {"id": chat_id}, owners=[chat_id])).first()
        return Chat(**row._asdict()) if row else Chat(chat_id)

    async def save(self, chat: Chat) -> None:
        await self._put(chats, as_row(chat))


class Games(Queries):
    async def get(self, chat_id: int, topic: int) -> Table:
        if ahead := self._db.read_ahead.get(chat_id):
            return ahead[1].get(topic) or Table()
        key = {"chat_id": chat_id, "topic": topic}
        return (await self._db.execute(_TABLE, key, owners=[chat_id])).scalar() or Table()

    async def save(self, chat_id: int, topic: int, table: Table) -> None:
        await self._put(games, {"chat_id": chat_id, "topic": topic, "state": table})

    async def in_chat(self, chat_id: int) -> dict[int, Table]:
        """By topic."""
        query = select(games.c.topic, games.c.state).where(games.c.chat_id == chat_id)
        return {row.topic: row.state for row in await self._db.execute(query)}

    async def any_live(self, hands: Collection[Cards]) -> bool:
        """In any chat. A text search finds the few games that are worth reading."""
        texts = (f'"cards":[{",".join(map(str, hand))}]' for hand in hands)
        mentions = or_(false(), *map(cast(games.c.state, Text).contains, texts))
        tables = (await self._db.execute(select(games.c.state).where(mentions))).scalars()
        return any(table.round and table.round.cards in hands for table in tables)

    async def that_may_mention(self, user_id: int) -> list[tuple[int, int]]:
        """Chat ids and topics. A text search, since players are not indexed inside a game."""
        mentions = cast(games.c.state, Text).contains(str(user_id))
        rows = await self._db.execute(select(games.c.chat_id, games.c.topic).where(mentions))
        return [(row.chat_id, row.topic) for row in rows]
