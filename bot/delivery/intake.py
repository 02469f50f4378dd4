"""What polling and the webhook have in common."""

from typing import Protocol

from telegram import Update

ALLOWED_UPDATES = (
    Update.MESSAGE,
    Update.CALLBACK_QUERY,
    Update.INLINE_QUERY,
    Update.MY_CHAT_MEMBER,
)


class Intake(Protocol):
    @property
    def is_caught_up(self) -> bool:
        """Whether Telegram holds no backlog, in which a timely answer might be waiting."""

    @property
    def is_stuck(self) -> bool: ...

    async def register(self) -> None:
        """Tell Telegram how updates are to come."""

    async def run(self) -> None:
        """Until cancelled."""
