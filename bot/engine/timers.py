"""Firing the deadlines that are stored as rows, and pruning."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from sqlalchemy.exc import DBAPIError

from bot.clock import Clock, wait_for
from bot.engine.engine import Engine
from bot.errors import DatabaseUnavailable
from bot.storage.database import Database, Store
from bot.storage.events import Timer
from bot.storage.locks import MoreLocksNeeded

_log = logging.getLogger(__name__)

HeardUntil = Callable[[], Awaitable[float]]
"""This returns the time before which every message from a chat has been handled."""
OnTimer = Callable[[Store, Timer], Awaitable[None]]

_TICK_SECONDS = 0.25
_SECONDS_BETWEEN_PRUNINGS = 600
_SECONDS_AFTER_A_FAULT = 60


@contextmanager
def sparing_the_rest(part: str) -> Iterator[None]:
    """A fault in this part of some work that serves many is logged, and the work goes on.

    Faults that spoil the whole transaction still pass.
    """
    try:
        yield
    except (DatabaseUnavailable, DBAPIError, MoreLocksNeeded):
        raise
    except Exception:
        _log.exception("Skipped %s", part)


class Timekeeper:
    """Each worker's timekeeper fires due timers. Those that wait for chats need `heard_until`."""

    def __init__(self, database: Database, engine: Engine, on_timer: OnTimer, clock: Clock) -> None:
        self._database = database
        self._engine = engine
        self._on_timer = on_timer
        self._clock = clock
        self._prune_at = 0.0

    async def run(self, heard_until: HeardUntil | None, stopping: asyncio.Event) -> None:
        """Timers that wait for chats have a loop of their own, since asking Telegram may hang."""

        async def repeat(step: Callable[[], Awaitable[None]]) -> None:
            await wait_for(stopping, _TICK_SECONDS)  # so that pruning delays no first reply
            while not stopping.is_set():
                with suppress(DatabaseUnavailable):  # the rows will still be there next time
                    await step()
                await wait_for(stopping, _TICK_SECONDS)

        await asyncio.gather(repeat(self._fire_free), repeat(partial(self._catch_up, heard_until)))

    async def tick(self, heard_until: HeardUntil | None) -> None:
        """Do once all that is due now."""
        with suppress(DatabaseUnavailable):
            await self._fire_free()
            await self._catch_up(heard_until)
            await self._fire_free()  # for the work that those timers have handed out

    async def fire(self, timer: Timer) -> None:
        """Only the first worker to take a timer's row handles it.

        If its handler raises, a chat's timer is dropped, or it would fail again at every tick.
        One that belongs to no chat serves many, so it is only put off.
        """

        async def handle(store: Store) -> None:
            if await store.timers.take(timer):
                await self._on_timer(store, timer)

        async def give_up(store: Store) -> None:
            if await store.timers.take(timer) and timer.chat_id is None:
                store.timers.set(replace(timer, due_at=self._clock.now() + _SECONDS_AFTER_A_FAULT))

        try:
            await self._engine.submit(
                handle, chat=timer.chat_id, timer=timer.subject, game=timer.owner
            )
        except DatabaseUnavailable:
            raise
        except Exception:
            _log.exception("Dropped an event: timer %s in chat %s", timer.purpose, timer.chat_id)
            await self._engine.submit(give_up)

    async def _fire_free(self) -> None:
        await asyncio.gather(*map(self.fire, await self._due(waits_for_chat=False)))
        await self._database.drop_old_versions()

    async def _catch_up(self, heard_until: HeardUntil | None) -> None:
        """Fire the timers that wait for chats, and then prune."""
        now = until = self._clock.now()
        if heard_until and (due := await self._due(waits_for_chat=True)):
            until = await heard_until()
            heard = [timer for timer in due if (timer.due_at or 0) <= until]
            await asyncio.gather(*map(self.fire, heard))
        if now >= self._prune_at and await self._is_caught_up(now, until, bool(heard_until)):
            for chore in (self._prune, self._review_guests):
                try:
                    await chore(now)
                except DatabaseUnavailable:
                    raise
                except Exception:  # it would end this loop, and with it every deadline
                    _log.exception("Upkeep failed, and will be tried again")
            self._prune_at = now + _SECONDS_BETWEEN_PRUNINGS

    async def _is_caught_up(self, now: float, heard_until: float, has_chats: bool) -> bool:
        """After an outage, a chat's backlog and overdue timers may need rows that have expired."""
        async with self._database.reading() as store:
            due_at = await store.timers.next_due_at(with_chats=has_chats)
        reached = heard_until if due_at is None else min(heard_until, due_at)
        return reached >= now - _SECONDS_BETWEEN_PRUNINGS

    async def _prune(self, now: float) -> None:
        async with self._database.writing() as store:
            await store.upkeep.prune(now)

    async def _review_guests(self, now: float) -> None:
        while await self._engine.submit(lambda store: store.guests.review(now), is_urgent=False):
            pass

    async def _due(self, *, waits_for_chat: bool) -> list[Timer]:
        async with self._database.reading() as store:
            return await store.timers.due(self._clock.now(), waits_for_chat=waits_for_chat)
