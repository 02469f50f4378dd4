"""`make24 web` serves the card table, and says at which addresses."""

import asyncio
import socket
from contextlib import AsyncExitStack, suppress
from ipaddress import ip_address
from pathlib import Path
from random import SystemRandom

import ifaddr
from yarl import URL

from bot.app import App
from bot.cli.serving import local_database, tune_for_serving, until_signalled
from bot.clock import Clock
from bot.web.backend import Backend
from bot.web.listener import listening
from bot.web.site import Site
from bot.wiring import web_features

_VERSIONS_BY_WILDCARD = {"0.0.0.0": (4,), "::": (6,), "": (4, 6)}
# These addresses are reserved for documentation, so only the default route leads to them.
_FAR_AWAY = {4: (socket.AF_INET, "192.0.2.1"), 6: (socket.AF_INET6, "2001:db8::1")}


async def web(host: str, port: int, database: Path) -> None:
    """Serve the card table to guests, with no Telegram."""
    with until_signalled():
        async with AsyncExitStack() as stack:
            opened = await stack.enter_async_context(local_database(database))
            app = App(opened, Clock(), SystemRandom())
            site = Site(Backend(app.services, None, allows_guests=True), web_features())
            stack.push_async_callback(app.engine.finish)
            listener = listening(site.routes, host, port, "--host and --port")
            port = await stack.enter_async_context(listener)
            await stack.enter_async_context(site.live.running())
            urls = (
                URL.build(scheme="http", host=ip, port=port, path="/") for ip in hosts_for(host)
            )
            addresses = [str(url) for url in urls]
            site.backend.address_for_others = addresses[0]
            opened.logs_trouble = True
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
    """This machine's addresses. The first, on the default route, is the one to give to a room."""
    if (versions := _VERSIONS_BY_WILDCARD.get(listening_on)) is None:
        return [listening_on]
    found = (entry.ip for adapter in ifaddr.get_adapters() for entry in adapter.ips)
    own = (ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found)
    # A browser cannot open an IPv6 address that needs the name of a link.
    openable = (ip for ip in own if not (ip.version == 6 and ip.is_link_local))
    usable = [ip for ip in openable if ip.version in versions]
    routed = [_on_default_route(version) for version in versions]
    usable.sort(
        key=lambda ip: (str(ip) not in routed, ip.is_loopback, ip.is_link_local, ip.version)
    )
    return list(dict.fromkeys(map(str, usable)))


def _on_default_route(version: int) -> str | None:
    """Connecting a datagram socket sends nothing: it only has the system choose a route."""
    family, far_away = _FAR_AWAY[version]
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((far_away, 9))
        return str(probe.getsockname()[0])
    return None
