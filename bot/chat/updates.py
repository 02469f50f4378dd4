"""An update from Telegram, as an event."""

from dataclasses import dataclass

import telegram
from telegram import InlineQuery, Update

from bot.chat import membership, upgrades
from bot.chat.calls import Call
from bot.chat.context import ChatContext, Services
from bot.chat.incoming import author_of, player_from, quoted_in, sender_id_of, topic_of
from bot.chat.messages import Answer, Toast
from bot.chat.request import Request
from bot.chat.views import notices
from bot.engine.events import Event
from bot.storage.store import Store


@dataclass(frozen=True, slots=True)
class Received(Event[Answer | None]):
    """With what had to be asked of Telegram first. `None` is "not known"."""

    services: Services
    update: Update
    call: Call | None
    at: float
    sender_is_admin: bool | None = None
    bot_is_admin: bool | None = None
    is_member: bool | None = None

    @property
    def key(self) -> str:
        return f"update:{self.update.update_id}"

    @property
    def chat_id(self) -> int:
        """An inline query names no chat, and belongs to its sender's private one."""
        chat = self.update.effective_chat
        return chat.id if chat else sender_id_of(self.update)

    async def apply(self, store: Store) -> Answer | None:
        update, press = self.update, self.update.callback_query
        topic = topic_of(press.message if press else update.message)
        context = await self.services.context(store, self.chat_id, topic)
        if update.inline_query:
            return await _on_inline(context, update.inline_query)
        if press and press.message is None:
            return Toast(press.id, context.language(notices.STALE_BUTTON))
        if self.call:
            request = await self._make(self.call, context)
            return Toast(press.id, request.toast, request.is_alert) if press else None
        if context.chat.id != self.chat_id:
            return None  # news of a group that has since been upgraded
        if update.my_chat_member:
            await membership.on_status(context, update.my_chat_member)
        elif update.message:
            await _on_notice(context, update.message)
        return None

    async def _make(self, call: Call, context: ChatContext) -> Request:
        update, message = self.update, self.update.message
        source = update.callback_query.message if update.callback_query else message
        assert source
        user = None if message and message.sender_chat else update.effective_user
        if user and (context.chat.is_private or not call.is_plain_text):
            await context.adopt_language_of(user)
        if self.bot_is_admin is not None:
            await context.change_chat(bot_is_admin=self.bot_is_admin)
        # Message ids do not survive a group's upgrade.
        is_same_chat, quoted = self.chat_id == context.chat.id, quoted_in(message)
        request = Request(
            context,
            sender_id_of(update),
            player_from(user) if user else None,
            self.sender_is_admin,
            # A date is in whole seconds, so the time of receipt is better while the two agree.
            at=min(self.at, message.date.timestamp() + 1) if message else self.at,
            message_id=source.message_id if is_same_chat else None,
            is_press=message is None,
            is_in_forum=bool(source.chat.is_forum),
            quoted_id=quoted.message_id if quoted and is_same_chat else None,
            quoted_player=author_of(quoted),
            is_member=self.is_member,
            language_code=user.language_code if user else None,
        )
        await call.make(request)
        return request


async def _on_inline(context: ChatContext, query: InlineQuery) -> Answer | None:
    for feature in context.services.features:
        if feature.on_inline:
            return await feature.on_inline(context, query)
    return None


async def _on_notice(context: ChatContext, message: telegram.Message) -> None:
    if message.migrate_to_chat_id:
        await upgrades.move(context, message.chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await upgrades.move(context, message.migrate_from_chat_id, message.chat_id)
    else:
        await membership.on_joined(context, message.chat, message.from_user)
