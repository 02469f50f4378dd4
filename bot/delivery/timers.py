"""Firing the deadlines that are stored as rows, and pruning."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.clock import Clock, wait_for
from bot.delivery.engine import Engine
from bot.delivery.events import TimerDue
from bot.errors import DatabaseUnavailable
from bot.storage.database import Database

HeardUntil = Callable[[], Awaitable[float]]

_TICK_SECONDS = 0.25
_SECONDS_BETWEEN_PRUNINGS = 600


class Timekeeper:
    """Every worker runs one. Only the first to delete a timer's row gets to handle it."""

    def __init__(self, database: Database, engine: Engine, clock: Clock) -> None:
        self._database = database
        self._engine = engine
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
            await self._engine.submit([TimerDue(timer) for timer in due if timer.due_at <= until])
            if now >= self._prune_at and until >= now - _SECONDS_BETWEEN_PRUNINGS:
                async with self._database.writing() as store:
                    await store.upkeep.prune(now)
                self._prune_at = now + _SECONDS_BETWEEN_PRUNINGS
