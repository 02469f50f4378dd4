"""`make24 web`: the card table for guests, with no Telegram."""

import asyncio
import socket
from contextlib import AsyncExitStack, suppress
from ipaddress import ip_address
from pathlib import Path
from random import SystemRandom

import ifaddr
from yarl import URL

from bot.app import App
from bot.cli.serving import serve_locally, tune_for_serving
from bot.clock import Clock
from bot.storage.database import Database
from bot.web.backend import Backend
from bot.web.listener import listening
from bot.web.site import Site
from bot.wiring import WEB_FEATURES

_VERSIONS_BY_WILDCARD = {"0.0.0.0": (4,), "::": (6,), "": (4, 6)}
# These are kept for documentation, so only the default route leads to them.
_FAR_AWAY = {4: (socket.AF_INET, "192.0.2.1"), 6: (socket.AF_INET6, "2001:db8::1")}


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
        addresses = [
            str(URL.build(scheme="http", host=it, port=port, path="/")) for it in hosts_for(host)
        ]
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


def hosts_for(listening_on: str) -> list[str]:
    """The first is the one to give to a room: that of the default route, if there is one."""
    if (versions := _VERSIONS_BY_WILDCARD.get(listening_on)) is None:
        return [listening_on]
    adapters = ifaddr.get_adapters()
    own = [
        ip_address(it.ip if isinstance(it.ip, str) else it.ip[0])
        for each in adapters
        for it in each.ips
    ]
    # A browser cannot open an IPv6 address that needs the name of a link.
    usable = [
        it for it in own if it.version in versions and not (it.version == 6 and it.is_link_local)
    ]
    routed = [_on_default_route(version) for version in versions]
    usable.sort(
        key=lambda it: (str(it) not in routed, it.is_loopback, it.is_link_local, it.version)
    )
    return list(dict.fromkeys(map(str, usable)))


def _on_default_route(version: int) -> str | None:
    """Connecting a datagram socket sends nothing: it only has the system choose a route."""
    family, far_away = _FAR_AWAY[version]
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((far_away, 9))
        return str(probe.getsockname()[0])
    return None
