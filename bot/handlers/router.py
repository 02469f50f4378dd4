"""Takes each event from delivery to its handler."""

from collections.abc import Sequence

import telegram
from telegram import Bot, Chat, Update

from bot.clock import Clock
from bot.delivery.events import Event, Received, SendFailed, Sent, TimerDue
from bot.game.chat import GENERAL
from bot.handlers import membership, playing, schedule, sending, solving, upgrades
from bot.handlers.calls import Call, call_in
from bot.handlers.messages import topic_of
from bot.handlers.request import Request, player_from
from bot.handlers.rights import Rights
from bot.handlers.room import GAME_TIMER, GREETING_TIMER, SCHEDULE_TIMER, ChatContext, Services
from bot.handlers.routes import PLAIN_TEXT, Access
from bot.messages import Answer, Toast
from bot.storage.store import Store
from bot.views import notices

_TIMERS = {
    GAME_TIMER: playing.on_timer,
    SCHEDULE_TIMER: schedule.on_timer,
    GREETING_TIMER: membership.greet,
}


class Router:
    def __init__(self, bot: Bot, services: Services, clock: Clock) -> None:
        self._bot = bot
        self._clock = clock
        self._rights = Rights(bot, clock)
        self._services = services

    async def admit(self, update: Update) -> Received | None:
        now, chat = self._clock.now(), update.effective_chat
        if chat and chat.type == Chat.CHANNEL and not update.callback_query:
            return None
        call = call_in(update, self._bot.username)
        if call is None or chat is None:
            is_heeded = call or update.inline_query or update.my_chat_member
            return Received(update, now) if is_heeded or self._is_notice(update.message) else None
        if call.route.deals:
            return Received(
                update, now, bot_is_admin=await self._rights.news_of_own_rights(chat.id)
            )
        if call.route.access is Access.ANYONE:
            return Received(update, now)
        return Received(update, now, await self._rights.is_admin(chat.id, _sender_id(update)))

    async def handle(self, event: Event, store: Store) -> Sequence[Answer]:
        match event:
            case Received():
                return await self._on_update(event, store)
            case TimerDue(timer):
                context = await self._room(store, timer.chat_id, timer.topic)
                await _TIMERS[timer.purpose](context, timer.due_at)
            case Sent(queued) if sending.is_of_consequence(event):
                await sending.on_deal_sent(
                    await self._room(store, queued.chat_id, queued.topic), event
                )
            case SendFailed(queued) if sending.is_of_consequence(event):
                await sending.on_failure(
                    await self._room(store, queued.chat_id, queued.topic), event
                )
        return ()

    async def _on_update(self, event: Received, store: Store) -> Sequence[Answer]:
        update, query = event.update, event.update.callback_query
        context = await self._room(
            store,
            event.chat_id or _sender_id(update),
            topic_of(query.message if query else update.message),
        )
        if update.inline_query:
            return [await solving.answer_inline(context, update.inline_query)]
        if query and query.message is None:
            return [Toast(query.id, context.language(notices.STALE_BUTTON))]
        if call := call_in(update, self._bot.username):
            request = await _make(call, event, context)
            return [Toast(query.id, request.toast, request.is_alert)] if query else ()
        if context.chat.id != event.chat_id:
            return ()  # news of a group that has since been upgraded
        if update.my_chat_member:
            await membership.on_status(context, update.my_chat_member)
        elif update.message:
            await _on_notice(context, update.message)
        return ()

    async def _room(self, store: Store, chat_id: int, topic: int) -> ChatContext:
        chat = await store.chats.get(chat_id)
        if chat.moved_to:
            await store.lock_chats([chat.moved_to])
            return await self._room(store, chat.moved_to, GENERAL)
        return ChatContext(self._services, store, chat, topic, self._clock.now())

    def _is_notice(self, message: telegram.Message | None) -> bool:
        """Whether it tells of an upgrade, or of the bot's joining."""
        return message is not None and bool(
            message.migrate_to_chat_id
            or message.migrate_from_chat_id
            or message.group_chat_created
            or self._bot.bot in message.new_chat_members
        )


async def _make(call: Call, event: Received, context: ChatContext) -> Request:
    update, message = event.update, event.update.message
    user, chat = update.effective_user, update.effective_chat
    source = update.callback_query.message if update.callback_query else message
    assert chat
    assert source
    user = None if message and message.sender_chat else user
    if user and call.route is not PLAIN_TEXT:
        await context.adopt_language_of(user)
    if event.bot_is_admin is not None:
        await context.change_chat(bot_is_admin=event.bot_is_admin)
    request = Request(
        context,
        _sender_id(update),
        player_from(user) if user else None,
        event.sender_is_admin,
        # A date is in whole seconds, so the time of receipt is better while the two agree.
        at=min(event.at, message.date.timestamp() + 1) if message else event.at,
        message=message,
        message_id=source.message_id if chat.id == context.chat.id else None,
        is_in_forum=bool(chat.is_forum),
    )
    await call.make(request)
    return request


async def _on_notice(context: ChatContext, message: telegram.Message) -> None:
    if message.migrate_to_chat_id:
        await upgrades.move(context, message.chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await upgrades.move(context, message.migrate_from_chat_id, message.chat_id)
    else:
        await membership.on_joined(context, message.chat, message.from_user)


def _sender_id(update: Update) -> int:
    sender = (update.message and update.message.sender_chat) or update.effective_user
    assert sender
    return sender.id
