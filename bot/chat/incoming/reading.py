"""Reading a Telegram message: whether to heed it, what it says, and where it belongs."""

import re
from typing import NamedTuple
from unicodedata import normalize

import telegram
from telegram import Chat, MaybeInaccessibleMessage, MessageEntity, Update, User

from bot.game.chat import GENERAL
from bot.game.people import Person
from bot.text.markup import clean_name
from solver import Level

# By text and not by entity, since Telegram misses `/24点` and `／24`, and misreads `/solve3388`.
_COMMAND = re.compile(
    rf"\s*[/／](?P<name>(?:24|２４)(?=\W|$|{'|'.join(Level)})|[a-z_]+)点?"
    r"(?:\w*@(?P<bot>\w+))?(?P<argument>.*)",
    re.ASCII | re.IGNORECASE | re.DOTALL,
)
_OPERANDS_MEET = re.compile(r"[\d)][\d(]")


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
    """A bot may have more than one. They are in lower case."""
    names = (bot.username, *bot.api_kwargs.get("active_usernames", ()))
    return [name.lower() for name in names if name]


def topic_of(message: MaybeInaccessibleMessage | None) -> int:
    """An ordinary reply thread has a thread id too, but is no topic."""
    if isinstance(message, telegram.Message) and message.is_topic_message:
        return message.message_thread_id or GENERAL
    return GENERAL


def thread_of(message: MaybeInaccessibleMessage | None) -> int | None:
    """The root of the replies that it is among, outside a forum."""
    if isinstance(message, telegram.Message) and not (
        message.is_topic_message or message.chat.is_forum
    ):
        return message.message_thread_id
    return None


def channel_post_in(message: MaybeInaccessibleMessage | None) -> int | None:
    """The id of the channel post's copy that it is, or that it replies to."""
    if not isinstance(message, telegram.Message):
        return None
    candidates = (message, message.reply_to_message)
    return next((it.message_id for it in candidates if it and it.is_automatic_forward), None)


def has_unknown_topic(message: MaybeInaccessibleMessage | None) -> bool:
    """Of a message that it can no longer reach, a bot learns only the chat."""
    if message is None:
        return True
    has_topics = message.chat.type == Chat.SUPERGROUP or bool(message.chat.is_forum)
    return has_topics and not message.is_accessible


def message_in(update: Update) -> MaybeInaccessibleMessage | None:
    """The one typed, or the one whose button was pressed."""
    return update.callback_query.message if update.callback_query else update.message


def quoted_in(message: telegram.Message | None) -> telegram.Message | None:
    """What it replies to. Telegram makes all other messages of a topic reply to its opening."""
    quoted = message.reply_to_message if message else None
    return None if quoted is None or quoted.forum_topic_created else quoted


def author_of(message: telegram.Message | None) -> Person | None:
    """The person who wrote it, or `None` for a bot, an anonymous admin or a channel."""
    if message and message.from_user and not (message.sender_chat or message.from_user.is_bot):
        return person_from(message.from_user, message.date.timestamp())
    return None


def person_from(user: User, at: float) -> Person:
    return Person(user.id, clean_name(user.full_name), at)


def sender_id_of(update: Update) -> int:
    sender = (update.message and update.message.sender_chat) or update.effective_user
    assert sender
    return sender.id
