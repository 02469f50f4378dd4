"""An update from Telegram, as an event."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import telegram
from cachetools import LRUCache
from telegram import Bot, Chat, InlineQuery, MaybeInaccessibleMessage, Update

from bot import metrics
from bot.chat.feature import Access
from bot.chat.incoming import reading
from bot.chat.incoming.reading import Rights, channel_post_in, message_in, sender_id_of, thread_of
from bot.chat.outgoing.messages import Answer, Toast
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext, ChatServices
from bot.chat.playing.request import Request
from bot.chat.routing import presence
from bot.chat.routing.calls import Call, call_in
from bot.engine.engine import Duplicate
from bot.errors import DatabaseUnavailable
from bot.game.chat import Room
from bot.play.people import Membership, note_presence
from bot.storage.database import Store
from bot.text.language import load_languages
from bot.text.markup import clean_line

_log = logging.getLogger(__name__)

_MOST_CHANNEL_POSTS = 10_000


@dataclass(frozen=True, slots=True)
class Received:
    """An update, with what had to be asked of Telegram first. `None` is "not known"."""

    bot: ChatServices
    update: Update
    call: Call | None
    at: float
    sender_is_admin: bool | None = None
    bot_is_admin: bool | None = None
    membership: Membership | None = None
    is_comment: bool = False
    """It is known to be among the comments under a channel's post."""

    @property
    def chat_id(self) -> int:
        """An inline query names no chat, and belongs to its sender's private one."""
        chat = self.update.effective_chat
        return chat.id if chat else reading.sender_id_of(self.update)

    async def apply(self, store: Store) -> Answer | None:
        update, press = self.update, self.update.callback_query
        context = await self.bot.enter(self.bot.play.context(store), await self._room(store))
        if update.inline_query:
            return await _on_inline(context, update.inline_query)
        if press and not press.inline_message_id and reading.has_unknown_topic(press.message):
            return Toast(press.id, context.language(notices.STALE_BUTTON))
        if self.call:
            request = await self._make(self.call, context)
            return (
                Toast(press.id, request.toast, request.is_alert, request.opens) if press else None
            )
        if context.chat.id != self.chat_id:
            return None  # news of a group that has since been upgraded
        if update.my_chat_member:
            await presence.on_status(context, update.my_chat_member)
        elif update.chat_member:
            await presence.on_member(context, update.chat_member.new_chat_member)
        elif update.message:
            await _on_notice(context, update.message)
        return None

    async def _room(self, store: Store) -> Room:
        """Comments look like any other replies, unless their post was seen or they have a table."""
        message = reading.message_in(self.update)
        if root := reading.thread_of(message):
            comments = Room.under_post(self.chat_id, root)
            tables = await store.games.in_chat(self.chat_id)
            if self.is_comment or any(table.room == comments for table in tables):
                return comments
        return Room(self.chat_id, reading.topic_of(message))

    async def _make(self, call: Call, context: ChatContext) -> Request:
        update, message = self.update, self.update.message
        source = reading.message_in(update)
        press = update.callback_query
        user = None if message and message.sender_chat else update.effective_user
        if user and (context.chat.is_private or not call.is_plain_text):
            await context.adopt_language_of(user)
        if self.bot_is_admin is not None:
            await context.change_chat(bot_is_admin=self.bot_is_admin)
        if source and source.chat.title and not context.chat.is_private:
            await context.change_chat(title=clean_line(source.chat.title) or None)
        # Message ids do not survive a group's upgrade.
        is_same_chat, quoted = self.chat_id == context.chat.id, reading.quoted_in(message)
        await presence.on_heard(
            context,
            is_unaddressed=_is_unaddressed(call, message),
            is_command=not call.is_plain_text,
        )
        if message and user and not context.chat.is_private:
            await note_presence(context, context.chat.id, user.id, is_present=True)
        # A date is in whole seconds, so the time of receipt is better while the two agree.
        dated = message.date.timestamp() + 1 + context.chat.clock_lead if message else self.at
        at = min(self.at, dated)
        request = Request(
            context,
            reading.sender_id_of(update),
            reading.person_from(user, at) if user else None,
            self.sender_is_admin,
            at=at,
            message_id=source.message_id if source and is_same_chat else None,
            is_press=message is None,
            is_in_forum=bool(source and source.chat.is_forum),
            inline_id=press.inline_message_id if press else None,
            quoted_id=quoted.message_id if quoted and is_same_chat else None,
            quoted_person=reading.author_of(quoted),
            membership=self.membership,
            language_code=user.language_code if user else None,
        )
        await call.make(request)
        return request


def _is_unaddressed(call: Call, message: telegram.Message | None) -> bool:
    """Whether privacy mode would have kept it from the bot."""
    if message is None or not call.is_plain_text:
        return False
    return reading.quoted_in(message) is None and "@" not in (message.text or "")


async def _on_inline(context: ChatContext, query: InlineQuery) -> Answer | None:
    _ = load_languages().closest(context.profile.language_for(query.from_user.language_code))
    for feature in context.bot.features:
        if feature.on_inline and (answer := await feature.on_inline(context, query, _)):
            return answer
    return None


