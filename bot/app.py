"""The bot's parts, wired together. Updates go in through `router`."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random

from telegram import Bot

from bot.chat.allowance import Allowances
from bot.chat.outgoing.answering import Answerer
from bot.chat.outgoing.budget import Limits
from bot.chat.outgoing.courier import Courier
from bot.chat.outgoing.rendering import Renderer
from bot.chat.outgoing.reports import SendFailed, Sent
from bot.chat.outgoing.sender import Sender
from bot.chat.playing.context import Services
from bot.chat.routing import timers
from bot.chat.routing.menus import set_own_menu
from bot.chat.routing.router import Router
from bot.chat.routing.sending import Reported
from bot.clock import Clock
from bot.engine.engine import Engine
from bot.engine.timers import HeardUntil, Timekeeper
from bot.errors import DatabaseUnavailable
from bot.features import FEATURES
from bot.play.dealing import Dealer, NotReady
from bot.storage.database import Database
from bot.storage.timers import Timer
from bot.text.language import load_languages

_SECONDS_TO_FINISH_SENDING = 3


class App:
    def __init__(
        self,
        bot: Bot,
        database: Database,
        limits: Limits,
        clock: Clock,
        rng: Random,
        web_url: str | None = None,
    ) -> None:
        languages = load_languages()
        self.engine = Engine(database)
        renderer = Renderer(languages, database)
        courier = Courier(bot, renderer, clock)
        self.sender = Sender(database, self._report, courier, renderer, limits, clock)
        self._answerer = Answerer(bot, renderer, clock)
        allowances = Allowances(limits.per_member, clock)
        self.services = services = Services(
            bot.bot,
            FEATURES,
            languages,
            clock,
            rng,
            allowances,
            self.sender.wake,
            lambda chat_id, language: self._start(set_own_menu(bot, FEATURES, chat_id, language)),
            Dealer(rng),
            self._fire_when_ready,
            web_url,
        )
        self.router = Router(bot, database, self.engine, services, self._answerer.answer)
        on_timer, prune = partial(timers.on_timer, services), partial(timers.prune, services)
        self.timekeeper = Timekeeper(database, self.engine, on_timer, prune, clock)
        self._background: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(
        self, heard_until: HeardUntil | None = None
    ) -> AsyncIterator[Sequence[asyncio.Task[None]]]:
        """Sends and keeps time in the background. Its tasks end early only by raising."""
        stopping = asyncio.Event()
        tasks = (
            asyncio.create_task(self.sender.run(stopping)),
            asyncio.create_task(self.timekeeper.run(heard_until, stopping)),
        )
        try:
            yield tasks
        finally:
            stopping.set()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._wind_down()

    async def settle(self) -> None:
        """Do all that is due now, and wait for it."""
        await self.timekeeper.tick()
        await self._finish_sending()

    async def _wind_down(self) -> None:
        """What is not sent in time stays in the outbox for the next start."""
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_TO_FINISH_SENDING):
                    await self._finish_sending()
        finally:
            await self.sender.abort()
            await self.engine.finish()

    async def _finish_sending(self) -> None:
        await self.engine.finish()
        while self._background:
            await asyncio.wait(self._background)
        await self._answerer.finish()
        await self.sender.drain()

    async def _report(self, report: Sent | SendFailed) -> None:
        is_expired = isinstance(report, SendFailed) and report.is_expired
        await self.engine.submit(Reported(self.services, report), is_urgent=not is_expired)

    def _fire_when_ready(self, timer: Timer, wanted: NotReady) -> None:
        async def prepare_and_fire() -> None:
            await self.services.dealer.prepare(wanted)
            with suppress(DatabaseUnavailable):  # it will fire when it is due
                await self.timekeeper.fire(timer)

        self._start(prepare_and_fire())

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)
