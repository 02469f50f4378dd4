"""What polling and the webhook have in common."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from telegram import Bot, Update

from bot import metrics

_log = logging.getLogger(__name__)

Receive = Callable[[Sequence[Update]], Awaitable[None]]
"""When it returns, the updates may be confirmed to Telegram. Raises `DatabaseUnavailable`."""

ALLOWED_UPDATES = (
    Update.MESSAGE,
    Update.CALLBACK_QUERY,
    Update.INLINE_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,  # a large group posts no notice when a member leaves
)


class Intake(Protocol):
    @property
    def is_stuck(self) -> bool: ...

    async def register(self) -> None:
        """Tell Telegram how updates are to come."""

    async def run(self) -> None:
        """Take in updates until it is cancelled."""

    async def heard_until(self) -> float:
        """The time before which no update, such as a timely answer, is still on its way."""


def readable(raw_updates: list[dict[str, Any]], bot: Bot) -> list[Update]:
    """Parse the updates, leaving out any that PTB cannot, as after a change to the API."""
    updates = []
    for raw in raw_updates:
        try:
            _require_64_bits([value for name, value in raw.items() if name != "update_id"])
            updates.append(Update.de_json(raw, bot))
        except Exception:
            _log.exception("Dropped update %d", raw["update_id"])
            metrics.UPDATES.labels("failed").inc()
    return updates


def _require_64_bits(value: object) -> None:
    """Refuse an id that no database could store."""
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _require_64_bits(part)
    elif isinstance(value, int) and abs(value) >= 2**63:
        raise OverflowError
