"""Emptying the outbox: one message at a time in each chat, and many chats at once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from cachetools import TTLCache
from telegram.error import RetryAfter, TelegramError, TimedOut

from bot.chat.delivery.budget import MINUTE, ChatBudget, Limits, Window
from bot.chat.delivery.courier import Courier
from bot.chat.delivery.faults import cause_of, seconds_to_wait
from bot.chat.delivery.reports import SendFailed, Sent
from bot.chat.messages import Kind, Queued
from bot.chat.outbox import Outbox
from bot.clock import Clock, backoff, wait_for
from bot.errors import DatabaseUnavailable
from bot.logs import Trouble
from bot.storage.database import Database

_log = logging.getLogger(__name__)

Report = Callable[[Sent | SendFailed], Awaitable[None]]
"""Stores a message's fate, which takes it out of the outbox."""

REPLY_LIFETIME = 90
_MOST_IN_FLIGHT = 64  # which also bounds the messages that a crash can repeat
_MOST_READ_AT_ONCE = 1000
_MOST_BUDGETS = 100_000
_TICK_SECONDS = 0.1
_STUCK_AFTER = 30


@dataclass(slots=True)
class _Lane:
    """One chat's queue."""

    waiting: dict[int, Queued] = field(default_factory=dict)
    failures: int = 0
    resume_at: float = 0.0


