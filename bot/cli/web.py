"""`make24 web`: the card table for guests, with no Telegram."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path
from random import SystemRandom

from yarl import URL

from bot.app import App
from bot.cli.addresses import hosts_for
from bot.cli.local import serve_locally
from bot.cli.tuning import tune_for_serving
from bot.clock import Clock
from bot.storage.database import Database
from bot.web.backend import Backend
from bot.web.listener import listening
from bot.web.site import Site
from bot.wiring import WEB_FEATURES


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
