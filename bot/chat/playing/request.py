"""A message or a button press, and the ways to respond to it."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.outgoing.messages import Keyboard, Kind, Message, Toast
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.engine.rates import RateLimit
from bot.game.people import Person
from bot.play.people import Membership
from bot.play.refusals import Cause, Refused, our_fault
from bot.text.language import Language, load_languages
from bot.text.markup import displayed
from bot.text.refusals import explain


class RefusedWithButtons(Refused):
    """This refusal offers buttons to tap instead."""

    def __init__(
        self, text: str, keyboard: Keyboard, reply_to: int | None = None, /, **values: object
    ) -> None:
        super().__init__(text, **values)
        self.offer = Message(keyboard=keyboard, reply_to=reply_to)


@dataclass(slots=True)
class Request:
    """A handler gets one of these. The router reads its answer to a press afterwards."""

    context: ChatContext
    sender_id: int
    """A user's id, or that of the chat in whose name an anonymous sender speaks."""
    person: Person | None
    """The sender, or `None` for an anonymous admin or a channel. A press always has one."""
    is_admin: bool | None
    """Whether the sender is an admin, or `None` if Telegram was not asked or gave no answer."""
    at: float
    """When it was made. That can be long before `context.now`, after downtime."""
    message_id: int | None
    """The message typed, or the one whose button was pressed."""
    is_press: bool = False
    is_in_forum: bool = False
    quoted_id: int | None = None
    """The message that it replies to."""
    quoted_person: Person | None = None
    membership: Membership | None = None
    """Whether the sender is in the group that its route's `for_members_of` found."""
    language_code: str | None = None
    """The sender's language, as Telegram gives it."""
    own_language: Language | None = None
    may_complain: bool = True
    """It is false for a bare command that may be meant for another bot."""
    is_addressed: bool = False
    """Whether the message is in private, or names the bot, or replies to it."""
    toast: str = ""
    is_alert: bool = False
    opens: str | None = None
    """A link to the bot, with which a press is answered."""
    inline_id: str | None = None
    """The message pressed, if it came by inline mode. The context is then their private chat."""

    @property
    def language(self) -> Language:
        """The language for answering the sender. What a group shares is in `context.language`."""
        return self.own_language or self.context.language

    @property
    def in_private(self) -> Person | None:
        """The sender, if this is their private chat."""
        return self.person if self.context.chat.is_private else None

    def require_right_topic(self) -> None:
        """Refuse to start a game outside the one topic that a forum has chosen for games."""
        if self.is_in_forum and self.context.chat.only_topic not in (None, self.context.room.topic):
            raise Refused("This group plays in another topic.")

    async def find_language(self) -> None:
        """Load the sender's language: their choice, or else Telegram's, or else the chat's."""
        if self.person and not self.in_private:
            own = await self.context.store.profiles.get(self.person.id)
            self.own_language = load_languages().find(own.language_for(self.language_code))

    @property
    def has_allowance(self) -> bool:
        """Whether the sender may still cause messages in this chat."""
        chat, messages = self.context.chat, self.context.bot.messages
        return chat.is_private or messages.room((chat.id, self.sender_id), self.at) > 0

    @property
    def may_start_a_job(self) -> bool:
        return self.context.bot.jobs.room(self.sender_id, self.at) > 0

    def spend(self, messages: int = 1) -> bool:
        """Charge the sender for messages that they cause, unless they have caused too many."""
        chat, limit = self.context.chat, self.context.bot.messages
        return chat.is_private or self._spend(limit, (chat.id, self.sender_id), messages)

    async def reply(self, message: Message, tag: int | None = None) -> None:
        if self.spend():
            message = self._paid_for(message)
            is_quoting = not self.context.chat.is_private and message.reply_to is None
            await self.context.send(
                replace(message, reply_to=self.message_id) if is_quoting else message, tag
            )

    async def react(self, emoji: str, kind: Kind) -> None:
        """A reaction has a quota of its own, and so is not charged to the sender."""
        if self.message_id:
            reaction = Message(kind=kind, reaction=emoji, reply_to=self.message_id)
            await self.context.send(replace(reaction, answered_at=self.at))

    async def respond(self, message: Message) -> None:
        """A press gets a toast, which costs the chat nothing. Anything else gets a reply.

        A press in private gets a reply too, if a toast would cut the answer short.
        """
        toast = displayed(message.html) if self.is_press else ""
        is_too_long = self.in_private and not self.inline_id and Toast.fitted(toast) != toast
        if self.is_press and not is_too_long:
            self.toast = toast
        else:
            await self.reply(message)

    async def say(self, html: str) -> None:
        await self.respond(Message(html))

    async def tell(self, text: str, /, **values: object) -> None:
        """Translate and say."""
        await self.say(self.language(text, **values))

    async def explain(self, refused: Refused, example: str) -> None:
        if self.may_complain or refused.cause is not Cause.MISREAD:
            await self.find_language()
            offer = refused.offer if isinstance(refused, RefusedWithButtons) else Message()
            await self.respond(replace(offer, html=explain(self.language, refused, example)))

    async def show(self, message: Message) -> None:
        """A press rewrites the message that it was on. Only its latest rewrite is sent."""
        if not self.is_press:
            await self.reply(message)
        elif self.message_id is None:
            await self.tell(notices.STALE_BUTTON)
        elif self.is_admin or self.spend():
            message = self._paid_for(message)
            self.context.outbox.withdraw(self.context.chat.id, self.message_id)
            await self.context.send(replace(message, edits=self.message_id), tag=self.message_id)
        else:  # not a refusal, since what the press has done must stand
            await self.tell(notices.SLOW_DOWN)

    def _paid_for(self, message: Message) -> Message:
        """A job is charged to the sender, who is told if it fails."""
        if message.job is None:
            return message
        if not self._spend(self.context.bot.jobs, self.sender_id, 1):
            raise Refused("That's a lot to work out at once. Ask me again in a minute.")
        return replace(message, apology=explain(self.language, our_fault()))

    def _spend(self, limit: RateLimit, key: Hashable, cost: int) -> bool:
        if has_room := limit.room(key, self.at) > 0:
            limit.spend(key, cost, self.at)
            self.context.store.after_rollback(partial(limit.refund, key, cost))
        return has_room