async def _on_notice(context: ChatContext, message: telegram.Message) -> None:
    if message.migrate_to_chat_id:
        await presence.move(context, message.chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await presence.move(context, message.migrate_from_chat_id, message.chat_id)
    elif message.left_chat_member:
        await note_presence(context, context.chat.id, message.left_chat_member.id, is_present=False)
    elif message.group_chat_created or context.bot.me in message.new_chat_members:
        await presence.on_joined(context, message.chat.type, message.from_user)
    for user in message.new_chat_members:
        await note_presence(context, context.chat.id, user.id, is_present=True)


class Router:
    def __init__(
        self, bot: Bot, services: ChatServices, answer: Callable[[Answer, int], None]
    ) -> None:
        self._bot = bot
        self._services = services
        self._answer = answer
        self.rights = Rights(bot, services.play.clock)
        self._channel_posts = LRUCache[tuple[int, int], bool](_MOST_CHANNEL_POSTS)

    async def receive(self, updates: Sequence[Update]) -> None:
        """When this returns, the updates may be confirmed. Raises `DatabaseUnavailable`."""
        admitted = await asyncio.gather(*map(self._admit, _without_superseded(updates)))
        submitted = [(event, self._submit(event)) for event in admitted if event]
        await asyncio.gather(*(self._finish(*each) for each in submitted))
        metrics.UPDATES.labels("ignored").inc(len(updates) - len(submitted))

    def _submit(self, event: Received) -> asyncio.Future[Answer | None]:
        key, user = f"update:{event.update.update_id}", event.update.effective_user
        engine = self._services.play.engine
        return engine.submit(event.apply, key, chat=event.chat_id, person=user and user.id)

    async def _finish(self, event: Received, outcome: asyncio.Future[Answer | None]) -> None:
        try:
            if answer := await outcome:
                self._answer(answer, event.chat_id)
        except Duplicate:
            metrics.UPDATES.labels("repeated").inc()
        except DatabaseUnavailable:
            raise
        except Exception:
            _log.exception("Dropped an event in chat %d", event.chat_id)
            metrics.UPDATES.labels("failed").inc()
        else:
            metrics.UPDATES.labels("handled").inc()

    async def _admit(self, update: Update) -> Received | None:
        try:
            return await self._event_for(update)
        except DatabaseUnavailable:
            raise
        except Exception:
            _log.exception("Dropped update %d", update.update_id)
            return None

    async def _event_for(self, update: Update) -> Received | None:
        """Rights are asked for here, since an event must not wait for the network."""
        services, chat = self._services, update.effective_chat
        if chat and chat.is_direct_messages:  # a channel's inbox, where its admins reply
            return None
        if chat and chat.type == Chat.CHANNEL and not update.callback_query:
            return None
        is_comment = self._is_comment(message_in(update))
        now = services.play.clock.now()
        call = call_in(update, services.features, self._bot.bot)
        sender_is_admin = bot_is_admin = membership = None
        if call and chat:
            sender_id = sender_id_of(update)
            membership = await self._membership(call, sender_id)
            if call.route.deals:
                bot_is_admin = await self.rights.refresh_own_rights(chat.id)
            elif call.route.is_for_admins and sender_id < 0:  # only an admin can check their taps
                bot_is_admin = await self.rights.is_admin(chat.id, self._bot.id)
            if call.route.access is not Access.ANYONE:
                sender_is_admin = await self.rights.is_admin(chat.id, sender_id)
        elif not (call or update.inline_query or _is_notice(update)):
            return None
        return Received(
            services, update, call, now, sender_is_admin, bot_is_admin, membership, is_comment
        )

    async def _membership(self, call: Call, user_id: int) -> Membership | None:
        if call.route.for_members_of is None:
            return None
        async with self._services.play.database.reading() as store:
            group_id = await call.route.for_members_of(store, str(call.argument), user_id)
        return await self.rights.membership(group_id, user_id) if group_id else None

    def _is_comment(self, message: MaybeInaccessibleMessage | None) -> bool:
        """A reply to a comment does not show the post, so posts are remembered."""
        if message and (post := channel_post_in(message)):
            self._channel_posts[message.chat.id, post] = True
        root = thread_of(message)
        return bool(message and root and self._channel_posts.get((message.chat.id, root)))


def _is_notice(update: Update) -> bool:
    """Whether it tells of an upgrade, or of anyone's joining or leaving."""
    if message := update.message:
        return bool(
            message.migrate_to_chat_id
            or message.migrate_from_chat_id
            or message.group_chat_created
            or message.left_chat_member
            or message.new_chat_members
        )
    return bool(update.my_chat_member or update.chat_member)


def _without_superseded(updates: Sequence[Update]) -> list[Update]:
    """Leave out all but each user's latest inline query, since each key typed makes one."""
    latest = {it.inline_query.from_user.id: it for it in updates if it.inline_query}
    return [
        it for it in updates if not it.inline_query or latest[it.inline_query.from_user.id] is it
    ]
