"""Asking Telegram who is an admin or a member. This happens before the transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from cachetools import TTLCache
from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.clock import Clock
from bot.play.racing import Membership

ADMIN_STATUSES = (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
_TIMEOUT = 1  # every update that arrived with this one waits too
_OWN_RIGHTS_TRUSTED_FOR = 600
_MOST_CHATS = 100_000


class Rights:
    """It asks Telegram who is an admin or a member. `None` means no answer in time.

    A member's rights are never cached, so that a demotion holds from the next press.
    """

    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._asking: dict[tuple[int, int], asyncio.Task[bool | None]] = {}
        self._own_rights_known = TTLCache[int, bool](
            _MOST_CHATS, _OWN_RIGHTS_TRUSTED_FOR, clock.now
        )

    async def is_admin(self, chat_id: int, sender_id: int) -> bool | None:
        if sender_id == chat_id:  # a private chat, or an anonymous admin
            return True
        key = (chat_id, sender_id)
        if key not in self._asking:
            ask = self._is_linked_channel if sender_id < 0 else self._is_admin_member
            self._asking[key] = asyncio.create_task(_in_time(partial(ask, chat_id, sender_id)))
            self._asking[key].add_done_callback(lambda _: self._asking.pop(key))
        return await asyncio.shield(self._asking[key])

    async def membership(self, chat_id: int, user_id: int) -> Membership:
        try:
            async with asyncio.timeout(_TIMEOUT):
                member = await self._bot.get_chat_member(chat_id, user_id)
        except (BadRequest, Forbidden, ChatMigrated):  # asking again would not help
            return Membership.UNKNOWN
        except (TelegramError, TimeoutError):
            return Membership.UNANSWERED
        return Membership.MEMBER if is_present(member) else Membership.OUTSIDER

    async def refresh_own_rights(self, chat_id: int) -> bool | None:
        """Telegram reports each change, so this only makes up for a report that was missed."""
        hears_everything = chat_id > 0 or self._bot.can_read_all_group_messages
        if hears_everything or chat_id in self._own_rights_known:
            return None
        self._own_rights_known[chat_id] = True
        return await self.is_admin(chat_id, self._bot.id)

    async def _is_admin_member(self, chat_id: int, user_id: int) -> bool:
        return (await self._bot.get_chat_member(chat_id, user_id)).status in ADMIN_STATUSES

    async def _is_linked_channel(self, chat_id: int, channel_id: int) -> bool:
        return (await self._bot.get_chat(chat_id)).linked_chat_id == channel_id


async def _in_time(ask: Callable[[], Awaitable[bool]]) -> bool | None:
    try:
        async with asyncio.timeout(_TIMEOUT):
            return await ask()
    except (TelegramError, TimeoutError):
        return None


def is_present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
