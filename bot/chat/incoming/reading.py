"""Learning about an update before its transaction: what it says, and its sender's rights."""

import asyncio
import re
from typing import NamedTuple
from unicodedata import normalize

import telegram
from cachetools import TTLCache
from telegram import (
    Bot,
    Chat,
    ChatMember,
    ChatMemberRestricted,
    MaybeInaccessibleMessage,
    MessageEntity,
    Update,
    User,
)
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.clock import Clock
from bot.game.chat import GENERAL
from bot.game.people import Person
from bot.play.people import Membership
from bot.text.markup import clean_name
from solver import Level

# Telegram's own entities miss `/24点` and `／24`, and misread `/solve3388`.
_COMMAND = re.compile(
    rf"\s*[/／](?P<name>(?:24|２４)(?=\W|$|{'|'.join(Level)})|[a-z_]+)点?"
    r"(?:\w*@(?P<bot>\w+))?(?P<argument>.*)",
    re.ASCII | re.IGNORECASE | re.DOTALL,
)
_OPERANDS_MEET = re.compile(r"[\d)][\d(]")

ADMIN_STATUSES = (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
_TIMEOUT = 1  # every update that arrived with this one waits too
_OWN_RIGHTS_TRUSTED_FOR = 600
_MOST_CHATS = 100_000


class Invocation(NamedTuple):
    name: str
    argument: str
    bot_name: str | None


def is_first_hand(message: telegram.Message) -> bool:
    """Whether a person typed it here and now, perhaps anonymously."""
    is_person = message.sender_chat or (message.from_user and not message.from_user.is_bot)
    return bool(is_person) and not (message.forward_origin or message.via_bot)


def typed_text(message: telegram.Message) -> str:
    """Clients turn `2**3+4**2` into `23+42` with a bold middle, so the stars are put back."""
    text = message.text or ""
    for entity in reversed(message.entities if text.isascii() else ()):
        start, end = entity.offset, entity.offset + entity.length
        splits_operands = start and all(_OPERANDS_MEET.match(text, at - 1) for at in (start, end))
        if entity.type == MessageEntity.BOLD and splits_operands:
            text = f"{text[:start]}**{text[start:end]}**{text[end:]}"
    return text


def invocation_in(text: str) -> Invocation | None:
    found = _COMMAND.match(text)
    if found is None:
        return None
    return Invocation(
        normalize("NFKC", found["name"]).lower(), found["argument"].strip(), found["bot"]
    )


def usernames_of(bot: User) -> list[str]:
    """Return the bot's usernames, of which it may have several, in lower case."""
    names = (bot.username, *bot.api_kwargs.get("active_usernames", ()))
    return [name.lower() for name in names if name]


def topic_of(message: MaybeInaccessibleMessage | None) -> int:
    """An ordinary reply thread has a thread id too, but is no topic."""
    if isinstance(message, telegram.Message) and message.is_topic_message:
        return message.message_thread_id or GENERAL
    return GENERAL


def thread_of(message: MaybeInaccessibleMessage | None) -> int | None:
    """Return the id of the message at the root of this one's reply thread, outside a forum."""
    if not isinstance(message, telegram.Message) or message.chat.is_forum:
        return None
    return None if message.is_topic_message else message.message_thread_id


def has_unknown_topic(message: MaybeInaccessibleMessage | None) -> bool:
    """When a pressed message is no longer accessible, Telegram names its chat but not its topic."""
    if message is None:
        return True
    has_topics = message.chat.type == Chat.SUPERGROUP or bool(message.chat.is_forum)
    return has_topics and not message.is_accessible


def message_in(update: Update) -> MaybeInaccessibleMessage | None:
    """Return the message that was typed, or the one whose button was pressed."""
    return update.callback_query.message if update.callback_query else update.message


def quoted_in(message: telegram.Message | None) -> telegram.Message | None:
    """Return what the message replies to. In a topic, a non-reply seems to quote the opening."""
    quoted = message.reply_to_message if message else None
    return None if quoted is None or quoted.forum_topic_created else quoted


def author_of(message: telegram.Message | None) -> Person | None:
    """Return who wrote the message, or `None` for a bot, an anonymous admin or a channel."""
    if message and message.from_user and not (message.sender_chat or message.from_user.is_bot):
        return person_from(message.from_user, message.date.timestamp())
    return None


def person_from(user: User, at: float) -> Person:
    return Person(user.id, clean_name(user.full_name), at)


def sender_id_of(update: Update) -> int:
    sender = (update.message and update.message.sender_chat) or update.effective_user
    assert sender
    return sender.id


class Rights:
    """This asks Telegram who is an admin or a member. `None` means no answer in time.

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
            self._asking[key] = asyncio.create_task(self._ask_if_admin(chat_id, sender_id))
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

    async def _ask_if_admin(self, chat_id: int, sender_id: int) -> bool | None:
        try:
            async with asyncio.timeout(_TIMEOUT):
                if sender_id < 0:  # of all channels, only the group's own counts as an admin
                    return (await self._bot.get_chat(chat_id)).linked_chat_id == sender_id
                member = await self._bot.get_chat_member(chat_id, sender_id)
        except (TelegramError, TimeoutError):
            return None
        return member.status in ADMIN_STATUSES


def is_present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
