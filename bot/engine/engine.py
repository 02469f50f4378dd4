"""The one way into the database: each event takes effect exactly once, or not at all."""

import asyncio
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.engine.events import Duplicate, Event, Result
from bot.errors import DatabaseUnavailable
from bot.storage.database import Database

_BATCH_SIZE = 100  # a whole poll, which spreads the cost of its statements and its commit
_UNHURRIED_BATCH_SIZE = 25  # an urgent event may have to wait for one such batch
_UNHURRIED_IN_AN_URGENT_BATCH = 5


@dataclass(frozen=True, slots=True)
class _Submission:
    event: Event[Any]
    outcome: asyncio.Future[Any]

    def end(self, result: object) -> None:
        if self.outcome.done():  # its caller has stopped waiting
            return
        if isinstance(result, Exception):
            self.outcome.set_exception(result)
        else:
            self.outcome.set_result(result)


class Engine:
    """Events that arrive together share a transaction, in their order of arrival."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._urgent: deque[_Submission] = deque()
        self._unhurried: deque[_Submission] = deque()
        self._worker: asyncio.Task[None] | None = None

    def submit(self, event: Event[Result], *, is_urgent: bool = True) -> asyncio.Future[Result]:
        """Queues the event at once. The future has its result after the commit.

        Otherwise nothing of it is stored, and the future raises: `Duplicate`, whatever the event
        raised, or `DatabaseUnavailable`, after which it may be submitted again.

        Urgent events overtake the others, of which every batch still takes a few.
        """
        outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        (self._urgent if is_urgent else self._unhurried).append(_Submission(event, outcome))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return outcome

    async def finish(self) -> None:
        """Wait for all that has been submitted."""
        if self._worker:
            await asyncio.shield(self._worker)  # a transaction is never cut short

    async def _work(self) -> None:
        while self._urgent or self._unhurried:
            batch = _take(self._urgent, _BATCH_SIZE)
            room = _UNHURRIED_IN_AN_URGENT_BATCH if batch else _UNHURRIED_BATCH_SIZE
            batch += _take(self._unhurried, room)
            try:
                await self._run(batch)
            except DatabaseUnavailable as error:
                # Those behind fail too, or a later answer could overtake an earlier one.
                for submission in (*batch, *self._urgent, *self._unhurried):
                    submission.end(error)
                self._urgent.clear()
                self._unhurried.clear()

    async def _run(self, batch: Sequence[_Submission]) -> None:
        """Savepoints would slow every event, so a batch is taken apart only when one raises."""
        try:
            results = await self._commit([submission.event for submission in batch])
        except DatabaseUnavailable:
            raise
        except Exception as error:
            if len(batch) == 1:
                batch[0].end(error)
                return
            for submission in batch:
                await self._run([submission])
        else:
            for submission, result in zip(batch, results, strict=True):
                submission.end(result)

    async def _commit(self, events: Sequence[Event[Any]]) -> list[object]:
        results: list[object] = []
        async with self._database.writing() as store:
            try:
                unseen = await store.seen.add({event.key for event in events if event.key})
            except Exception as error:  # no event has run, so the fault is the database's
                raise self._database.unavailable(error) from error
            subjects = [event.subjects for event in events]
            for kind in {kind for each in subjects for kind in each}:
                store.transaction.expect(kind, (each.get(kind) for each in subjects))
            for event in events:
                is_new = event.key is None or event.key in unseen
                unseen -= {event.key}
                results.append(await event.apply(store) if is_new else Duplicate())
        return results


def _take(waiting: deque[_Submission], most: int) -> list[_Submission]:
    return [waiting.popleft() for _ in range(min(most, len(waiting)))]
