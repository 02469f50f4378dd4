"""A queued message, with what the sender knows about it, and what becomes of it."""

from dataclasses import dataclass
from math import inf

from bot.chat.outgoing.messages import Kind, Queued, Rendered

_LIFETIMES = {Kind.REPLY: 90, Kind.FEEDBACK: 30, Kind.APPLAUSE: 30}


@dataclass(slots=True)
class Parcel:
    queued: Queued
    content: Rendered | None = None
    """What is to be sent, once its job has been done."""
    timeouts: int = 0
    """The tries that got no response, each of which may have arrived."""

    @property
    def kind(self) -> Kind:
        return self.queued.message.kind

    @property
    def expires_at(self) -> float:
        return self.queued.queued_at + _LIFETIMES.get(self.kind, inf)


@dataclass(frozen=True, slots=True)
class Sent:
    queued: Queued
    message_id: int | None
    at: float
    date: float | None = None
    """When it was sent, by Telegram's clock."""
    is_topic_gone: bool = False
    """It went to the main chat instead."""


@dataclass(frozen=True, slots=True)
class SendFailed:
    """It will not be tried again."""

    queued: Queued
    is_chat_gone: bool = False
    is_topic_gone: bool = False
    is_expired: bool = False
    is_unchanged: bool = False
    """It was an edit that would have changed nothing."""
    moved_to: int | None = None
