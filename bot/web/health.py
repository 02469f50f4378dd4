"""The answer to `/healthz`."""

import asyncio
from http import HTTPStatus

from aiohttp import web

from bot.chat.incoming.intake import Intake
from bot.chat.incoming.webhook import RETRY_SOON
from bot.chat.outgoing.sender import Sender
from bot.clock import Clock
from bot.errors import DatabaseUnavailable
from bot.storage.database import Database

_PROBE_SECONDS = 2


class Health:
    def __init__(self, intake: Intake, sender: Sender, database: Database, clock: Clock) -> None:
        self._intake = intake
        self._sender = sender
        self._database = database
        self._clock = clock
        self._probe: asyncio.Task[bool] | None = None

    async def report(self, _: web.Request) -> web.Response:
        is_well = {
            "intake": not self._intake.is_stuck,
            "sender": not self._sender.is_stuck,
            "database": await self._can_write(),
        }
        status = HTTPStatus.OK if all(is_well.values()) else HTTPStatus.SERVICE_UNAVAILABLE
        parts = {part: "ok" if well else "stuck" for part, well in is_well.items()}
        return web.json_response(
            parts, status=status, headers=None if all(is_well.values()) else RETRY_SOON
        )

    async def _can_write(self) -> bool:
        """Requests share one probe, so that they cannot pile up behind a locked database."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._write())
        probe = self._probe
        await asyncio.wait([probe], timeout=_PROBE_SECONDS)
        return probe.done() and probe.result()

    async def _write(self) -> bool:
        try:
            async with self._database.writing() as store:
                await store.upkeep.probe(self._clock.now())
        except DatabaseUnavailable:
            return False
        return True
