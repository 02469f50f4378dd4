"""How much the page may ask for. The counts are in memory, so each worker has its own."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.clock import Clock
from bot.engine.rates import RateLimit
from bot.game.calendar import HOUR
from bot.play.refusals import Refused, too_many
from bot.web import refusals

BODY_BYTES = 16 * 1024
SECONDS_TO_SEND = 5
"""The time for sending a request's body, or a socket's first message."""
SOCKETS = 10_000
_MOST_WAITING = 5000


def charge(limit: RateLimit, key: Hashable = None, cost: int = 1) -> None:
    if limit.room(key) < cost:
        raise too_many()
    limit.spend(key, cost)


class Seats:
    """Each key may hold so many at one time."""

    def __init__(self, most: int, refusal: Callable[[], Refused] = too_many) -> None:
        self._most, self._refusal = most, refusal
        self.taken = Counter[Hashable]()

    @contextmanager
    def take(self, key: Hashable = None) -> Iterator[None]:
        if self.taken[key] >= self._most:
            raise self._refusal()
        self.taken[key] += 1
        try:
            yield
        finally:
            self.taken[key] -= 1
            if not self.taken[key]:
                del self.taken[key]


class Gate:
    """It lets a few through at a time. The rest wait here, where no chat waits behind them."""

    def __init__(self, width: int) -> None:
        self._room = asyncio.Semaphore(width)
        self.queue = Seats(_MOST_WAITING, refusals.busy)

    @asynccontextmanager
    async def enter(self) -> AsyncIterator[None]:
        with self.queue.take():
            async with self._room:
                yield


class WebLimits:
    """These are all the page's limits. Those by address have room for a full race in a school."""

    def __init__(self, clock: Clock) -> None:
        self.requests_of_person = RateLimit(100, 10, clock)
        self.unsigned_requests_of_address = RateLimit(5000, 10, clock)
        self.new_guests_of_address = RateLimit(1200, HOUR, clock)
        self.wrong_keys_of_address = RateLimit(200, 600, clock)
        self.new_guests = RateLimit(5000, HOUR, clock)
        self.sockets = Seats(SOCKETS)
        self.sockets_of_person = Seats(5)
        self.unsigned_sockets_of_address = Seats(1200)
        self.writes = Gate(50)  # two of the engine's batches
        self.deals = Seats(_MOST_WAITING, refusals.busy)
        self.reads = Gate(1)  # which leaves the chats a connection of their own
