"""The one way into the database: each event takes effect exactly once, or not at all."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence

from telegram import Update

from bot.clock import Clock
from bot.delivery.events import Event, Handlers, PostSettled, Received
from bot.errors import DatabaseUnavailable
from bot.messages import Answer
from bot.storage.database import Database
from bot.storage.store import Store

_log = logging.getLogger(__name__)

# Large enough to spread the cost of a commit, small enough that sending starts early in a burst.
_BATCH_SIZE = 25


class Engine:
    """Events that arrive together share a transaction, in their order of arrival."""

    def __init__(
        self,
        database: Database,
        handlers: Handlers,
        clock: Clock,
        on_commit: Callable[[Sequence[Answer]], None],
    ) -> None:
        self._database = database
        self._handlers = handlers
        self._clock = clock
        self._on_commit = on_commit
        self._waiting: deque[tuple[Event, asyncio.Future[None]]] = deque()
        self._worker: asyncio.Task[None] | None = None

    async def receive(self, updates: Sequence[Update]) -> None:
        """When this returns, the updates may be confirmed to Telegram."""
        admitted = await asyncio.gather(*map(self._admit, updates))
        await self.submit([event for event in admitted if event])

    async def submit(self, events: Sequence[Event]) -> None:
        """Returns after the commit. After `DatabaseUnavailable`, submit them again."""
        loop = asyncio.get_running_loop()
        entries = [(event, loop.create_future()) for event in events]
        self._waiting.extend(entries)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        await asyncio.gather(*(done for _, done in entries))

    async def finish(self) -> None:
        if self._worker:
            await asyncio.shield(self._worker)  # a transaction is never cut short

    async def _admit(self, update: Update) -> Received | None:
        try:
            return await self._handlers.admit(update)
        except Exception:
            _log.exception("Dropped update %d", update.update_id)
            return None

    async def _work(self) -> None:
        while self._waiting:
            batch = [self._waiting.popleft() for _ in range(min(_BATCH_SIZE, len(self._waiting)))]
            failure = None
            try:
                await self._commit_all([event for event, _ in batch])
            except DatabaseUnavailable as error:
                # Those behind fail too, or a later answer could overtake an earlier one.
                batch += self._waiting
                self._waiting.clear()
                failure = error
            for _, done in batch:
                _resolve(done, failure)

    async def _commit_all(self, events: Sequence[Event]) -> None:
        """Savepoints would slow every event, so a batch is taken apart only when one raises."""
        try:
            await self._commit(events)
        except DatabaseUnavailable:
            raise
        except Exception:
            if len(events) > 1:
                for event in events:
                    await self._commit_all([event])
                return
            _log.exception("Dropped an event in chat %s", events[0].chat_id)
            await self._discard(events[0])

    async def _discard(self, event: Event) -> None:
        try:
            await self._commit([event], handle=False)
        except DatabaseUnavailable:
            raise
        except Exception as error:  # no handler ran, so the fault is the database's
            raise DatabaseUnavailable(type(error).__name__) from error

    async def _commit(self, events: Sequence[Event], *, handle: bool = True) -> None:
        answers: list[Answer] = []
        async with self._database.writing() as store:
            await store.lock_chats(event.chat_id for event in events if event.chat_id)
            claims = await _Claims.stake(store, events, self._clock.now())
            updated = {event.chat_id or 0 for event in events if isinstance(event, Received)} - {0}
            if len(updated) > 1:
                await store.chats.read_ahead(updated)
            for event in events:
                if await claims.take(event) and handle:
                    answers += await self._handlers.handle(event, store)
        self._on_commit(answers)


class _Claims:
    """Each event has one row to write or delete, which a repeat of it finds already done."""

    def __init__(self, store: Store, update_ids: set[int], queued_ids: set[int]) -> None:
        self._store = store
        self._update_ids = update_ids
        self._post_ids = queued_ids

    @classmethod
    async def stake(cls, store: Store, events: Sequence[Event], now: float) -> "_Claims":
        update_ids = {event.update.update_id for event in events if isinstance(event, Received)}
        queued_ids = {event.queued.id for event in events if isinstance(event, PostSettled)}
        return cls(
            store, await store.seen.add(update_ids, now), await store.outbox.remove(queued_ids)
        )

    async def take(self, event: Event) -> bool:
        if isinstance(event, Received):
            return _take(self._update_ids, event.update.update_id)
        if isinstance(event, PostSettled):
            return _take(self._post_ids, event.queued.id)
        return await self._store.timers.take(event.timer)


def _resolve(done: asyncio.Future[None], failure: Exception | None) -> None:
    if done.cancelled():
        return
    if failure:
        done.set_exception(failure)
    else:
        done.set_result(None)


def _take(ids: set[int], id_: int) -> bool:
    is_there = id_ in ids
    ids.discard(id_)
    return is_there
