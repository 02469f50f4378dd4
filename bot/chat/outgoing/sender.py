"""Emptying the outbox, for many chats at once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from itertools import count

from telegram.error import RetryAfter, TelegramError, TimedOut

from bot import metrics
from bot.chat.api import cause_of, flood_seconds
from bot.chat.outgoing.backlog import Backlog, Limits, Priority
from bot.chat.outgoing.courier import Courier
from bot.chat.outgoing.outbox import Bookmark, Outbox, Parcel, SendFailed, Sent
from bot.clock import Clock, backoff, wait_for
from bot.engine.rates import RateLimit
from bot.errors import DatabaseUnavailable
from bot.logs import Trouble
from bot.storage.database import Database

_log = logging.getLogger(__name__)

StoreReport = Callable[[Sent | SendFailed], Awaitable[None]]
"""It stores a message's fate, and takes the message out of the outbox."""

_MOST_IN_FLIGHT = 64  # which also bounds the messages that a crash can repeat
_MOST_IN_FLIGHT_FOR_A_REPLY = 48
_MOST_TIMEOUTS = 3
_TICK_SECONDS = 0.1
_GIVE_WAY_AFTER = 10
_STUCK_AFTER = 30


class Sender:
    """The one worker that is elected leader sends the outbox's rows, whichever wrote them."""

    def __init__(
        self,
        database: Database,
        report: StoreReport,
        courier: Courier,
        limits: Limits,
        clock: Clock,
    ) -> None:
        self._database = database
        self._store_report = report
        self._courier = courier
        self._limits = limits
        self._clock = clock
        self._backlog = Backlog(limits, clock)
        self._bookmark = Bookmark(database.seconds_ids_may_lag)
        self._tasks: set[asyncio.Task[None]] = set()
        self._done: list[asyncio.Task[None]] = []
        self._in_flight = 0
        self._this_second = RateLimit(limits.per_second, 1, clock)
        self._on_the_wire: dict[int, float] = {}  # by outbox id, since when
        self._woken = asyncio.Event()
        self._stepping = asyncio.Lock()
        self._stepped_at = clock.now()
        self._outage = Trouble("Sending", clock)
        self._flood = Trouble("Sending within Telegram's flood limits", clock)
        self._cut_off_at: float | None = None  # the first failure since Telegram last answered

    @property
    def is_stuck(self) -> bool:
        long_ago = self._clock.now() - _STUCK_AFTER
        is_failing = self._cut_off_at is not None and self._outage.last_seen_at > long_ago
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
            await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)

    async def abort(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _step(self) -> bool:
        """Start all that may start now, and return whether anything is under way."""
        async with self._stepping:
            while self._done:
                self._tasks.remove(task := self._done.pop())
                task.result()
            with suppress(DatabaseUnavailable):
                if await self._database.is_leader():
                    async with self._database.reading() as store:
                        outbox = Outbox(store)
                        await self._dispatch(outbox, await self._read_new(outbox))
                self._stepped_at = self._clock.now()
            if expired := self._backlog.take_expired():
                self._start(self._expire(*expired))
            if self._cut_off_at is None and not self._backlog.has_failures:
                self._outage.clear()
                self._flood.clear()
            return bool(self._tasks)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done.append)
        task.add_done_callback(lambda _: self.wake())

    async def _read_new(self, outbox: Outbox) -> set[int]:
        """A job is done before its message joins the backlog, so that it holds no slot."""
        if self._backlog.is_empty and not self._tasks:  # after a failover, ids may be reused
            self._bookmark = Bookmark(self._database.seconds_ids_may_lag)
        new = await self._bookmark.read_on(outbox, self._clock.now())
        for queued in new:
            if queued.message.job and not queued.message.is_quick_deal:
                self._start(self._render(Parcel(queued)))
            else:  # a deal keeps its place, where that costs next to nothing
                self._backlog.add(Parcel(queued))
        return {queued.id for queued in new}

    async def _render(self, parcel: Parcel) -> None:
        queued = parcel.queued
        parcel.content = await self._courier.render(
            queued.message, queued.chat_id, lambda: self._clock.now() < parcel.expires_at
        )
        if parcel.content:
            self._backlog.add(parcel)
        else:
            await self._expire(parcel)

    async def _dispatch(self, outbox: Outbox, just_read: set[int]) -> None:
        """A message that has waited may have been withdrawn, or sent by another leader."""
        while chosen := self._choose():
            ids = {parcel.queued.id for parcel in chosen}
            try:
                gone = await outbox.missing(ids - just_read)
            except BaseException:
                for parcel in chosen:
                    self._backlog.put_back(parcel)
                raise
            for parcel in chosen:
                if parcel.queued.id in gone:
                    metrics.SENDS.labels("dropped").inc()
                    self._backlog.finish(parcel)
                else:
                    self._in_flight += 1
                    self._on_the_wire[parcel.queued.id] = self._clock.now()
                    self._start(self._send(parcel))
            if not gone:
                return

    def _choose(self) -> list[Parcel]:
        now = self._clock.now()
        limits = self._limits
        # A slow request was counted by Telegram long ago, and must not hold up other chats.
        self._on_the_wire = {id_: at for id_, at in self._on_the_wire.items() if at > now - 1}
        this_second = limits.per_second - self._this_second.room() + len(self._on_the_wire)
        chosen: list[Parcel] = []
        for lowest, per_second, at_once in (
            (Priority.PRIVATE_GAME, limits.per_second, _MOST_IN_FLIGHT),
            (Priority.NEWS, limits.per_second_for_replies, _MOST_IN_FLIGHT_FOR_A_REPLY),
        ):
            room = min(per_second - this_second, at_once - self._in_flight)
            while len(chosen) < room and (parcel := self._backlog.take(lowest)):
                chosen.append(parcel)
        return chosen

    async def _send(self, parcel: Parcel) -> None:
        """The chat's track stays busy until the outcome is stored, so nothing is sent twice."""
        outcome = await self._try(parcel)
        if isinstance(outcome, TelegramError):
            self._backlog.retry(parcel, flood_seconds(outcome))
        else:
            await self._report(outcome)
            self._backlog.finish(parcel)
        self._in_flight -= 1

    async def _try(self, parcel: Parcel) -> Sent | SendFailed | TelegramError:
        queued, timeouts = parcel.queued, parcel.timeouts
        outcome = await self._courier.deliver(parcel)
        # Counting from the response errs on the safe side of Telegram's own count.
        now = self._clock.now()
        self._on_the_wire.pop(queued.id, None)
        self._this_second.spend()
        for _ in range(parcel.timeouts - timeouts + isinstance(outcome, Sent)):
            self._backlog.spend(parcel)
        self._note(outcome, now)
        # It may have arrived. A second result is better than none; a second reply is not.
        if isinstance(outcome, TimedOut) and not parcel.kind.is_game:
            return SendFailed(queued)
        if isinstance(outcome, TimedOut) and parcel.timeouts >= _MOST_TIMEOUTS:
            return Sent(queued, None, now)
        return outcome

    def _note(self, outcome: Sent | SendFailed | TelegramError, now: float) -> None:
        if isinstance(outcome, Sent | SendFailed):
            metrics.SENDS.labels("sent" if isinstance(outcome, Sent) else "refused").inc()
            self._cut_off_at = None
        elif isinstance(outcome, RetryAfter):
            metrics.SENDS.labels("flood").inc()
            self._flood.report(cause_of(outcome))
            self._cut_off_at = None
        else:
            metrics.SENDS.labels("failed").inc()
            self._outage.report(cause_of(outcome))
            self._cut_off_at = self._cut_off_at or now
            if now - self._cut_off_at >= _GIVE_WAY_AFTER:
                self._database.give_way()

    async def _expire(self, *parcels: Parcel) -> None:
        metrics.SENDS.labels("dropped").inc(len(parcels))
        reports = (SendFailed(parcel.queued, is_expired=True) for parcel in parcels)
        await asyncio.gather(*map(self._report, reports))

    async def _report(self, outcome: Sent | SendFailed) -> None:
        for failures in count(1):
            with suppress(DatabaseUnavailable):
                await self._store_or_drop(outcome)
                return
            await self._clock.sleep(backoff(failures))

    async def _store_or_drop(self, outcome: Sent | SendFailed) -> None:
        try:
            await self._store_report(outcome)
        except DatabaseUnavailable:
            raise
        except Exception:  # left in the outbox, the message would be sent again and again
            _log.exception("Dropped an event in chat %d", outcome.queued.chat_id)
            async with self._database.writing() as store:
                await Outbox(store).remove(outcome.queued)
