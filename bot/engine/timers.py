"""Firing the deadlines that are stored as rows, and pruning."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.clock import Clock, wait_for
from bot.engine.engine import Engine
from bot.engine.events import Event
from bot.errors import DatabaseUnavailable
from bot.storage.database import Database
from bot.storage.store import Store
from bot.storage.timers import Timer

_log = logging.getLogger(__name__)

HeardUntil = Callable[[], Awaitable[float]]
OnTimer = Callable[[Store, Timer], Awaitable[None]]
Prune = Callable[[Store, float], Awaitable[None]]

_TICK_SECONDS = 0.25
_SECONDS_BETWEEN_PRUNINGS = 600


@dataclass(frozen=True, slots=True)
class TimerDue(Event[None]):
    """Only the first worker to delete a timer's row handles it."""

    timer: Timer
    handle: OnTimer | None

    @property
    def chat_id(self) -> int:
        return self.timer.chat_id

    async def apply(self, store: Store) -> None:
        if await store.timers.take(self.timer) and self.handle:
            await self.handle(store, self.timer)


class Timekeeper:
    """Every worker runs one."""

    def __init__(
        self, database: Database, engine: Engine, on_timer: OnTimer, prune: Prune, clock: Clock
    ) -> None:
        self._database = database
        self._engine = engine
        self._on_timer = on_timer
        self._prune = prune
        self._clock = clock
        self._prune_at = 0.0

    async def run(self, heard_until: HeardUntil | None, stopping: asyncio.Event) -> None:
        while not stopping.is_set():
            await self.tick(heard_until)
            await wait_for(stopping, _TICK_SECONDS)

    async def tick(self, heard_until: HeardUntil | None = None) -> None:
        """A timer waits until every update from before its time has been handled."""
        now = self._clock.now()
        with suppress(DatabaseUnavailable):  # the rows will still be there at the next tick
            async with self._database.reading() as store:
                due = await store.timers.due(now)
            until = await heard_until() if due and heard_until else now
            await asyncio.gather(*(self.fire(timer) for timer in due if timer.due_at <= until))
            if now >= self._prune_at and until >= now - _SECONDS_BETWEEN_PRUNINGS:
                async with self._database.writing() as store:
                    await self._prune(store, now)
                self._prune_at = now + _SECONDS_BETWEEN_PRUNINGS

    async def fire(self, timer: Timer) -> None:
        """One whose handler raises is dropped, or it would fail again at every tick."""
        try:
            await self._engine.submit(TimerDue(timer, self._on_timer))
        except DatabaseUnavailable:
            raise
        except Exception:
            _log.exception("Dropped an event in chat %d", timer.chat_id)
            await self._engine.submit(TimerDue(timer, None))
