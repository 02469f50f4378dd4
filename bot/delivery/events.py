"""What delivery reports to the handlers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from telegram import Update

from bot.messages import Answer, Queued
from bot.storage.queues import Timer
from bot.storage.store import Store


@dataclass(frozen=True, slots=True)
class Received:
    """An update, with what had to be asked of Telegram first. `None` is "not known"."""

    update: Update
    at: float
    sender_is_admin: bool | None = None
    bot_is_admin: bool | None = None

    @property
    def chat_id(self) -> int | None:
        return chat.id if (chat := self.update.effective_chat) else None


@dataclass(frozen=True, slots=True)
class TimerDue:
    timer: Timer

    @property
    def chat_id(self) -> int:
        return self.timer.chat_id


@dataclass(frozen=True, slots=True)
class PostSettled:
    queued: Queued

    @property
    def chat_id(self) -> int:
        return self.queued.chat_id


@dataclass(frozen=True, slots=True)
class Sent(PostSettled):
    message_id: int | None
    at: float


@dataclass(frozen=True, slots=True)
class SendFailed(PostSettled):
    """It will not be tried again."""

    is_chat_gone: bool = False
    moved_to: int | None = None


Event = Received | TimerDue | Sent | SendFailed


class Handlers(Protocol):
    async def admit(self, update: Update) -> Received | None:
        """Before the transaction: may ask Telegram, or drop the update unrecorded."""

    async def handle(self, event: Event, store: Store) -> Sequence[Answer]:
        """Inside the transaction: must not wait for the network, and may be run again."""
