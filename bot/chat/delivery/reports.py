"""What becomes of a queued message."""

from dataclasses import dataclass

from bot.chat.messages import Queued


@dataclass(frozen=True, slots=True)
class Sent:
    queued: Queued
    message_id: int | None
    at: float


@dataclass(frozen=True, slots=True)
class SendFailed:
    """It will not be tried again."""

    queued: Queued
    is_chat_gone: bool = False
    moved_to: int | None = None
