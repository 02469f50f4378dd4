"""What the bot serves over HTTP: its webhook, the card table, `/healthz` and `/metrics`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from http import HTTPStatus
from math import nan

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.app import ChatApp
from bot.chat.incoming.intake import Intake
from bot.chat.incoming.webhook import RETRY_SOON, Webhook
from bot.chat.outgoing.outbox import Outbox
from bot.errors import DatabaseUnavailable
from bot.settings import Settings
from bot.web.backend import Backend, Telegram
from bot.web.listener import listening
from bot.web.site import Site
from bot.wiring import web_features

_PROBE_SECONDS = 2


@asynccontextmanager
async def open_ports(
    settings: Settings, app: ChatApp, intake: Intake
) -> AsyncIterator[Site | None]:
    """Listen on the ports that the settings name, and yield the card table if there is one."""
    monitor = Monitor(app, intake)
    routes = [web.get("/healthz", monitor.health)]
    if settings.webhook_url and isinstance(intake, Webhook):
        routes.append(web.post(settings.webhook_url.path or "/", intake.receive))
    site = _site(settings, app) if settings.web_url else None
    routes += site.routes if site else []
    async with AsyncExitStack() as stack:
        if port := settings.listening_port:
            await stack.enter_async_context(listening(routes, settings.host, port))
        if site:
            await stack.enter_async_context(site.live.running())
        if port := settings.metrics_port:
            own = [web.get("/metrics", monitor.metrics)]
            await stack.enter_async_context(
                listening(own, settings.host, port, "HOST and METRICS_PORT")
            )
        yield site


def _site(settings: Settings, app: ChatApp) -> Site:
    token = settings.telegram_bot_token.get_secret_value()
    telegram = Telegram(token, app.chat.links, app.router.rights.membership, app.courier.send_file)
    return Site(Backend(app.services, telegram, settings.web_guests), web_features())


class Monitor:
    """The monitor answers `/healthz` and `/metrics`."""

    def __init__(self, app: ChatApp, intake: Intake) -> None:
        self._app = app
        self._intake = intake
        self._database = app.services.database
        self._clock = app.services.clock
        self._probe: asyncio.Task[bool] | None = None

    async def health(self, _: web.Request) -> web.Response:
        is_well = {
            "intake": not self._intake.is_stuck,
            "sender": not self._app.sender.is_stuck,
            "slow_work": not self._app.services.slow.is_stuck,
            "database": await self._can_write(),
        }
        parts = {part: "ok" if well else "stuck" for part, well in is_well.items()}
        if all(is_well.values()):
            return web.json_response(parts)
        return web.json_response(parts, status=HTTPStatus.SERVICE_UNAVAILABLE, headers=RETRY_SOON)

    async def metrics(self, _: web.Request) -> web.Response:
        try:
            async with self._database.reading() as store:
                depth, age = await Outbox(store).depth_and_age()
            metrics.OUTBOX_DEPTH.set(depth)
            metrics.OUTBOX_AGE.set(age)
        except DatabaseUnavailable:
            metrics.OUTBOX_DEPTH.set(nan)
            metrics.OUTBOX_AGE.set(nan)
        body = generate_latest(metrics.REGISTRY)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _can_write(self) -> bool:
        """Requests share one probe, so that they cannot pile up behind a locked database."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._write())
        probe = self._probe
        await asyncio.wait([probe], timeout=_PROBE_SECONDS)
        return probe.done() and probe.result()

    async def _write(self) -> bool:
        try:
            async with self._database.writing(names=()) as store:
                store.upkeep.probe(self._clock.now())
        except DatabaseUnavailable:
            return False
        return True
