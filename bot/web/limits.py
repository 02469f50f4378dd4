"""How much the page may ask for. The counts are in memory, so each worker has its own."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

from cachetools import TTLCache

from bot.clock import Clock
from bot.web import refusals

BODY_BYTES = 16 * 1024
SECONDS_TO_SEND = 5
"""For a request's body, and for a socket's first message."""
SOCKETS = 4000
_MOST_COUNTED = 100_000
_MOST_WAITING = 2500
_HOUR = 3600


@dataclass(slots=True)
class _Window:
    spent: int = 0


class Rate:
    """So many for each key, in a window that begins with its first."""

    def __init__(self, most: int, seconds: float, clock: Clock) -> None:
        self._most = most
        self._windows = TTLCache[Hashable, _Window](_MOST_COUNTED, seconds, clock.now)

    def spend(self, key: Hashable = None, cost: int = 1) -> None:
        window = self._windows.setdefault(key, _Window())
        if window.spent + cost > self._most:
            raise refusals.too_many()
        window.spent += cost


class Seats:
    """So many for each key at one time."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._taken = Counter[Hashable]()

    @contextmanager
    def take(self, key: Hashable = None) -> Iterator[None]:
        if self._taken[key] >= self._most:
            raise refusals.too_many()
        self._taken[key] += 1
        try:
            yield
        finally:
            self._taken[key] -= 1
            if not self._taken[key]:
                del self._taken[key]


class Gate:
    """Lets a few through at a time. The rest wait here, where no chat has to wait behind them."""

    def __init__(self, width: int) -> None:
        self._room = asyncio.Semaphore(width)
        self._waiting = 0

    @asynccontextmanager
    async def enter(self) -> AsyncIterator[None]:
        if self._waiting >= _MOST_WAITING:
            raise refusals.busy()
        self._waiting += 1
        try:
            async with self._room:
                yield
        finally:
            self._waiting -= 1


class WebLimits:
    """Those by address have room for a full race in one school."""

    def __init__(self, clock: Clock) -> None:
        self.requests_of_player = Rate(100, 10, clock)
        self.unsigned_requests_of_address = Rate(1000, 10, clock)
        self.new_guests_of_address = Rate(300, _HOUR, clock)
        self.new_guests = Rate(5000, _HOUR, clock)
        self.sockets = Seats(SOCKETS)
        self.sockets_of_player = Seats(5)
        self.unsigned_sockets_of_address = Seats(250)
        self.writes = Gate(50)  # two of the engine's batches
        self.deals = Gate(1)  # the dealer's one process also serves the chats
        self.reads = Gate(1)  # which leaves the chats a connection of their own
