"""Chats, each read at most once in a transaction."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, select

from bot.game.chat import Chat
from bot.storage.queries import Queries, as_row
from bot.storage.schema import chats
from bot.storage.transaction import Transaction

_CHATS = select(chats).where(chats.c.id.in_(bindparam("ids")))


class Chats(Queries):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._known: dict[int, Chat] = {}

    async def read_ahead(self, chat_ids: Collection[int]) -> None:
        """Read these chats in one statement, for `get` to find."""
        if ids := [id_ for id_ in chat_ids if id_ not in self._known]:
            rows = await self._db.execute(_CHATS, {"ids": ids}, owners=ids)
            found = {row.id: Chat(**row._asdict()) for row in await self._readable(chats, rows)}
            self._known |= {id_: found.get(id_) or Chat(id_) for id_ in ids}

    async def get(self, chat_id: int) -> Chat:
        """One that is not stored has the default settings."""
        await self.read_ahead([chat_id])
        return self._known[chat_id]

    async def save(self, chat: Chat) -> None:
        self._known[chat.id] = chat
        await self._put(chats, as_row(chat), batch_for=chat.id)

    async def delete(self, chat_id: int) -> None:
        self._known[chat_id] = Chat(chat_id)
        await self._db.execute(delete(chats).filter_by(id=chat_id))
