"""Taking updates to the engine. Ordinary chat is dropped here, before the database is touched."""

import asyncio
import logging
from collections.abc import Callable, Sequence

from cachetools import LRUCache
from telegram import Bot, Chat, MaybeInaccessibleMessage, Update

from bot import metrics
from bot.chat.feature import Access
from bot.chat.incoming.reading import channel_post_in, message_in, sender_id_of, thread_of
from bot.chat.incoming.rights import Rights
from bot.chat.outgoing.messages import Answer
from bot.chat.playing.context import ChatServices
from bot.chat.routing.calls import Call, call_in
from bot.chat.routing.updates import Received
from bot.engine.engine import Duplicate
from bot.errors import DatabaseUnavailable
from bot.play.racing import Membership

_log = logging.getLogger(__name__)

_MOST_CHANNEL_POSTS = 10_000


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
