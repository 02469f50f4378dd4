"""The one way to do slow work: wait for a turn in a lane, and then work off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from anyio import BrokenWorkerProcess, to_process, to_thread

_Arguments = TypeVarTuple("_Arguments")
_Made = TypeVar("_Made")


class Lane(Enum):
    """A lane does one piece of work at a time, and never waits for another lane."""

    DEALING = auto()
    PICTURES_OF_HANDS = auto()
    REPLIES = auto()
    PAGES = auto()
    RECAPS = auto()


class SlowWork:
    def __init__(self) -> None:
        self._lanes = {lane: asyncio.Lock() for lane in Lane}
        self._askers = WeakValueDictionary[tuple[Lane, int], asyncio.Lock]()

    @asynccontextmanager
    async def turn(self, lane: Lane, asker: int) -> AsyncIterator[None]:
        """A chat or a person has one place in the lane's queue, however much they ask for."""
        async with self._askers.setdefault((lane, asker), asyncio.Lock()), self._lanes[lane]:
            yield

    async def in_thread(self, work: Callable[[*_Arguments], _Made], *given: *_Arguments) -> _Made:
        return await to_thread.run_sync(work, *given)

    async def in_process(self, work: Callable[[*_Arguments], _Made], *given: *_Arguments) -> _Made:
        """This is for searching, which in a thread would hold the GIL and slow every chat."""
        try:
            return await to_process.run_sync(work, *given)
        except BrokenWorkerProcess:  # it has died, and a new one takes its place
            return await to_process.run_sync(work, *given)
