"""Firing the deadlines that are stored as rows, and pruning."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.clock import Clock, wait_for
from bot.engine.engine import Engine
from bot.errors import DatabaseUnavailable
from bot.storage.database import Database
from bot.storage.store import Store
from bot.storage.timers import Timer

_log = logging.getLogger(__name__)

HeardUntil = Callable[[], Awaitable[float]]
"""It gives the time before which every message from a chat has been handled."""
OnTimer = Callable[[Store, Timer], Awaitable[None]]

_TICK_SECONDS = 0.25
_SECONDS_BETWEEN_PRUNINGS = 600


class Timekeeper:
    """It fires due timers, on every worker. Those that wait for chats need a `heard_until`."""

    def __init__(self, database: Database, engine: Engine, on_timer: OnTimer, clock: Clock) -> None:
        self._database = database
        self._engine = engine
        self._on_timer = on_timer
        self._clock = clock
        self._prune_at = 0.0

    async def run(self, heard_until: HeardUntil | None, stopping: asyncio.Event) -> None:
        """The two kinds of timer have a loop each, since asking Telegram may itself hang."""

        async def repeat(step: Callable[[], Awaitable[None]]) -> None:
            while not stopping.is_set():
                with suppress(DatabaseUnavailable):  # the rows will still be there next time
                    await step()
                await wait_for(stopping, _TICK_SECONDS)

        await asyncio.gather(repeat(self._fire_free), repeat(partial(self._catch_up, heard_until)))

    async def tick(self, heard_until: HeardUntil | None) -> None:
        with suppress(DatabaseUnavailable):
            await self._fire_free()
            await self._catch_up(heard_until)

    async def fire(self, timer: Timer) -> None:
        """Only the first worker to take a timer's row handles it.

        One whose handler raises is dropped, or it would fail again at every tick.
        """

        async def handle(store: Store) -> None:
            if await store.timers.take(timer):
                await self._on_timer(store, timer)

        try:
            await self._engine.submit(
                handle, chat=timer.chat_id, timer=timer.subject, game=timer.owner
            )
        except DatabaseUnavailable:
            raise
        except Exception:
            _log.exception("Dropped an event: timer %s in chat %s", timer.purpose, timer.chat_id)
            await self._engine.submit(lambda store: store.timers.take(timer))

    async def _fire_free(self) -> None:
        await asyncio.gather(*map(self.fire, await self._due(waits_for_chat=False)))

    async def _catch_up(self, heard_until: HeardUntil | None) -> None:
        """Pruning waits for the chats too, since their backlog may need old rows."""
        now = until = self._clock.now()
        if heard_until and (due := await self._due(waits_for_chat=True)):
            until = await heard_until()
            await asyncio.gather(*(self.fire(it) for it in due if (it.due_at or 0) <= until))
        if now >= self._prune_at and until >= now - _SECONDS_BETWEEN_PRUNINGS:
            async with self._database.writing() as store:
                await store.upkeep.prune(now)
            while await self._engine.submit(lambda it: it.guests.review(now), is_urgent=False):
                pass
            self._prune_at = now + _SECONDS_BETWEEN_PRUNINGS

    async def _due(self, *, waits_for_chat: bool) -> list[Timer]:
        async with self._database.reading() as store:
            return await store.timers.due(self._clock.now(), waits_for_chat=waits_for_chat)
