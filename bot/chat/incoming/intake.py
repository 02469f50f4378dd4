"""Taking in updates, and long polling for them. Each is confirmed only once it is committed."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from math import ceil
from typing import Any

from telegram import Bot, Update
from telegram.constants import PollingLimit
from telegram.error import BadRequest, Conflict, TelegramError

from bot import metrics
from bot.chat.api import cause_of, raise_if_revoked, seconds_to_wait
from bot.clock import Clock, backoff
from bot.errors import DatabaseUnavailable
from bot.logs import Trouble
from bot.storage.database import Database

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

_POLL_SECONDS = 25  # less than any time limit, so that no deadline is set and met within one poll
_SECONDS_OF_GRACE = 10
_STUCK_AFTER_FAILING = 10
_STUCK_AFTER_SILENCE = 3 * _POLL_SECONDS


class Intake(ABC):
    """An intake passes Telegram's updates to `receive`, and knows how far it has caught up."""

    def __init__(self, name: str, bot: Bot, receive: Receive, clock: Clock) -> None:
        self._bot = bot
        self._receive = receive
        self._clock = clock
        self._trouble = Trouble(name, clock)
        self._heard_until = 0.0

    @property
    @abstractmethod
    def is_stuck(self) -> bool: ...

    @abstractmethod
    async def register(self) -> None:
        """Tell Telegram how updates are to come."""

    @abstractmethod
    async def run(self) -> None:
        """Take in updates until cancelled."""

    async def heard_until(self) -> float:
        """Return the time before which no update, such as a timely answer, is still on its way."""
        return self._heard_until

    async def _take_in(self, raw_updates: list[dict[str, Any]]) -> None:
        """Updates that PTB cannot parse, as after a change to the API, are left out."""
        updates = []
        for raw in raw_updates:
            try:
                _require_64_bits([value for name, value in raw.items() if name != "update_id"])
                updates.append(Update.de_json(raw, self._bot))
            except Exception:
                _log.exception("Dropped update %d", raw["update_id"])
                metrics.UPDATES.labels("failed").inc()
        await self._receive(updates)


def _require_64_bits(value: object) -> None:
    """Refuse an id that no database could store."""
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _require_64_bits(part)
    elif isinstance(value, int) and abs(value) >= 2**63:
        raise OverflowError


class Poller(Intake):
    def __init__(self, bot: Bot, receive: Receive, database: Database, clock: Clock) -> None:
        super().__init__("Polling", bot, receive, clock)
        self._database = database
        self._offset = 0
        self._polled_at = clock.now()
        self._failures = 0
        self._has_rival = False

    @property
    def is_stuck(self) -> bool:
        is_silent = self._clock.now() - self._polled_at > _STUCK_AFTER_SILENCE
        return is_silent or self._trouble.has_lasted(_STUCK_AFTER_FAILING)

    async def register(self) -> None:
        await self._bot.delete_webhook()

    async def run(self) -> None:
        seconds = 0
        while True:
            try:
                # While updates flow, a look at the deadlines would only delay the next ones.
                seconds = 1 if await self._poll(seconds) else await self._seconds_to_next_deadline()
            except (TelegramError, DatabaseUnavailable) as error:
                seconds = 0
                self._failures += 1
                await self._recover(error)

    async def _seconds_to_next_deadline(self) -> int:
        """A timer fires only after a poll that ended past its time, so polls end at deadlines."""
        async with self._database.reading() as store:
            due_at = await store.timers.next_due_at()
        now = self._clock.now()
        if due_at is None:
            return _POLL_SECONDS
        if self._heard_until < due_at <= now:
            return 0
        return max(1, min(ceil(due_at - now), _POLL_SECONDS))

    async def _poll(self, seconds: int) -> bool:
        """Poll once, and return whether any updates came."""
        started_at = self._clock.now()
        updates = await self._fetch(seconds)
        complete_until = started_at if updates else min(started_at + seconds, self._clock.now())
        # Another poller can end only a poll that waits, so a quick one does not show it has gone.
        self._has_rival &= seconds == 0
        if not self._has_rival:
            self._trouble.clear()
        await self._take_in(updates)
        # Everything is confirmed after an empty poll, and ids may start again lower down.
        self._offset = updates[-1]["update_id"] + 1 if updates else 0
        self._polled_at = self._clock.now()
        if not self._has_rival:
            self._failures = 0
        if len(updates) < PollingLimit.MAX_LIMIT:
            self._heard_until = complete_until
        return bool(updates)

    async def _fetch(self, seconds: int) -> list[dict[str, Any]]:
        """Fetch raw updates, since `get_updates` fails as a whole if it cannot parse one."""
        options = {"offset": self._offset, "timeout": seconds, "allowed_updates": ALLOWED_UPDATES}
        updates: list[dict[str, Any]] = await self._bot.do_api_request(
            "getUpdates", options, read_timeout=seconds + _SECONDS_OF_GRACE
        )
        return updates

    async def _recover(self, error: TelegramError | DatabaseUnavailable) -> None:
        if isinstance(error, DatabaseUnavailable):
            await self._clock.sleep(backoff(self._failures))
            return
        await raise_if_revoked(self._bot, error)
        if isinstance(error, BadRequest):  # it may be the offset, and updates are safe to repeat
            self._offset = 0
        self._has_rival = isinstance(error, Conflict)
        advice = ". Is this token in use elsewhere?" if self._has_rival else ""
        self._trouble.report(cause_of(error) + advice)
        await self._clock.sleep(seconds_to_wait(error, self._failures))
