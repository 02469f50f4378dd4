"""The one way to do slow work: wait for a turn in a lane, and then work off the event loop."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto
from functools import partial
from time import monotonic
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process, to_thread

_Arguments = TypeVarTuple("_Arguments")
_Made = TypeVar("_Made")
_NICENESS = 10


class Lane(Enum):
    """A lane does one piece of work at a time, and never waits for another lane."""

    DEALING = auto()
    STANDARD_DEALING = auto()
    PICTURES_OF_HANDS = auto()
    PICTURES_OF_ROUNDS = auto()
    REPLIES = auto()
    PAGES = auto()
    RECAPS = auto()


class Overrun(Exception):
    """A piece of work has run out of time, and any process that did it has been ended."""


# A new process's first picture takes 1 s, but at low priority 13 s on a core that is already busy.
# The slowest deal, a long list of expert five-card hands, needs 15 s of a core.
_SECONDS_ALLOWED = dict.fromkeys(Lane, 60) | {Lane.DEALING: 120, Lane.PICTURES_OF_HANDS: 10}
_SECONDS_TO_COUNT_AS_STUCK = 60


class SlowWork:
    def __init__(self) -> None:
        self._stuck_until: dict[Lane, float] = {}
        self._lanes = {lane: asyncio.Lock() for lane in Lane}
        self._processes = CapacityLimiter(len(Lane))
        self._askers = WeakValueDictionary[tuple[Lane, int], asyncio.Lock]()

    @asynccontextmanager
    async def turn(self, lane: Lane, asker: int) -> AsyncIterator[None]:
        """A chat or a person has one place in the lane's queue, however much they ask for."""
        async with self._askers.setdefault((lane, asker), asyncio.Lock()), self._lanes[lane]:
            try:
                async with asyncio.timeout(_SECONDS_ALLOWED[lane]):
                    yield
            except TimeoutError:
                self._stuck_until[lane] = monotonic() + _SECONDS_TO_COUNT_AS_STUCK
                raise Overrun from None
            self._stuck_until.pop(lane, None)

    @property
    def is_stuck(self) -> bool:
        """Slow work is stuck for a while after a lane's latest work has run out of time."""
        return any(monotonic() < until for until in self._stuck_until.values())

    async def in_thread(self, work: Callable[[*_Arguments], _Made], *given: *_Arguments) -> _Made:
        return await to_thread.run_sync(work, *given, abandon_on_cancel=True)

    async def in_process(self, work: Callable[[*_Arguments], _Made], *given: *_Arguments) -> _Made:
        """This is for searching, which in a thread would hold the GIL and slow every chat.

        Cancelling it ends the process.
        """
        run = partial(
            to_process.run_sync,
            _in_the_background,
            partial(work, *given),
            cancellable=True,
            limiter=self._processes,
        )
        try:
            return await run()
        except BrokenWorkerProcess:  # it has died, and a new one takes its place
            return await run()


def _in_the_background(work: Callable[[], _Made]) -> _Made:
    if sys.platform != "win32" and not os.nice(0):
        os.nice(_NICENESS)
    return work()
