"""The card table with no Telegram: an engine, a timekeeper and the page, for guests."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from ipaddress import ip_address
from random import Random

import ifaddr
from telegram import User
from yarl import URL

from bot.chat.allowance import Allowances
from bot.chat.playing.context import Services
from bot.chat.routing import timers
from bot.clock import Clock
from bot.engine.engine import Engine
from bot.engine.timers import Timekeeper
from bot.features import FEATURES
from bot.play.dealing import Dealer
from bot.storage.opening import open_database, upgrade
from bot.text.language import load_languages
from bot.web.backend import Backend
from bot.web.listener import listening
from bot.web.site import Site

_EVERY_ADDRESS = ("0.0.0.0", "::", "")
_NO_BOT = User(0, "make24", is_bot=True)


@dataclass(frozen=True, slots=True)
class Hosted:
    addresses: list[str]
    """The first is the one in links."""
    timekeeper: Timekeeper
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

        engine, services = Engine(database), _services(clock, rng)
        stack.push_async_callback(engine.finish)
        on_timer, prune = partial(timers.on_timer, services), partial(timers.prune, services)
        timekeeper, stopping = Timekeeper(database, engine, on_timer, prune, clock), asyncio.Event()
        keeping_time = asyncio.create_task(timekeeper.run(None, stopping))
        stack.push_async_callback(asyncio.wait, [keeping_time])
        stack.callback(stopping.set)

        backend = Backend(services, engine, database, None, allows_guests=True)
        site = Site(backend)
        port = await stack.enter_async_context(
            listening(site.routes, host, port, "--host and --port")
        )
        await stack.enter_async_context(site.live.running())
        hosts = _own_addresses() if host in _EVERY_ADDRESS else [host]
        addresses = [str(URL.build(scheme="http", host=it, port=port, path="/")) for it in hosts]
        backend.address_for_others = addresses[0]
        database.logs_trouble = True
        yield Hosted(addresses, timekeeper, keeping_time)


def _services(clock: Clock, rng: Random) -> Services:
    """No chat is ever spoken in, so nothing is sent or has to be asked again."""
    return Services(
        me=_NO_BOT,
        features=FEATURES,
        languages=load_languages(),
        clock=clock,
        rng=rng,
        allowances=Allowances(0, clock),
        wake_sender=lambda: None,
        set_own_menu=lambda *_: None,
        dealer=Dealer(rng),
        fire_when_ready=lambda *_: None,
    )


def _own_addresses() -> list[str]:
    """In IPv4. Those that another machine can reach come first."""
    found = [
        ip_address(it.ip)
        for each in ifaddr.get_adapters()
        for it in each.ips
        if isinstance(it.ip, str)
    ]
    return [str(it) for it in sorted(found, key=lambda it: (it.is_loopback, it.is_link_local))]
