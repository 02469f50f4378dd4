"""A message or a button press, and the ways to respond to it."""

from dataclasses import dataclass, replace

import telegram
from telegram import User

from bot.game.players import Player
from bot.handlers.room import ChatContext
from bot.messages import Message
from bot.views import notices
from bot.views.markup import clean_name, plain


@dataclass(slots=True)
class Request:
    context: ChatContext
    sender_id: int
    """A user's id, or that of the chat in whose name an anonymous sender speaks."""
    player: Player | None
    """`None` for an anonymous admin or a channel. Never for a press."""
    is_admin: bool | None
    at: float
    """When it was made. That can be long before `context.now`, after downtime."""
    message: telegram.Message | None
    """What was typed. `None` for a press."""
    message_id: int | None
    """The message typed, or the one whose button was pressed."""
    is_in_forum: bool = False
    toast: str = ""
    is_alert: bool = False

    @property
    def is_press(self) -> bool:
        return self.message is None

    @property
    def quoted(self) -> telegram.Message | None:
        """What the message replies to. In a topic, all others reply to its opening."""
        quoted = self.message.reply_to_message if self.message else None
        return None if quoted is None or quoted.forum_topic_created else quoted

    @property
    def quoted_player(self) -> Player | None:
        quoted = self.quoted
        if quoted and quoted.from_user and not (quoted.sender_chat or quoted.from_user.is_bot):
            return player_from(quoted.from_user)
        return None

    @property
    def has_allowance(self) -> bool:
        chat, allowances = self.context.chat, self.context.services.allowances
        return chat.is_private or allowances.has_room(chat.id, self.sender_id, self.at)

    def spend(self, messages: int = 1) -> bool:
        """Charge the sender for messages that they cause. False if they have caused too many."""
        chat, has_allowance = self.context.chat, self.has_allowance
        if has_allowance and not chat.is_private:
            self.context.services.allowances.spend(chat.id, self.sender_id, self.at, messages)
        return has_allowance

    async def reply(self, message: Message) -> None:
        if self.spend():
            is_quoting = not self.context.chat.is_private and message.reply_to is None
            await self.context.send(
                replace(message, reply_to=self.message_id) if is_quoting else message
            )

    async def say(self, html: str) -> None:
        """As a toast after a press, which costs the chat nothing, and otherwise as a reply."""
        if self.is_press:
            self.toast = plain(html)
        else:
            await self.reply(Message(html))

    async def tell(self, notice: str, **values: object) -> None:
        await self.say(self.context.language(notice, **values))

    async def show(self, message: Message) -> None:
        """A press rewrites the message that it was on. Only its latest rewrite is sent."""
        if not self.is_press:
            await self.reply(message)
        elif self.message_id is None:
            await self.tell(notices.STALE_BUTTON)
        elif self.is_admin or self.spend():
            await self.context.store.outbox.withdraw(self.context.chat.id, self.message_id)
            await self.context.send(replace(message, edits=self.message_id), tag=self.message_id)
        else:
            await self.tell(notices.SLOW_DOWN)


def player_from(user: User) -> Player:
    return Player(user.id, clean_name(user.full_name))
