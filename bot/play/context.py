"""Where and when an event happens, inside its transaction."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from bot.game.calendar import local_time
from bot.game.chat import Chat
from bot.game.table import Table
from bot.storage.store import Store


@dataclass(slots=True)
class Context:
    store: Store
    chat: Chat
    topic: int
    now: float
    rng: Random

    async def table(self) -> Table:
        return await self.store.games.get(self.chat.id, self.topic)

    async def change_chat(self, **changes: Any) -> None:
        changed = replace(self.chat, **changes)
        if changed != self.chat:
            self.chat = changed
            await self.store.chats.save(changed)

    def day_at(self, at: float) -> date:
        """In the chat's time zone."""
        return local_time(at, self.chat.time_zone).date()
