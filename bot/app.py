"""The bot's parts, wired together. Updates go in through `engine`."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random

from telegram import Bot

from bot.clock import Clock
from bot.delivery.budget import Limits
from bot.delivery.courier import Courier
from bot.delivery.engine import Engine
from bot.delivery.sender import Sender
from bot.delivery.timers import HeardUntil, Timekeeper
from bot.handlers.allowance import Allowances
from bot.handlers.room import Services
from bot.handlers.router import Router
from bot.messages import Answer
from bot.storage.database import Database
from bot.views.language import load_languages
from bot.views.renderer import Renderer

_SECONDS_TO_FINISH_SENDING = 3


class App:
    def __init__(
        self, bot: Bot, database: Database, limits: Limits, clock: Clock, rng: Random
    ) -> None:
        self.languages = load_languages()
        services = Services(bot.bot, self.languages, rng, Allowances(limits.per_member, clock))
        self.engine = Engine(database, Router(bot, services, clock), clock, self._after_commit)
        self._courier = Courier(bot, Renderer(self.languages).render, clock)
        self.sender = Sender(database, self.engine, self._courier, limits, clock)
        self._timekeeper = Timekeeper(database, self.engine, clock)
        self._answering: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(
        self, heard_until: HeardUntil | None = None
    ) -> AsyncIterator[Sequence[asyncio.Task[None]]]:
        """Sends and keeps time in the background. Its tasks end early only by raising."""
        stopping = asyncio.Event()
        tasks = (
            asyncio.create_task(self.sender.run(stopping)),
            asyncio.create_task(self._timekeeper.run(heard_until, stopping)),
        )
        try:
            yield tasks
        finally:
            stopping.set()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._wind_down()

    async def settle(self) -> None:
        """Do all that is due now, and wait for it."""
        await self._timekeeper.tick()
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
        await asyncio.gather(*self._answering)
        await self.sender.drain()

    def _after_commit(self, answers: Sequence[Answer]) -> None:
        self.sender.wake()
        for answer in answers:
            task = asyncio.create_task(self._courier.answer(answer))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
