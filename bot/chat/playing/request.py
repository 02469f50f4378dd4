"""A message or a button press, and the ways to respond to it."""

from dataclasses import dataclass, replace

from bot.chat.allowance import JOBS
from bot.chat.outgoing.messages import Message
from bot.chat.playing.context import ChatContext
from bot.chat.views import notices
from bot.game.people import Player
from bot.text.language import Language
from bot.text.markup import displayed


@dataclass(slots=True)
class Request:
    context: ChatContext
    sender_id: int
    """A user's id, or that of the chat in whose name an anonymous sender speaks."""
    player: Player | None
    """`None` for an anonymous admin or a channel. Never for a press."""
    is_admin: bool | None
    """`None` if Telegram was not asked, or gave no answer."""
    at: float
    """When it was made. That can be long before `context.now`, after downtime."""
    message_id: int | None
    """The message typed, or the one whose button was pressed."""
    is_press: bool = False
    is_in_forum: bool = False
    quoted_id: int | None = None
    """The message that it replies to."""
    quoted_player: Player | None = None
    is_member: bool | None = None
    """Of the group that its route's `for_members_of` found. `None` if that is not known."""
    language_code: str | None = None
    """The sender's, as Telegram gives it."""
    own_language: Language | None = None
    may_complain: bool = True
    """False for a bare command that may be meant for another bot."""
    toast: str = ""
    is_alert: bool = False

    @property
    def language(self) -> Language:
        """For what answers the sender. What a whole group shares is in `context.language`."""
        return self.own_language or self.context.language

    async def find_language(self) -> None:
        """The one that they chose in private, or else Telegram's. The chat's is the last resort."""
        context, languages = self.context, self.context.services.languages
        if self.player and not context.chat.is_private:
            own = await context.store.chats.get(self.player.id)
            self.own_language = languages.find(own.language_for(self.language_code))

    @property
    def has_allowance(self) -> bool:
        context, spender = self.context, (self.context.chat.id, self.sender_id)
        allowances = context.services.allowances
        return context.chat.is_private or allowances.has_room(context.store, spender, self.at)

    def spend(self, messages: int = 1) -> bool:
        """Charge the sender for messages that they cause. False if they have caused too many."""
        context, has_allowance = self.context, self.has_allowance
        if has_allowance and not context.chat.is_private:
            spender = (context.chat.id, self.sender_id)
            context.services.allowances.spend(context.store, spender, self.at, messages)
        return has_allowance

    async def reply(self, message: Message, tag: int | None = None) -> None:
        if self.spend():
            if message.job and not self._spend_job():
                message = Message(self.language(notices.TOO_MUCH_WORK))
            is_quoting = not self.context.chat.is_private and message.reply_to is None
            await self.context.send(
                replace(message, reply_to=self.message_id) if is_quoting else message, tag
            )

    async def respond(self, message: Message) -> None:
        """As a toast after a press, which costs the chat nothing, and otherwise as a reply."""
        if self.is_press:
            self.toast = displayed(message.html)
        else:
            await self.reply(message)

    async def say(self, html: str) -> None:
        await self.respond(Message(html))

    async def tell(self, text: str, /, **values: object) -> None:
        """Translate and say."""
        await self.say(self.language(text, **values))

    async def show(self, message: Message) -> None:
        """A press rewrites the message that it was on. Only its latest rewrite is sent."""
        if not self.is_press:
            await self.reply(message)
        elif self.message_id is None:
            await self.tell(notices.STALE_BUTTON)
        elif message.job and not self._spend_job():
            await self.tell(notices.TOO_MUCH_WORK)
        elif self.is_admin or self.spend():
            await self.context.outbox.withdraw(self.context.chat.id, self.message_id)
            await self.context.send(replace(message, edits=self.message_id), tag=self.message_id)
        else:
            await self.tell(notices.SLOW_DOWN)

    def _spend_job(self) -> bool:
        context, spender = self.context, (JOBS, self.sender_id)
        if has_room := context.services.allowances.has_room(context.store, spender, self.at):
            context.services.allowances.spend(context.store, spender, self.at, 1)
        return has_room
