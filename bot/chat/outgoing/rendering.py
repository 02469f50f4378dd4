"""Doing jobs before their messages take a place in the sender."""

import asyncio
from collections.abc import Callable
from weakref import WeakValueDictionary

from bot.chat.loading import loaded
from bot.chat.outgoing.messages import Message, Rendered
from bot.chat.workshop import Workshop
from bot.storage.database import Database
from bot.text.language import Languages


class Renderer:
    """Chats take turns at one job at a time. The game's jobs wait for none of theirs."""

    def __init__(self, languages: Languages, database: Database) -> None:
        self._database = database
        self._for_game = Workshop(languages)
        self._for_replies = Workshop(languages)
        self._turn = asyncio.Lock()
        self._chats = WeakValueDictionary[int, asyncio.Lock]()

    async def at_once(self, message: Message) -> Rendered:
        return await message.render(self._for_game)

    async def in_turn(
        self, message: Message, chat_id: int, is_wanted: Callable[[], bool]
    ) -> Rendered | None:
        """`None` if it is no longer wanted when its turn comes."""
        if message.job is None or message.kind.is_game:
            return await self.at_once(message)
        async with self._chats.setdefault(chat_id, asyncio.Lock()), self._turn:
            if not is_wanted():
                return None
            return await (await loaded(message, self._database)).render(self._for_replies)
