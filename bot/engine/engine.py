"""The one way into the database: each event takes effect exactly once, or not at all."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.errors import DatabaseUnavailable
from bot.storage.database import Database, Store
from bot.storage.locks import EVERYTHING, MoreLocksNeeded

_BATCH_SIZE = 100  # a whole poll, which spreads the cost of its statements and its commit
_UNHURRIED_BATCH_SIZE = 25  # an urgent event may have to wait for one such batch
_UNHURRIED_IN_AN_URGENT_BATCH = 5
_LOCKED = ("chat", "person", "game")
_TRIES_BEFORE_LOCKING_EVERYTHING = 3
_MOST_SUBJECTS_REMEMBERED = 20_000

Result = TypeVar("Result")
Event = Callable[[Store], Awaitable[Result]]
"""An event holds its worker's only writer, so it must not wait for the network or compute for long.

It may be rolled back and run again. Anything else that it does goes in `Store.after_commit`.
"""


class Duplicate(Exception):
    """An event with this key has already taken effect."""


@dataclass(frozen=True, slots=True)
class _Submission:
    event: Event[Any]
    key: str
    subjects: Mapping[str, Hashable]
    outcome: asyncio.Future[Any]

    @property
    def locks(self) -> set[Hashable]:
        return {self.subjects.get(kind) for kind in _LOCKED} - {None}

    def end(self, result: object) -> None:
        if self.outcome.done():  # its caller has stopped waiting
            return
        if isinstance(result, Exception):
            self.outcome.set_exception(result)
        else:
            self.outcome.set_result(result)


class Engine:
    """The engine runs events in order. Those that arrive together share a transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._urgent: deque[_Submission] = deque()
        self._unhurried: deque[_Submission] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._also_needed = LRUCache[tuple[Hashable, ...], set[Hashable]](_MOST_SUBJECTS_REMEMBERED)
        """The last event with these subjects claimed these other locks, as the next may."""

    def submit(
        self, event: Event[Result], key: str = "", is_urgent: bool = True, **subjects: Hashable
    ) -> asyncio.Future[Result]:
        """The event is queued at once, and the future has its result after the commit.

        Otherwise nothing of it is stored, and the future raises: `Duplicate`, whatever the event
        raised, or `DatabaseUnavailable`, after which it may be submitted again.

        Of events with one key, only the first takes effect. One with no key must itself do nothing
        when it is repeated. Urgent events overtake the others, of which every batch takes a few.
        Subjects matter only for speed: their rows are read for the whole batch at once, and a
        `chat`, `person` or `game` is locked from the start.
        """
        outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        queue = self._urgent if is_urgent else self._unhurried
        queue.append(_Submission(event, key, subjects, outcome))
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
            results = await self._commit(batch)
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

    async def _commit(self, batch: Sequence[_Submission]) -> list[object]:
        names: set[Hashable] = set()
        for submission in batch:
            names |= submission.locks
            names |= self._also_needed.get(tuple(submission.subjects.values()), set())
        for _ in range(_TRIES_BEFORE_LOCKING_EVERYTHING):
            try:
                return await self._commit_holding(names, batch)
            except MoreLocksNeeded as needed:
                names |= needed.names
        return await self._commit_holding({EVERYTHING}, batch)

    async def _commit_holding(
        self, names: set[Hashable], batch: Sequence[_Submission]
    ) -> list[object]:
        results: list[object] = []
        async with self._database.writing(names) as store:
            try:
                unseen = await store.seen.add({submission.key for submission in batch} - {""})
            except Exception as error:  # no event has run, so the fault is the database's
                raise self._database.unavailable(error) from error
            for kind in {kind for submission in batch for kind in submission.subjects}:
                store.expect(kind, (submission.subjects.get(kind) for submission in batch))
            for submission in batch:
                is_new = not submission.key or submission.key in unseen
                unseen.discard(submission.key)
                results.append(await submission.event(store) if is_new else Duplicate())
                if claimed := store.locks.claimed:
                    others = claimed - submission.locks - {EVERYTHING}
                    self._also_needed[tuple(submission.subjects.values())] = others
                    claimed.clear()
        return results


def _take(waiting: deque[_Submission], most: int) -> list[_Submission]:
    return [waiting.popleft() for _ in range(min(most, len(waiting)))]
