"""One life of the bot's process, with a disk and a network that fail."""

import asyncio
import json
import sqlite3
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import aiosqlite
from sqlalchemy import AsyncAdaptedQueuePool
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from telegram.error import NetworkError, TimedOut
from telegram.request import RequestData

from bot.chat.api import AiohttpRequest
from bot.clock import Clock
from bot.storage.sqlite import Sqlite
from tests.bot_api.refusals import Refusal
from tests.bot_api.server import Server

_CRASH_POINTS = ("before a commit", "after a commit", "before a send", "after a send")
_MOST_POINTS_SURVIVED = 20
_DISK_FAULTS = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_REFUSALS = (Refusal(500, "Internal Server Error"), Refusal(502, "Bad Gateway"), Refusal.flood(3))


class Life:
    """After its crash nothing that it does has any effect, so its tasks can unwind harmlessly."""

    def __init__(self, rng: Random, counts: Counter[str], *, is_troubled: bool) -> None:
        self.rng = rng
        self.is_over = False
        self.connections: list[sqlite3.Connection] = []
        self._counts = counts
        self._is_troubled = is_troubled
        self._crash_point = rng.choice(_CRASH_POINTS)
        self._points_left = rng.randint(0, _MOST_POINTS_SURVIVED)

    def suffers(self, fault: str, chance: float) -> bool:
        if happens := self._is_troubled and self.rng.random() < chance:
            self._counts[f"faults: {fault}"] += 1
        return happens

    def reach(self, point: str | None = None) -> None:
        if self._is_troubled and not self.is_over and point == self._crash_point:
            self._points_left -= 1
            if self._points_left < 0:
                self._counts[f"crashes {point}"] += 1
                self.end()
        if self.is_over:
            raise asyncio.CancelledError

    def end(self) -> None:
        self.is_over = True
        while self.connections:
            connection = self.connections.pop()
            connection.rollback()
            connection.close()


class _Connection(aiosqlite.Connection):
    """It runs statements on the event loop, since a thread's timing could not be replayed."""

    def __init__(self, path: Path, life: Life) -> None:
        super().__init__(lambda: self._connection, iter_chunk_size=64)
        self._connection = sqlite3.connect(path, isolation_level=None)
        self._life = life
        life.connections.append(self._connection)

    async def _execute(self, call: Callable[..., Any], *given: Any, **named: Any) -> Any:
        life = self._life
        life.reach()
        is_commit = call.__name__ == "commit" and self._connection.in_transaction
        if is_commit or call.__name__.startswith("execute"):
            await asyncio.sleep(life.rng.uniform(0, 0.002))
            life.reach("before a commit" if is_commit else None)
            self._may_fail("a commit fails" if is_commit else "a statement fails", is_commit)
        result = call(*given, **named)
        if is_commit:
            life.reach("after a commit")
            self._may_fail("a commit succeeds but reports failure", is_commit)
        return result

    def _may_fail(self, fault: str, is_commit: bool) -> None:
        if self._life.suffers(fault, 0.01 if is_commit else 0.002):
            error = sqlite3.OperationalError(fault)
            error.sqlite_errorcode = self._life.rng.choice(_DISK_FAULTS)
            raise error

    async def close(self) -> None:
        self.stop()

    def stop(self) -> None:
        if self._connection in self._life.connections:
            self._life.connections.remove(self._connection)
            self._connection.close()

    def __del__(self) -> None:
        """There is no thread to stop."""


class FaultyDatabase(Sqlite):
    def __init__(self, path: Path, clock: Clock, life: Life) -> None:
        self._life = life
        super().__init__(path, clock)

    def _engine(self, connections: int) -> AsyncEngine:
        async def connect() -> _Connection:
            self._life.reach()
            return _Connection(self.path, self._life)

        pool = {"poolclass": AsyncAdaptedQueuePool, "pool_size": connections, "max_overflow": 0}
        return create_async_engine("sqlite+aiosqlite://", async_creator=connect, **pool)


class FaultyNetwork(AiohttpRequest):
    """Calls the test server with no socket between."""

    def __init__(self, server: Server, life: Life) -> None:
        super().__init__(server.url)
        self._server = server
        self._life = life

    async def initialize(self) -> None:
        """There is nothing to open."""

    async def do_request(
        self, url: str, method: str, request_data: RequestData, read_timeout: Any, **_: Any
    ) -> tuple[int, bytes]:
        name, life = url.rpartition("/")[2], self._life
        given = json.loads(json.dumps(request_data.parameters))
        given |= {field: file[1] for field, file in request_data.multipart_data.items()}
        is_send, may_fail = name.startswith("send"), name != "getMe"
        await asyncio.sleep(life.rng.uniform(0.01, 0.1))
        life.reach("before a send" if is_send else None)
        if may_fail and life.suffers("a connection is refused", 0.02):
            raise NetworkError("ClientConnectorError")
        try:
            if may_fail and life.suffers("Telegram answers 429, 500 or 502", 0.04):
                raise life.rng.choice(_REFUSALS).with_traceback(None)
            result = await self._server.call(name, given)
        except Refusal as refusal:
            return refusal.status, json.dumps(refusal.body).encode()
        life.reach("after a send" if is_send else None)
        if may_fail and life.suffers("a response is lost", 0.01):
            await asyncio.sleep(
                read_timeout if isinstance(read_timeout, int) else self.read_timeout
            )
            raise TimedOut
        await asyncio.sleep(life.rng.uniform(0.01, 0.1))
        life.reach()
        return 200, json.dumps({"ok": True, "result": result}).encode()
