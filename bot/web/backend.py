"""What the page's requests work with: play, the limits, and Telegram if there is a bot."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import TypeVar, cast

from aiohttp import web

from bot.errors import DatabaseUnavailable
from bot.game.delivery import FileFate
from bot.play.context import Context, Services
from bot.play.dealing import NotReady
from bot.play.racing import Membership
from bot.play.refusals import Refused
from bot.storage.store import Store
from bot.text.links import Links
from bot.web import refusals
from bot.web.limits import WebLimits

Result = TypeVar("Result")
Work = Callable[[Context], Awaitable[Result]]

_SECONDS_BETWEEN_LOOKS = 0.1


@dataclass(frozen=True, slots=True)
class Telegram:
    """The bot behind the page."""

    token: str
    links: Links
    membership: Callable[[int, int], Awaitable[Membership]]
    """It asks Telegram about a group and a person, so it is not for use inside a transaction."""
    send_file: Callable[[int, str, bytes], Awaitable[FileFate]]
    """It sends a person a named file at once."""


async def while_awaited(asker: web.Request | None, work: Coroutine[None, None, Result]) -> Result:
    """Slow work is dropped, in its queue or half done, once its asker has hung up."""
    task = asyncio.create_task(work)
    try:
        while not (await asyncio.wait([task], timeout=_SECONDS_BETWEEN_LOOKS))[0]:
            if asker is not None and asker.transport is None:
                raise refusals.busy()
        return task.result()
    finally:
        task.cancel()


class Backend:
    def __init__(self, services: Services, telegram: Telegram | None, allows_guests: bool) -> None:
        self.services = services
        self.telegram = telegram
        self.allows_guests = allows_guests
        self.limits = WebLimits(services.clock)
        self.address_for_others: str | None = None
        """Where other machines can reach this one, if it has no public address."""

    async def write(
        self, work: Work[Result], asker: web.Request | None = None, **subjects: Hashable
    ) -> Result:
        """The work may be repeated, and is when hands that it needs were not ready."""

        async def event(store: Store) -> Result | Refused | NotReady:
            context = self.services.context(store)
            try:
                async with context.all_or_nothing():
                    return await work(context)
            except (Refused, NotReady) as stop:
                return stop  # the engine raises it to this caller alone, and keeps the batch whole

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

    async def read(self, work: Work[Result]) -> Result:
        try:
            async with self.limits.reads.enter(), self.services.database.reading() as store:
                return await work(self.services.context(store))
        except DatabaseUnavailable:
            raise refusals.busy() from None

    def address_of(self, request: web.Request) -> str | None:
        """A bot's page is behind a proxy, which adds the address that it saw to this header."""
        forwarded = request.headers.getall("X-Forwarded-For", []) if self.telegram else []
        return forwarded[-1].rpartition(",")[2].strip() if forwarded else request.remote
