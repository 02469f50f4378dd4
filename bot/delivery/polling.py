"""Long polling that confirms an update only after it is committed."""

from telegram import Bot
from telegram.constants import PollingLimit
from telegram.error import Conflict, TelegramError

from bot.clock import Clock, backoff
from bot.delivery.engine import Engine
from bot.delivery.faults import cause_of, raise_if_revoked, seconds_to_wait
from bot.delivery.intake import ALLOWED_UPDATES
from bot.errors import DatabaseUnavailable
from bot.logs import Trouble

_POLL_SECONDS = 25
_STUCK_AFTER_FAILING = 10
_STUCK_AFTER_SILENCE = 3 * _POLL_SECONDS


class Poller:
    def __init__(self, bot: Bot, engine: Engine, clock: Clock) -> None:
        self._bot = bot
        self._engine = engine
        self._clock = clock
        self._trouble = Trouble("Polling", clock)
        self._offset: int | None = None
        self._polled_at = clock.now()
        self._failures = 0
        self._has_rival = False
        self.is_caught_up = False

    @property
    def is_stuck(self) -> bool:
        is_silent = self._clock.now() - self._polled_at > _STUCK_AFTER_SILENCE
        return is_silent or self._trouble.has_lasted(_STUCK_AFTER_FAILING)

    async def register(self) -> None:
        await self._bot.delete_webhook()

    async def run(self) -> None:
        while True:
            try:
                await self._poll()
            except (TelegramError, DatabaseUnavailable) as error:
                self.is_caught_up = False
                self._failures += 1
                await self._recover(error)

    async def _poll(self) -> None:
        is_long = self.is_caught_up
        updates = await self._bot.get_updates(
            self._offset, timeout=_POLL_SECONDS if is_long else 0, allowed_updates=ALLOWED_UPDATES
        )
        # A rival poller ends only a poll that waits, so a quick one proves nothing against it.
        self._has_rival &= not is_long
        if not self._has_rival:
            self._trouble.clear()
        is_full = len(updates) >= PollingLimit.MAX_LIMIT
        self.is_caught_up &= not is_full
        await self._engine.receive(updates)
        # Everything is confirmed after an empty poll, and ids may start again lower down.
        self._offset = updates[-1].update_id + 1 if updates else None
        self._polled_at = self._clock.now()
        self._failures = self._failures if self._has_rival else 0
        self.is_caught_up = not is_full

    async def _recover(self, error: TelegramError | DatabaseUnavailable) -> None:
        if isinstance(error, DatabaseUnavailable):
            await self._clock.sleep(backoff(self._failures))
            return
        await raise_if_revoked(self._bot, error)
        self._has_rival = isinstance(error, Conflict)
        advice = ". Is this token in use elsewhere?" if self._has_rival else ""
        self._trouble.report(cause_of(error) + advice)
        await self._clock.sleep(seconds_to_wait(error, self._failures))
