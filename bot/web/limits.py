"""How much the page may ask for. The counts are in memory, so each worker has its own."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.clock import Clock
from bot.engine.rates import RateLimit
from bot.play.refusals import too_many
from bot.web import refusals

BODY_BYTES = 16 * 1024
SECONDS_TO_SEND = 5
"""The time for sending a request's body, or a socket's first message."""
SOCKETS = 4000
_MOST_WAITING = 2500
_HOUR = 3600


def charge(limit: RateLimit, key: Hashable = None, cost: int = 1) -> None:
    if limit.room(key) < cost:
        raise too_many()
    limit.spend(key, cost)


class Seats:
    """Each key may hold so many at one time."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._taken = Counter[Hashable]()

    @contextmanager
    def take(self, key: Hashable = None) -> Iterator[None]:
        if self._taken[key] >= self._most:
            raise too_many()
        self._taken[key] += 1
        try:
            yield
        finally:
            self._taken[key] -= 1
            if not self._taken[key]:
                del self._taken[key]


class Gate:
    """It lets a few through at a time. The rest wait here, where no chat waits behind them."""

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
    """These are all the page's limits. Those by address have room for a full race in a school."""

    def __init__(self, clock: Clock) -> None:
        self.requests_of_person = RateLimit(100, 10, clock)
        self.unsigned_requests_of_address = RateLimit(1000, 10, clock)
        self.new_guests_of_address = RateLimit(300, _HOUR, clock)
        self.new_guests = RateLimit(5000, _HOUR, clock)
        self.sockets = Seats(SOCKETS)
        self.sockets_of_person = Seats(5)
        self.unsigned_sockets_of_address = Seats(250)
        self.writes = Gate(50)  # two of the engine's batches
        self.deals = Gate(1)  # the dealer's one process also serves the chats
        self.reads = Gate(1)  # which leaves the chats a connection of their own
