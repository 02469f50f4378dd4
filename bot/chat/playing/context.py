"""A context of play that is in one room, and can speak there."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from telegram import User

from bot.chat.feature import ChatFeatures
from bot.chat.menus import Menus
from bot.chat.outgoing.messages import Again, Kind, Message
from bot.chat.outgoing.outbox import Outbox
from bot.chat.views import Reader
from bot.engine.rates import RateLimit
from bot.game.chat import Chat, Room
from bot.game.people import Profile
from bot.game.table import Table
from bot.play.context import Context, NotReady, Services
from bot.play.links import Links
from bot.storage.events import Timer
from bot.text.language import Language, load_languages


@dataclass(frozen=True, slots=True)
class ChatServices:
    """These are the parts of the chat that outlive an event."""

    play: Services
    me: User
    links: Links
    features: ChatFeatures
    messages: RateLimit
    """How many messages a member's commands may cause in a group."""
    jobs: RateLimit
    """How much slow work a sender may ask for, in all chats together."""
    wake_sender: Callable[[], None]
    menus: Menus
    fire_when_ready: Callable[[Timer, NotReady], None]

    async def enter(self, context: Context, room: Room) -> "ChatContext":
        """Give the context a room. A group that has been upgraded leads to its supergroup."""
        store, now, is_silent = context.store, context.now, context.is_silent
        chat = await store.chats.get(room.chat_id)
        if chat.moved_to:
            return await self.enter(context, Room(chat.moved_to))
        profile = await store.profiles.get(chat.id)
        return ChatContext(
            store, self.play, now, is_silent, bot=self, room=room, chat=chat, profile=profile
        )


@dataclass(slots=True, kw_only=True)
class ChatContext(Context):
    bot: ChatServices
    room: Room
    chat: Chat
    """The chat and its profile are as this context last read or changed them."""
    profile: Profile

    @property
    def language(self) -> Language:
        return load_languages().closest(self.profile.language)

    @property
    def reader(self) -> Reader:
        return Reader(self.language, self.profile.time_zone, self.now, self.bot.links)

    @property
    def outbox(self) -> Outbox:
        return Outbox(self.store)

    @property
    def hears_everything(self) -> bool:
        """Whether plain messages reach the bot, which privacy mode prevents."""
        is_switched_off = bool(self.bot.me.can_read_all_group_messages)
        is_privacy_off = is_switched_off and not self.chat.is_in_privacy_mode
        return is_privacy_off or self.chat.is_private or self.chat.bot_is_admin

    def in_topic(self, topic: int) -> Self:
        return replace(self, room=Room(self.chat.id, topic))

    async def table(self) -> Table:
        return await self.store.games.get(self.room)

    async def change_chat(self, **changes: Any) -> None:
        self.chat = await self.store.chats.change(self.chat.id, **changes)

    async def change_profile(self, **changes: Any) -> None:
        self.profile = await self.store.profiles.change(self.chat.id, **changes)

    async def adopt_language_of(self, user: User) -> None:
        """A group takes its first user's language, and a private chat follows its player's."""
        code = load_languages().closest(user.language_code).code
        if user.is_bot:
            return
        if not self.chat.is_private:
            await self.change_profile(language=self.profile.language or code)
            return
        if user.language_code and not self.profile.is_language_chosen:  # some updates have none
            await self.set_language(code, is_chosen=False)
        self.store.after_commit(
            partial(self.bot.menus.check_own, self.chat.id, self._menu_language)
        )

    async def set_language(self, code: str, *, is_chosen: bool) -> None:
        """Telegram picks a menu by its user's two-letter code, so other cases need their own."""
        before = self._menu_language
        await self.change_profile(language=code, is_language_chosen=is_chosen)
        if self.chat.is_private and (after := self._menu_language) != before:
            self.store.after_commit(partial(self.bot.menus.set_own, self.chat.id, after))

    @property
    def _menu_language(self) -> Language | None:
        language = self.language
        is_telegrams = load_languages().find(language.locale.language) is language
        return language if self.profile.is_language_chosen or not is_telegrams else None

    async def send(self, message: Message, tag: int | None = None) -> None:
        """Queue a message for this room. Until it is sent, it can be withdrawn by its tag."""
        for button in (button for row in message.keyboard for button in row):
            if message.kind is Kind.RESULT and Again.read(button.data or ""):
                await self.change_chat(last_game=button.data)
        if not self.is_silent:
            self.outbox.add(self.room, message, self.now, tag)
            self.store.after_commit(self.bot.wake_sender)
