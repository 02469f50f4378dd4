"""A context that can also speak in its chat."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from telegram import User

from bot.chat.allowance import Allowances
from bot.chat.outgoing.buttons import Again
from bot.chat.outgoing.messages import Kind, Message
from bot.chat.outgoing.outbox import Outbox
from bot.clock import Clock
from bot.game.chat import GENERAL
from bot.game.people import is_guest
from bot.play.context import Context
from bot.play.dealing import Dealer, NotReady
from bot.storage.store import Store
from bot.storage.timers import Timer
from bot.text.language import Language, Languages

if TYPE_CHECKING:  # features declare handlers that take a context
    from bot.chat.playing.feature import Features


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
    set_own_menu: Callable[[int, Language | None], None]
    """For a private chat. With no language, it goes back to the shared menus."""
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
        """A group takes that of its first user, and a private chat follows its player's."""
        chat, code = self.chat, self.services.languages.closest(user.language_code).code
        if user.is_bot:
            return
        if not chat.is_private:
            await self.change_chat(language=chat.language or code)
        elif chat.keeps_language(user.language_code):
            await self.change_chat(is_language_chosen=True)
        elif user.language_code:  # which some updates lack
            await self.set_language(code, is_chosen=False)

    async def set_language(self, code: str, *, is_chosen: bool) -> None:
        """Telegram picks a menu by its user's two-letter code, so other cases need their own."""
        before = self._menu_language
        await self.change_chat(language=code, is_language_chosen=is_chosen)
        if self.chat.is_private and (after := self._menu_language) != before:
            self.store.after_commit(partial(self.services.set_own_menu, self.chat.id, after))

    @property
    def _menu_language(self) -> Language | None:
        language, languages = self.language, self.services.languages
        is_telegrams = languages.find(language.locale.language) is language
        return language if self.chat.is_language_chosen or not is_telegrams else None

    async def send(self, message: Message, tag: int | None = None) -> None:
        for button in (button for row in message.keyboard for button in row):
            if message.kind is Kind.RESULT and Again.read(button.data or ""):
                await self.change_chat(last_game=button.data)
        if not (self.is_silent or is_guest(self.chat.id)):
            await self.outbox.add(self.chat.id, self.topic, message, self.now, tag)
            self.store.after_commit(self.services.wake_sender)
