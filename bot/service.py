"""The app, serving Telegram by long polling or by a webhook."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from http import HTTPStatus
from math import nan
from random import Random
from typing import TYPE_CHECKING

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from telegram import Bot

from bot import metrics
from bot.app import ChatApp
from bot.chat.connecting import connected, insist
from bot.chat.incoming.intake import RETRY_SOON, Intake, Poller, Webhook
from bot.chat.outgoing.backlog import Limits
from bot.chat.outgoing.outbox import Outbox
from bot.checks import failed_checks
from bot.clock import Clock
from bot.errors import DatabaseUnavailable
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.opening import open_for_serving
from bot.web.listener import listening
from bot.wiring import web_features

if TYPE_CHECKING:
    from bot.web.site import Site

_log = logging.getLogger(__name__)

_PROBE_SECONDS = 2


@dataclass(frozen=True, slots=True)
class Service:
    app: ChatApp
    database: Database
    intake: Intake
    site: "Site | None"
    tasks: tuple[asyncio.Task[None], ...]

    async def wait(self) -> None:
        """Wait until cancelled, or until a part fails, as all do when the token is revoked."""
        done, _ = await asyncio.wait(self.tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()


@asynccontextmanager
async def serving(settings: Settings, clock: Clock, rng: Random) -> AsyncIterator[Service]:
    """Parts stop in reverse: intake first, so that what it took in can still be announced."""
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_for_serving(settings.database_url, clock))
        bot = await stack.enter_async_context(connected(settings, clock))
        web_url = str(settings.web_url) if settings.web_url else None
        app = ChatApp(bot, database, Limits(settings.max_sends_per_second), clock, rng, web_url)
        intake, routes = _intake(settings, bot, app)
        monitor = Monitor(app, intake)
        routes.append(web.get("/healthz", monitor.health))
        site = _site(settings, app) if web_url else None
        routes += site.routes if site else []

        tasks = await stack.enter_async_context(app.running(intake.heard_until))
        if port := settings.listening_port:
            await stack.enter_async_context(listening(routes, settings.host, port))
        if site:
            await stack.enter_async_context(site.live.running())
        if port := settings.metrics_port:
            own = [web.get("/metrics", monitor.metrics)]
            await stack.enter_async_context(
                listening(own, settings.host, port, "HOST and METRICS_PORT")
            )
        await insist(intake.register, settings, clock)
        stack.push_async_callback(_cancel, asyncio.create_task(app.chat.menus.run()))
        intake_task = asyncio.create_task(intake.run())
        stack.push_async_callback(_cancel, intake_task)

        database.logs_trouble = True
        for check in failed_checks(bot.bot):
            _log.warning("%s", check.value)
        way = "a webhook" if settings.webhook_url else "long polling"
        _log.info("Serving @%s by %s", bot.username, way)
        yield Service(app, database, intake, site, (*tasks, intake_task))


def _site(settings: Settings, app: ChatApp) -> "Site":
    from bot.web.backend import Backend, Telegram  # only here, since most bots serve no page
    from bot.web.site import Site

    token = settings.telegram_bot_token.get_secret_value()
    telegram = Telegram(token, app.chat.links, app.router.rights.membership, app.courier.send_file)
    return Site(Backend(app.services, telegram, settings.web_guests), web_features())


def _intake(settings: Settings, bot: Bot, app: ChatApp) -> tuple[Intake, list[web.RouteDef]]:
    url, secret = settings.webhook_url, settings.webhook_secret
    if url is None or secret is None:
        return Poller(bot, app.router.receive, app.services.database, app.services.clock), []
    webhook = Webhook(
        bot, app.router.receive, str(url), secret.get_secret_value(), app.services.clock
    )
    return webhook, [web.post(url.path or "/", webhook.receive)]


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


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
