"""`make24 run` and `make24 web`, which serve until a signal stops them."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from random import SystemRandom

import ifaddr
from yarl import URL

from bot.app import App
from bot.clock import Clock
from bot.errors import DatabaseUnavailable, OperatorError
from bot.logs import configure_logs
from bot.service import serving
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.opening import open_for_serving
from bot.web.backend import Backend
from bot.web.listener import listening
from bot.web.site import Site
from bot.wiring import web_features

_log = logging.getLogger(__name__)

_SECONDS_TO_WIND_DOWN = 6  # Docker waits for 10
_NEW_OBJECTS_BEFORE_A_COLLECTION = 100_000  # even the youngest take 50 ms to scan under load
# SQLite's thread waits its turn behind a busy event loop at every row, by default for 5 ms.
_SECONDS_A_THREAD_WAITS = 0.0005

_VERSIONS_BY_WILDCARD = {"0.0.0.0": (4,), "::": (6,), "": (4, 6)}
# These addresses are reserved for documentation, so only the default route leads to them.
_FAR_AWAY = {4: (socket.AF_INET, "192.0.2.1"), 6: (socket.AF_INET6, "2001:db8::1")}


async def run() -> int:
    settings = Settings.load()
    configure_logs(settings.secrets)
    try:
        with settings.kept_out_of_errors(), until_signalled():
            async with serving(settings, Clock(), SystemRandom()) as service:
                _tune_for_serving()
                await service.wait()
    except OperatorError:
        raise
    except Exception:  # Python's own traceback might show the token
        _log.exception("Stopped by a fault")
        return 1
    _log.info("Stopped")
    return 0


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
            _tune_for_serving()
            print("The card table is at", " and ".join(addresses), flush=True)
            if host == "127.0.0.1":
                print("To let a room join, add --host 0.0.0.0. Ctrl-C stops it.", flush=True)
            stopping = asyncio.Event()
            keeping_time = asyncio.create_task(app.timekeeper.run(None, stopping))
            stack.push_async_callback(asyncio.wait, [keeping_time])
            stack.callback(stopping.set)
            await asyncio.shield(keeping_time)


@contextmanager
def until_signalled() -> Iterator[None]:
    """A signal cancels the block, and does so again if it takes too long to wind down."""
    loop = asyncio.get_running_loop()
    task = asyncio.current_task()
    assert task

    def cancel(patience: float) -> None:
        if task.cancel():
            loop.call_later(patience, cancel, 1)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(
            number,
            lambda *_: task.done() or loop.call_soon_threadsafe(cancel, _SECONDS_TO_WIND_DOWN),
        )
    with suppress(asyncio.CancelledError):
        yield


@asynccontextmanager
async def local_database(file: Path) -> AsyncIterator[Database]:
    """Open the `--database` of a command that has no token, and logs only warnings."""
    configure_logs((), logging.WARNING)
    try:
        async with open_for_serving(f"sqlite:///{file}", Clock()) as database:
            yield database
    except DatabaseUnavailable as error:
        raise OperatorError(f"Cannot use {file} ({error.cause}). Check --database.") from None


def _tune_for_serving() -> None:
    """Tune the garbage collector, once the server is up.

    A full collection scans every connection's objects, and stops all play meanwhile. With Python's
    threshold of 700, what is merely in use by a request ages into causing one.
    """
    gc.freeze()  # or it would scan every library's objects too
    gc.set_threshold(_NEW_OBJECTS_BEFORE_A_COLLECTION)
    sys.setswitchinterval(_SECONDS_A_THREAD_WAITS)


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
