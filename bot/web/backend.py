"""What the page's requests share: the way to the database, the bot, and the limits on asking."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, cast

from aiohttp import web
from cachetools import TTLCache

from bot.clock import Clock
from bot.engine.rates import RateLimit
from bot.errors import DatabaseUnavailable
from bot.game.calendar import HOUR
from bot.game.people import Person
from bot.play.context import Context, NotReady, Services
from bot.play.links import Links
from bot.play.people import Membership
from bot.play.refusals import Refused, too_many
from bot.storage.database import Store
from bot.text.files import FileFate
from bot.web import refusals

BODY_BYTES = 16 * 1024
SECONDS_TO_SEND = 5
"""The time for sending a request's body, or a socket's first message."""
_MOST_WAITING = 5000
_SECONDS_BETWEEN_LOOKS = 0.1

Result = TypeVar("Result")
Work = Callable[[Context], Awaitable[Result]]


def charge(limit: RateLimit, key: Hashable = None, cost: int = 1) -> None:
    if limit.room(key) < cost:
        raise too_many()
    limit.spend(key, cost)


class Seats:
    """A limit on how many things, such as sockets, each key may hold at one time."""

    def __init__(self, most: int, refusal: Callable[[], Refused] = too_many) -> None:
        self._most = most
        self._refusal = refusal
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
    """A gate lets a few requests reach the database at a time, so no chat waits behind many."""

    def __init__(self, width: int) -> None:
        self._room = asyncio.Semaphore(width)
        self.queue = Seats(_MOST_WAITING, refusals.busy)

    @asynccontextmanager
    async def enter(self) -> AsyncIterator[None]:
        with self.queue.take():
            async with self._room:
                yield


class WebLimits:
    """Each worker counts these in memory. Those by address have room for a whole school."""

    def __init__(self, clock: Clock) -> None:
        self.requests_of_person = RateLimit(100, 10, clock)
        self.unsigned_requests_of_address = RateLimit(5000, 10, clock)
        self.new_guests_of_address = RateLimit(1200, HOUR, clock)
        self.wrong_keys_of_address = RateLimit(200, 600, clock)
        self.new_guests = RateLimit(5000, HOUR, clock)
        self.sockets = Seats(10_000)
        self.sockets_of_person = Seats(5)
        self.unsigned_sockets_of_address = Seats(1200)
        self.writes = Gate(50)  # two of the engine's batches
        self.deals = Seats(_MOST_WAITING, refusals.busy)
        self.reads = Gate(1)  # which leaves the chats a connection of their own


@dataclass(frozen=True, slots=True)
class Telegram:
    """What the page needs from the bot, where there is one."""

    token: str
    links: Links
    membership: Callable[[int, int], Awaitable[Membership]]
    """It asks Telegram about a group and a person, so it is not for use inside a transaction."""
    send_file: Callable[[int, str, bytes], Awaitable[FileFate]]
    """It sends a person a named file at once."""


async def while_awaited(asker: web.Request | None, work: Coroutine[None, None, Result]) -> Result:
    """Do slow work, but drop it, in its queue or half done, once its asker has hung up."""
    task = asyncio.create_task(work)
    try:
        while not (await asyncio.wait([task], timeout=_SECONDS_BETWEEN_LOOKS))[0]:
            if asker is not None and asker.transport is None:
                raise refusals.busy()
        return task.result()
    finally:
        task.cancel()


class Backend:
    """The backend reads and writes for the page, within its limits."""

    def __init__(self, services: Services, telegram: Telegram | None, allows_guests: bool) -> None:
        self.services = services
        self.telegram = telegram
        self.allows_guests = allows_guests
        self.limits = WebLimits(services.clock)
        self.recent_guests = TTLCache[int | None, Person](10_000, ttl=300, timer=services.clock.now)
        """The guests who have signed in lately, by the digests of their tokens."""
        self.address_for_others: str | None = None
        """Where other machines can reach this one, if it has no public address."""
        self.under_way: list[Callable[..., Awaitable[list[Any]]]] = []
        """What each feature declares as its `under_way`."""

    async def write(
        self, work: Work[Result], asker: web.Request | None = None, **subjects: Hashable
    ) -> Result:
        """Do the work as an event. It is done again if hands that it needs were not ready."""
        event = partial(self._event, work)
        while True:
            try:
                async with self.limits.writes.enter():
                    outcome = self.services.engine.submit(event, "", True, **subjects)
                    return cast(Result, await outcome)
            except NotReady as wanted:
                with self.limits.deals.take():
                    await while_awaited(asker, self.services.dealer.prepare(wanted))
            except DatabaseUnavailable:
                raise refusals.busy() from None

    async def _event(self, work: Work[object], store: Store) -> object:
        context = self.services.context(store)
        try:
            async with context.all_or_nothing():
                return await work(context)
        except (Refused, NotReady) as stop:
            return stop  # the engine raises it to this caller alone, and keeps the batch whole

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Context]:
        try:
            async with self.limits.reads.enter(), self.services.database.reading() as store:
                yield self.services.context(store)
        except DatabaseUnavailable:
            raise refusals.busy() from None

    def address_of(self, request: web.Request) -> str | None:
        """A bot's page is behind a proxy, which adds the address that it saw to a header."""
        forwarded = request.headers.getall("X-Forwarded-For", []) if self.telegram else []
        return forwarded[-1].rpartition(",")[2].strip() if forwarded else request.remote

    def charge_address(self, request: web.Request, cost: int = 1) -> None:
        charge(self.limits.unsigned_requests_of_address, self.address_of(request), cost)
