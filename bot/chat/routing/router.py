"""Turning each update from Telegram into an event, and answering it after the commit."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cachetools import LRUCache
from telegram import Bot, Chat, InlineQuery, Message, Update

from bot import metrics
from bot.chat.feature import Access
from bot.chat.incoming import reading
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


@dataclass(slots=True)
class Received:
    """This is an update, with what Telegram was asked about it. `None` stands for "not known"."""

    bot: ChatServices
    update: Update
    call: Call | None
    at: float
    is_comment: bool
    """Whether it is known to be among the comments under a channel's post."""
    sender_is_admin: bool | None = None
    bot_is_admin: bool | None = None
    membership: Membership | None = None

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
            request = await self._request(self.call, context)
            await self.call.make(request)
            if press:
                return Toast(press.id, request.toast, request.is_alert, request.opens)
        elif context.chat.id == self.chat_id:  # or it is news of a group since upgraded
            await presence.on_notice(context, update)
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

    async def _request(self, call: Call, context: ChatContext) -> Request:
        """Store what the update shows about its chat, and build its request."""
        update, message, press = self.update, self.update.message, self.update.callback_query
        source = reading.message_in(update)
        quoted = reading.quoted_in(message)
        user = None if message and message.sender_chat else update.effective_user
        if user and (context.chat.is_private or not call.is_plain_text):
            await context.adopt_language_of(user)
        if self.bot_is_admin is not None:
            await context.change_chat(bot_is_admin=self.bot_is_admin)
        if source and source.chat.title and not context.chat.is_private:
            await context.change_chat(title=clean_line(source.chat.title) or None)
        # Privacy mode would have kept such a message from the bot.
        is_unaddressed = bool(message and not quoted and "@" not in (message.text or ""))
        await presence.on_heard(
            context,
            is_unaddressed=call.is_plain_text and is_unaddressed,
            is_command=not call.is_plain_text,
        )
        if message and user and not context.chat.is_private:
            await note_presence(context, context.chat.id, user.id, is_present=True)
        # A date is in whole seconds, so the time of receipt is better while the two agree.
        dated = message.date.timestamp() + 1 + context.chat.clock_lead if message else self.at
        at = min(self.at, dated)
        is_same_chat = self.chat_id == context.chat.id  # message ids do not survive an upgrade
        return Request(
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


async def _on_inline(context: ChatContext, query: InlineQuery) -> Answer | None:
    _ = load_languages().closest(context.profile.language_for(query.from_user.language_code))
    for feature in context.bot.features:
        if feature.on_inline and (answer := await feature.on_inline(context, query, _)):
            return answer
    return None


class Router:
    """The router drops ordinary chat, asks Telegram about rights, and submits what is left."""

    def __init__(
        self, bot: Bot, services: ChatServices, answer: Callable[[Answer, int], None]
    ) -> None:
        self._services = services
        self._answer = answer
        self.rights = reading.Rights(bot, services.play.clock)
        self._channel_posts = LRUCache[tuple[int, int], bool](_MOST_CHANNEL_POSTS)

    async def receive(self, updates: Sequence[Update]) -> None:
        """When this returns, the updates may be confirmed. Raises `DatabaseUnavailable`."""
        admitted = await asyncio.gather(*map(self._admit, _without_superseded(updates)))
        events = [event for event in admitted if event]
        await asyncio.gather(*map(self._handle, events))  # its tasks start in this order
        metrics.UPDATES.labels("ignored").inc(len(updates) - len(events))

    async def _handle(self, event: Received) -> None:
        engine, user = self._services.play.engine, event.update.effective_user
        key = f"update:{event.update.update_id}"
        try:
            outcome = engine.submit(event.apply, key, chat=event.chat_id, person=user and user.id)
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
        """Return the update's event, or `None` if the update is none of the bot's business."""
        services, chat = self._services, update.effective_chat
        if chat and chat.is_direct_messages:  # a channel's inbox, where its admins reply
            return None
        if chat and chat.type == Chat.CHANNEL and not update.callback_query:
            return None
        try:
            call = call_in(update, services.features, services.me)
            now = services.play.clock.now()
            event = Received(services, update, call, now, self._is_comment(update))
            if call and chat:
                await self._ask_about(event, call, chat.id)
        except DatabaseUnavailable:
            raise
        except Exception:
            _log.exception("Dropped update %d", update.update_id)
            return None
        return event if call or update.inline_query or presence.is_notice(update) else None

    async def _ask_about(self, event: Received, call: Call, chat_id: int) -> None:
        """Rights are asked for before the event runs, since it must not wait for the network."""
        route = call.route
        sender_id = reading.sender_id_of(event.update)
        if route.for_members_of:
            async with self._services.play.database.reading() as store:
                group_id = await route.for_members_of(store, str(call.argument), sender_id)
            if group_id:
                event.membership = await self.rights.membership(group_id, sender_id)
        if route.deals:
            event.bot_is_admin = await self.rights.refresh_own_rights(chat_id)
        elif route.is_for_admins and sender_id < 0:  # only an admin bot can check anonymous taps
            event.bot_is_admin = await self.rights.is_admin(chat_id, self._services.me.id)
        if route.access is not Access.ANYONE:
            event.sender_is_admin = await self.rights.is_admin(chat_id, sender_id)

    def _is_comment(self, update: Update) -> bool:
        """A reply to a comment does not show the channel's post, so posts are remembered."""
        message = reading.message_in(update)
        if not isinstance(message, Message):
            return False
        for post in (message, message.reply_to_message):
            if post and post.is_automatic_forward:
                self._channel_posts[message.chat_id, post.message_id] = True
        root = reading.thread_of(message)
        return bool(root and self._channel_posts.get((message.chat_id, root)))


def _without_superseded(updates: Sequence[Update]) -> list[Update]:
    """Leave out all but each user's latest inline query, since each key typed makes one."""
    queries = (update.inline_query for update in updates if update.inline_query)
    latest = {query.from_user.id: query for query in queries}
    return [
        update
        for update in updates
        if not (query := update.inline_query) or latest[query.from_user.id] is query
    ]
