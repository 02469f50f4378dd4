"""Where an event happens: one chat and topic, inside the event's transaction."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from telegram import User

from bot.game.chat import Chat
from bot.game.table import Table
from bot.handlers.allowance import Allowances
from bot.messages import Message
from bot.storage.store import Store
from bot.views.language import Language, Languages

GAME_TIMER = "game"
SCHEDULE_TIMER = "schedule"
GREETING_TIMER = "greeting"


@dataclass(frozen=True, slots=True)
class Services:
    me: User
    languages: Languages
    rng: Random
    allowances: Allowances


@dataclass(slots=True)
class ChatContext:
    services: Services
    store: Store
    chat: Chat
    topic: int
    now: float
    is_silent: bool = False
    """Set where the bot can no longer speak, so that ending a game queues nothing."""

    @property
    def language(self) -> Language:
        return self.services.languages.closest(self.chat.language)

    @property
    def bot_name(self) -> str:
        return self.services.me.username or ""

    @property
    def hears_everything(self) -> bool:
        """Whether plain messages reach the bot, which privacy mode prevents."""
        is_privacy_off = bool(self.services.me.can_read_all_group_messages)
        return is_privacy_off or self.chat.is_private or self.chat.bot_is_admin

    async def change_chat(self, **changes: Any) -> None:
        changed = replace(self.chat, **changes)
        if changed != self.chat:
            self.chat = changed
            await self.store.chats.save(changed)

    async def adopt_language_of(self, user: User) -> None:
        if self.chat.language is None and not user.is_bot:
            language = self.services.languages.closest(user.language_code)
            await self.change_chat(language=language.code)

    async def table(self) -> Table:
        return await self.store.games.get(self.chat.id, self.topic)

    async def save_table(self, table: Table) -> None:
        await self.store.games.save(self.chat.id, self.topic, table)
        await self.store.timers.set(self.chat.id, self.topic, GAME_TIMER, table.due_at)

    async def send(self, message: Message, tag: int | None = None) -> None:
        if not self.is_silent:
            await self.store.outbox.add(self.chat.id, self.topic, message, self.now, tag)
