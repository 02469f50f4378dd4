"""A context that can also speak in its chat."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from telegram import User

from bot.chat.allowance import Allowances
from bot.chat.messages import Message
from bot.chat.outbox import Outbox
from bot.clock import Clock
from bot.game.chat import GENERAL
from bot.game.players import is_guest
from bot.language import Language, Languages
from bot.play.context import Context
from bot.play.dealing import Dealer, NotReady
from bot.storage.store import Store
from bot.storage.timers import Timer

if TYPE_CHECKING:  # features declare handlers that take a context
    from bot.chat.feature import Features


@dataclass(frozen=True, slots=True)
class Services:
    """What outlives an event."""

    me: User
    features: "Features"
    languages: Languages
    clock: Clock
    rng: Random
    allowances: Allowances
    wake_sender: Callable[[], None]
    dealer: Dealer
    fire_when_ready: Callable[[Timer, NotReady], None]
    web_url: str | None = None
    """The card table's public address."""

    def link(self, code: str) -> str:
        """It opens the private chat with the bot, and sends `/start` with the code."""
        return f"https://t.me/{self.me.username}?start={code}"

    def link_to_game(self, code: str) -> str:
        """Straight to the card table, if Telegram knows it as the bot's Main Mini App."""
        if self.web_url and self.me.has_main_web_app:
            return f"https://t.me/{self.me.username}?startapp={code}"
        return self.link(code)

    async def context(self, store: Store, chat_id: int, topic: int = GENERAL) -> "ChatContext":
        """For a group that has been upgraded, that of the supergroup."""
        chat = await store.chats.get(chat_id)
        if chat.moved_to:
            return await self.context(store, chat.moved_to)
        return ChatContext(store, chat, topic, self.clock.now(), self.rng, self.dealer, self)


@dataclass(slots=True)
class ChatContext(Context):
    services: Services
    is_silent: bool = False
    """Set where the bot can no longer speak, so that ending a game queues nothing."""

    @property
    def language(self) -> Language:
        return self.services.languages.closest(self.chat.language)

    @property
    def outbox(self) -> Outbox:
        return Outbox(self.store.transaction)

    @property
    def hears_everything(self) -> bool:
        """Whether plain messages reach the bot, which privacy mode prevents."""
        is_switched_off = bool(self.services.me.can_read_all_group_messages)
        is_privacy_off = is_switched_off and not self.chat.is_in_privacy_mode
        return is_privacy_off or self.chat.is_private or self.chat.bot_is_admin

    async def adopt_language_of(self, user: User) -> None:
        if self.chat.language is None and not user.is_bot:
            language = self.services.languages.closest(user.language_code)
            await self.change_chat(language=language.code)

    async def send(self, message: Message, tag: int | None = None) -> None:
        if not (self.is_silent or is_guest(self.chat.id)):
            await self.outbox.add(self.chat.id, self.topic, message, self.now, tag)
            self.store.after_commit(self.services.wake_sender)
