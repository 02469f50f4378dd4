"""`/healthz`, and `/metrics`, which has a port of its own so that a proxy never exposes it."""

import asyncio
from http import HTTPStatus
from math import nan

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.chat.incoming.intake import Intake
from bot.chat.incoming.webhook import RETRY_SOON
from bot.chat.outgoing.outbox import Outbox
from bot.chat.outgoing.sender import Sender
from bot.clock import Clock
from bot.engine.slow import SlowWork
from bot.errors import DatabaseUnavailable
from bot.storage.database import Database

_PROBE_SECONDS = 2


class Monitor:
    def __init__(
        self, intake: Intake, sender: Sender, slow: SlowWork, database: Database, clock: Clock
    ) -> None:
        self._intake = intake
        self._sender = sender
        self._slow = slow
        self._database = database
        self._clock = clock
        self._probe: asyncio.Task[bool] | None = None

    async def health(self, _: web.Request) -> web.Response:
        is_well = {
            "intake": not self._intake.is_stuck,
            "sender": not self._sender.is_stuck,
            "slow_work": not self._slow.is_stuck,
            "database": await self._can_write(),
        }
        parts = {part: "ok" if well else "stuck" for part, well in is_well.items()}
        if all(is_well.values()):
            return web.json_response(parts)
        return web.json_response(parts, status=HTTPStatus.SERVICE_UNAVAILABLE, headers=RETRY_SOON)

    async def metrics(self, _: web.Request) -> web.Response:
        try:
            async with self._database.reading() as store:
                depth, oldest = await Outbox(store.transaction).depth_and_oldest()
            metrics.OUTBOX_DEPTH.set(depth)
            metrics.OUTBOX_AGE.set(self._clock.now() - oldest if oldest else 0)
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
