"""What becomes of a queued message."""

from dataclasses import dataclass

from bot.chat.outgoing.messages import Queued


@dataclass(frozen=True, slots=True)
class Sent:
    queued: Queued
    message_id: int | None
    at: float
    date: float | None = None
    """By Telegram's clock."""
    is_topic_gone: bool = False
    """It went to the main chat instead."""


@dataclass(frozen=True, slots=True)
class SendFailed:
    """It will not be tried again."""

    queued: Queued
    is_chat_gone: bool = False
    is_topic_gone: bool = False
    is_expired: bool = False
    moved_to: int | None = None
