"""The card table with no Telegram: play and the page, for guests."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from ipaddress import ip_address
from random import Random

import ifaddr
from yarl import URL

from bot.app import App
from bot.clock import Clock
from bot.storage.opening import open_database, upgrade
from bot.web.backend import Backend
from bot.web.listener import listening
from bot.web.site import Site
from bot.wiring import WEB_FEATURES

_EVERY_ADDRESS = ("0.0.0.0", "::", "")


@dataclass(frozen=True, slots=True)
class Hosted:
    addresses: list[str]
    """The first is the one in links."""
    keeping_time: asyncio.Task[None]
    """It ends early only by raising."""


@asynccontextmanager
async def hosting(
    database_url: str, host: str, port: int, clock: Clock, rng: Random
) -> AsyncIterator[Hosted]:
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(database_url, clock))
        stack.enter_context(database.serving())
        await upgrade(database)

        app = App(database, clock, rng)
        (keeping_time,) = await stack.enter_async_context(app.running())
        backend = Backend(app.services, app.engine, database, app.slow, None, allows_guests=True)
        site = Site(backend, WEB_FEATURES)
        port = await stack.enter_async_context(
            listening(site.routes, host, port, "--host and --port")
        )
        await stack.enter_async_context(site.live.running())
        hosts = _own_addresses() if host in _EVERY_ADDRESS else [host]
        addresses = [str(URL.build(scheme="http", host=it, port=port, path="/")) for it in hosts]
        backend.address_for_others = addresses[0]
        database.logs_trouble = True
        yield Hosted(addresses, keeping_time)


def _own_addresses() -> list[str]:
    """They are in IPv4, and those that another machine can reach come first."""
    found = [
        ip_address(it.ip)
        for each in ifaddr.get_adapters()
        for it in each.ips
        if isinstance(it.ip, str)
    ]
    return [str(it) for it in sorted(found, key=lambda it: (it.is_loopback, it.is_link_local))]