class Sender:
    """Mirrors the outbox by its ids, which is how it learns of other workers' messages too."""

    def __init__(
        self, database: Database, report: Report, courier: Courier, limits: Limits, clock: Clock
    ) -> None:
        self._database = database
        self._store_report = report
        self._courier = courier
        self._limits = limits
        self._clock = clock
        self._known: dict[int, Queued] = {}
        self._lanes: dict[int, _Lane] = {}
        self._in_flight: dict[int, asyncio.Task[None]] = {}
        self._budgets = TTLCache[int, ChatBudget](_MOST_BUDGETS, MINUTE, clock.now)
        self._last_second = Window(1)
        self._on_the_wire: dict[int, float] = {}  # by outbox id, since when
        self._woken = asyncio.Event()
        self._stepping = asyncio.Lock()
        self._stepped_at = clock.now()
        self._outage = Trouble("Sending", clock)
        self._flood = Trouble("Sending within Telegram's flood limits", clock)
        self._is_answering = True

    @property
    def is_stuck(self) -> bool:
        long_ago = self._clock.now() - _STUCK_AFTER
        is_failing = not self._is_answering and self._outage.last_seen_at > long_ago
        return (is_failing and self._outage.has_lasted(_STUCK_AFTER)) or self._stepped_at < long_ago

    def wake(self) -> None:
        self._woken.set()

    async def run(self, stopping: asyncio.Event) -> None:
        while not stopping.is_set():
            self._woken.clear()
            await self._step()
            await wait_for(self._woken, _TICK_SECONDS)

    async def drain(self) -> None:
        """Send whatever may be sent now, and wait for it."""
        while await self._step():
            await asyncio.wait(self._in_flight.values())

    async def abort(self) -> None:
        for task in self._in_flight.values():
            task.cancel()
        await asyncio.gather(*self._in_flight.values(), return_exceptions=True)

    async def _step(self) -> bool:
        """Whether anything is in flight."""
        async with self._stepping:
            # Lanes are freed before the read, or a message just sent would still look unsent.
            for chat_id in [chat_id for chat_id, task in self._in_flight.items() if task.done()]:
                self._in_flight.pop(chat_id).result()
            with suppress(DatabaseUnavailable):
                if await self._database.is_leader():
                    await self._refresh()
                    self._dispatch(self._clock.now())
                else:
                    self._known.clear()
                    self._lanes.clear()
                self._stepped_at = self._clock.now()
            return bool(self._in_flight)

    async def _refresh(self) -> None:
        async with self._database.reading() as store:
            outbox = Outbox(store.transaction)
            ids = await outbox.ids()
            new_ids = sorted(ids - self._known.keys())[:_MOST_READ_AT_ONCE]
            new_waiting = await outbox.read(new_ids) if new_ids else []
        for queued in new_waiting:
            self._known[queued.id] = queued
            self._lanes.setdefault(queued.chat_id, _Lane()).waiting[queued.id] = queued
        for queued_id in self._known.keys() - ids:
            chat_id = self._known.pop(queued_id).chat_id
            lane = self._lanes.pop(chat_id)
            del lane.waiting[queued_id]
            if lane.waiting:
                self._lanes[chat_id] = lane  # at the back, so that chats take turns
        if self._is_answering and not any(lane.failures for lane in self._lanes.values()):
            self._outage.clear()
            self._flood.clear()

    def _dispatch(self, now: float) -> None:
        # A slow request was counted by Telegram long ago, and must not hold up other chats.
        self._on_the_wire = {id_: at for id_, at in self._on_the_wire.items() if at > now - 1}
        for chat_id, lane in self._lanes.items():
            this_second = self._last_second.count(now) + len(self._on_the_wire)
            if this_second >= self._limits.per_second or len(self._in_flight) >= _MOST_IN_FLIGHT:
                return
            if chat_id in self._in_flight or now < lane.resume_at:
                continue
            if work := self._next_work(chat_id, lane, now):
                self._in_flight[chat_id] = task = asyncio.create_task(work)
                task.add_done_callback(lambda _: self.wake())

    def _next_work(
        self, chat_id: int, lane: _Lane, now: float
    ) -> Coroutine[None, None, None] | None:
        waiting = list(lane.waiting.values())
        replies = (queued for queued in waiting if queued.message.kind is Kind.REPLY)
        if stale := [
            SendFailed(queued) for queued in replies if now - queued.queued_at > REPLY_LIFETIME
        ]:
            return self._report(*stale)
        if len(waiting) > self._limits.burst:  # some must wait, so let the game go first
            waiting.sort(key=lambda queued: queued.message.kind is Kind.REPLY)
        budget = self._budgets.get(chat_id) or ChatBudget(self._limits)
        for queued in waiting:
            if budget.allows(queued, now):
                self._on_the_wire[queued.id] = now
                return self._send(queued, lane, budget)
        return None

    async def _send(self, queued: Queued, lane: _Lane, budget: ChatBudget) -> None:
        outcome = await self._courier.deliver(queued)
        # Counting from the response errs on the safe side of Telegram's own count.
        now = self._clock.now()
        self._on_the_wire.pop(queued.id, None)
        self._last_second.add(now)
        self._is_answering = isinstance(outcome, Sent | SendFailed | RetryAfter)
        if isinstance(outcome, TelegramError):
            lane.failures += 1
            lane.resume_at = now + seconds_to_wait(outcome, lane.failures)
            trouble = self._flood if isinstance(outcome, RetryAfter) else self._outage
            trouble.report(cause_of(outcome))
            # It may have arrived. A second result is better than none; a second reply is not.
            if isinstance(outcome, TimedOut) and queued.message.kind is Kind.REPLY:
                await self._report(SendFailed(queued))
            return
        lane.failures = 0
        if isinstance(outcome, Sent):
            budget.spend(queued, now)
            self._budgets[queued.chat_id] = budget
        await self._report(outcome)

    async def _report(self, *outcomes: Sent | SendFailed) -> None:
        """The lane stays shut until the outcome is stored, so nothing is sent twice."""
        await asyncio.gather(*map(self._report_one, outcomes))

    async def _report_one(self, outcome: Sent | SendFailed) -> None:
        for failures in count(1):
            try:
                await self._store_or_drop(outcome)
                break
            except DatabaseUnavailable:
                await self._clock.sleep(backoff(failures))

    async def _store_or_drop(self, outcome: Sent | SendFailed) -> None:
        try:
            await self._store_report(outcome)
        except DatabaseUnavailable:
            raise
        except Exception:  # left in the outbox, the message would be sent again and again
            _log.exception("Dropped an event in chat %d", outcome.queued.chat_id)
            async with self._database.writing() as store:
                await Outbox(store.transaction).remove(outcome.queued)
