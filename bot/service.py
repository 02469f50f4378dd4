"""The app, serving Telegram by long polling or by a webhook.

Most bots poll and open no port, so all that serves HTTP is imported only if it is wanted.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from telegram import Bot

from bot.app import ChatApp
from bot.chat.connecting import connected, failed_checks, insist
from bot.chat.incoming.intake import Intake, Poller
from bot.chat.outgoing.backlog import Limits
from bot.clock import Clock
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.opening import open_for_serving

if TYPE_CHECKING:
    from bot.web.site import Site

_log = logging.getLogger(__name__)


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
        intake = _intake(settings, bot, app)
        tasks = await stack.enter_async_context(app.running(intake.heard_until))
        site = None
        if settings.listening_port or settings.metrics_port:
            from bot.ports import open_ports

            site = await stack.enter_async_context(open_ports(settings, app, intake))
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


def _intake(settings: Settings, bot: Bot, app: ChatApp) -> Intake:
    url, secret = settings.webhook_url, settings.webhook_secret
    if url is None or secret is None:
        return Poller(bot, app.router.receive, app.services.database, app.services.clock)
    from bot.chat.incoming.webhook import Webhook

    return Webhook(bot, app.router.receive, str(url), secret.get_secret_value(), app.services.clock)


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
