"""Where and when an event happens, inside its transaction."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from bot.game.calendar import local_time
from bot.game.chat import Chat
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.game.table import Table
from bot.play.dealing import Dealer
from bot.storage.store import Store

_HANDS_REMEMBERED = 50


@dataclass(slots=True)
class Context:
    store: Store
    chat: Chat
    topic: int
    now: float
    rng: Random
    dealer: Dealer

    async def table(self) -> Table:
        return await self.store.games.get(self.chat.id, self.topic)

    async def change_chat(self, **changes: Any) -> None:
        changed = replace(self.chat, **changes)
        if changed != self.chat:
            self.chat = changed
            await self.store.chats.save(changed)

    async def draw(self, order: Order) -> list[Hand]:
        """Hands that the chat has not had lately. Raises `NotReady`, so call it before writing."""
        hands = self.dealer.take(self.store, self.chat.id, order, self.chat.recent_hands)
        if not order.chosen:
            recent = (*self.chat.recent_hands, *(hand.cards for hand in hands))
            await self.change_chat(recent_hands=recent[-_HANDS_REMEMBERED:])
        return hands

    def day_at(self, at: float) -> date:
        """In the chat's time zone."""
        return local_time(at, self.chat.time_zone).date()
