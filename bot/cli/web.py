"""`make24 web`: the card table for guests, with no Telegram."""

import asyncio
from contextlib import AsyncExitStack
from ipaddress import ip_address
from pathlib import Path
from random import SystemRandom

import ifaddr
from yarl import URL

from bot.app import App
from bot.cli.local import serve_locally
from bot.cli.tuning import tune_for_serving
from bot.clock import Clock
from bot.storage.database import Database
from bot.web.backend import Backend
from bot.web.listener import listening
from bot.web.site import Site
from bot.wiring import WEB_FEATURES

_EVERY_ADDRESS = ("0.0.0.0", "::", "")


def web(host: str, port: int, database: Path) -> None:
    serve_locally(database, lambda opened: _host(opened, host, port))


async def _host(database: Database, host: str, port: int) -> None:
    app = App(database, Clock(), SystemRandom())
    site = Site(Backend(app.services, None, allows_guests=True), WEB_FEATURES)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(app.engine.finish)
        port = await stack.enter_async_context(
            listening(site.routes, host, port, "--host and --port")
        )
        await stack.enter_async_context(site.live.running())
        hosts = _own_addresses() if host in _EVERY_ADDRESS else [host]
        addresses = [str(URL.build(scheme="http", host=it, port=port, path="/")) for it in hosts]
        site.backend.address_for_others, database.logs_trouble = addresses[0], True
        tune_for_serving()
        print("The card table is at", " and ".join(addresses), flush=True)
        if host == "127.0.0.1":
            print("To let a room join, add --host 0.0.0.0. Ctrl-C stops it.", flush=True)
        stopping = asyncio.Event()
        keeping_time = asyncio.create_task(app.timekeeper.run(None, stopping))
        stack.push_async_callback(asyncio.wait, [keeping_time])
        stack.callback(stopping.set)
        await asyncio.shield(keeping_time)


def _own_addresses() -> list[str]:
    """They are in IPv4, and those that another machine can reach come first."""
    adapters = ifaddr.get_adapters()
    found = [ip_address(it.ip) for each in adapters for it in each.ips if isinstance(it.ip, str)]
    return [str(it) for it in sorted(found, key=lambda it: (it.is_loopback, it.is_link_local))]
