"""The parts of play and of the chat, put together as `bot.wiring` lists them."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random
from typing import Any

from telegram import Bot

from bot import wiring
from bot.chat.feature import Handler
from bot.chat.menus import Menus
from bot.chat.outgoing.backlog import MINUTE, Limits
from bot.chat.outgoing.courier import Courier
from bot.chat.outgoing.outbox import SendFailed, Sent
from bot.chat.outgoing.sender import Sender
from bot.chat.playing.context import ChatServices
from bot.chat.routing.router import Router
from bot.chat.routing.sending import on_report
from bot.clock import Clock
from bot.engine.engine import Engine
from bot.engine.rates import RateLimit
from bot.engine.slow import SlowWork
from bot.engine.timers import HeardUntil, Timekeeper
from bot.errors import DatabaseUnavailable
from bot.play.context import Context, Dealer, Listener, NotReady, Services
from bot.play.links import Links
from bot.storage.database import Database, Store
from bot.storage.events import Timer

_SECONDS_TO_FINISH_SENDING = 3


class App:
    """An app runs play on one database. That is all that the web pages need."""

    def __init__(self, database: Database, clock: Clock, rng: Random) -> None:
        self.engine = Engine(database)
        slow = SlowWork()
        self._listeners: dict[type, list[Listener]] = {}
        self._timers: dict[str, Listener] = {}
        for feature in wiring.FEATURES:
            self._listen(feature.listeners, feature.timers)
        courses = {kind.name: kind for feature in wiring.FEATURES for kind in feature.courses}
        self.services = Services(
            database, self.engine, slow, clock, rng, Dealer(rng, slow), courses, self._listeners
        )
        self.timekeeper = Timekeeper(database, self.engine, self._on_timer, clock)

    def _listen(self, listeners: Mapping[type, Listener], timers: Mapping[str, Listener]) -> None:
        for kind, listener in listeners.items():
            self._listeners.setdefault(kind, []).append(listener)
        self._timers |= timers

    async def _on_timer(self, store: Store, timer: Timer) -> None:
        await self._timers[timer.purpose](self.services.context(store), timer)


class ChatApp(App):
    """This app also plays in Telegram's chats. Updates go in through `router`."""

    def __init__(
        self,
        bot: Bot,
        database: Database,
        limits: Limits,
        clock: Clock,
        rng: Random,
        web_url: str | None = None,
    ) -> None:
        super().__init__(database, clock, rng)
        features = wiring.CHAT_FEATURES
        self.courier = Courier(bot, self.services.slow, database, clock)
        self.sender = Sender(database, self._report, self.courier, limits, clock)
        self.chat = ChatServices(
            self.services,
            bot.bot,
            Links(
                bot.username,
                web_url,
                bool(bot.bot.has_main_web_app),
                bool(bot.bot.supports_inline_queries),
            ),
            features,
            RateLimit(limits.per_member, MINUTE, clock),
            RateLimit(limits.per_member, MINUTE, clock),
            self.sender.wake,
            Menus(bot, features, clock),
            self._fire_when_ready,
        )
        self.router = Router(
            bot, self.chat, lambda *given: self._start(self.courier.answer(*given))
        )
        self._background: set[asyncio.Task[None]] = set()
        for feature in features:
            self._listen(self._in_rooms(feature.listeners), self._in_rooms(feature.timers))

    @asynccontextmanager
    async def running(self, heard_until: HeardUntil) -> AsyncIterator[Sequence[asyncio.Task[None]]]:
        """Send and keep time in the background. The yielded tasks end early only by raising."""
        stopping = asyncio.Event()
        loops = self.sender.run(stopping), self.timekeeper.run(heard_until, stopping)
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            yield tasks
        finally:
            stopping.set()
            self.sender.wake()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._wind_down()

    async def now(self) -> float:
        """This is the `HeardUntil` of a chat that is never behind."""
        return self.services.clock.now()

    async def settle(self) -> None:
        """Do all that is due now, and wait for it."""
        await self.timekeeper.tick(self.now)
        await self._finish_sending()

    def _in_rooms(self, handlers: Mapping[Any, Handler]) -> dict[Any, Listener]:
        return {key: partial(self._in_room, handle) for key, handle in handlers.items()}

    async def _in_room(self, handle: Handler, context: Context, subject: Any) -> None:
        """The chat hears of a fact or a timer only if that has a room."""
        if subject.room:
            await handle(await self.chat.enter(context, subject.room), subject)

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
        await self.sender.drain()

    async def _report(self, report: Sent | SendFailed) -> None:
        is_expired = isinstance(report, SendFailed) and report.is_expired
        event = partial(on_report, self.chat, report)
        await self.engine.submit(event, is_urgent=not is_expired, chat=report.queued.chat_id)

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
