"""How a request is made, timed and checked through each way in."""

import asyncio
import os
import re
import resource
import shlex
import sys
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from inspect import getmodule
from subprocess import PIPE
from tempfile import TemporaryDirectory, TemporaryFile
from time import perf_counter, process_time
from typing import Any, ClassVar, NamedTuple

from tests.web.test_repeats import filled
from tools.bench_features import large
from tools.bench_features.small import World
from tools.bench_features.steps import Step, described, take
from tools.load_rig import HERE, POSTGRES_URL, new_postgres_database

_REPLIES = re.compile("send|edit|answer|setMessageReaction")
_SECONDS_FOR_A_REPLY = 20
_SECONDS_BETWEEN_TRIES = 30  # on the stage's clock, so that no try meets a rate limit

Scene = Callable[[World], Awaitable[Any]]


class CannotRun(Exception):
    """The case needs something that this machine lacks."""


class Timing(NamedTuple):
    seconds: float
    cpu: float

    @classmethod
    def now(cls) -> "Timing":
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return cls(perf_counter(), process_time() + children.ru_utime + children.ru_stime)

    def since(self, start: "Timing") -> "Timing":
        return Timing(self.seconds - start.seconds, self.cpu - start.cpu)


@dataclass
class Case(ABC):
    """A case is one request in one scene, which is set up again for each try."""

    way: ClassVar[str]
    scene: Scene

    @property
    @abstractmethod
    def request(self) -> str:
        """What the table calls the request."""

    @property
    @abstractmethod
    def subject(self) -> str:
        """The chat command, route or subcommand that it times."""

    @abstractmethod
    async def _time(self, world: World, setting: Any) -> Timing:
        """Make the request in what the scene gave, and assert that it succeeded."""

    @property
    def is_large(self) -> bool:
        return getmodule(self.scene) is large

    async def time(self, world: World) -> Timing:
        await world.stage.write("DELETE FROM timers")  # or earlier games would go on in this try
        await world.stage.wait(_SECONDS_BETWEEN_TRIES)
        setting = await self.scene(world)
        await world.stage.settle()
        return await self._time(world, setting)

    def __str__(self) -> str:
        size = "large" if self.is_large else "small"
        return f"{self.way:7} {size}  {self.request}  ({self.scene.__name__.replace('_', ' ')})"


@dataclass
class InChat(Case):
    """Its last step is timed, until the last reply to that has reached the Bot API server."""

    way = "chat"
    steps: tuple[Step, ...]
    expected: str
    """A pattern for the replies, each of which is written as its method and its parameters."""

    @property
    def request(self) -> str:
        return " → ".join(map(described, self.steps))

    @property
    def subject(self) -> str:
        return described(self.steps[-1]).split()[0]

    async def _time(self, world: World, setting: Any) -> Timing:
        stage = world.stage
        replies: list[tuple[Timing, str, dict[str, Any]]] = []
        has_replied = asyncio.Event()

        def note(method: str, given: dict[str, Any]) -> None:
            if _REPLIES.match(method):
                replies.append((Timing.now(), method, given))
                has_replied.set()

        for step in self.steps[:-1]:
            take(step, setting)
            await stage.settle()
            await stage.wait(2)
        stage.server.after_call = note
        take(self.steps[-1], setting)
        start = Timing.now()
        try:
            if stage.server.updates.pending:  # settling at once would compete with the reply
                await asyncio.wait_for(has_replied.wait(), _SECONDS_FOR_A_REPLY)
            await stage.settle()
        finally:
            stage.server.after_call = None
        said = "\n".join(f"{method} {_without_files(given)}" for _, method, given in replies)
        assert re.search(self.expected, said), said
        return replies[-1][0].since(start)


def _without_files(given: dict[str, Any]) -> list[Any]:
    return [value for value in given.values() if not isinstance(value, bytes)]


@dataclass
class OnRoute(Case):
    """It is timed until all of the answer is read. A route that is no API's begins with `/`."""

    way = "route"
    route: str
    body: dict[str, Any] | None

    @property
    def request(self) -> str:
        body = (self.body or {}).items()
        fields = (f"{name}={value!s:.24}" for name, value in body if name != "nonce")
        return " ".join((self.route, *fields)).replace("\n", ",")

    @property
    def subject(self) -> str:
        return self.route.partition("?")[0]

    async def _time(self, world: World, setting: Any) -> Timing:
        asker, values = setting
        method, path = self.route.format_map(values).split()
        body = filled(self.body, values)
        start = Timing.now()
        if path == "live":
            async with await asker.watch(**body) as socket:
                state = await socket.receive_json()
                assert "shared" in state, state
                return Timing.now().since(start)
        if path.startswith("/"):
            async with asker.session.get(asker.origin + path) as response:
                await response.read()
                assert response.ok, response.status
        else:
            await asker.call(method, path, body)
        return Timing.now().since(start)


@dataclass
class AsCommand(Case):
    """The whole process is timed, in an empty folder and with the running bot's settings."""

    way = "command"
    line: str
    """What follows `make24`. In it, `{postgres}` stands for a new database's URL."""
    expected: str
    typed: str = ""

    @property
    def request(self) -> str:
        return f"make24 {self.line}"

    @property
    def subject(self) -> str:
        return f"make24 {self.line.split()[0]}"

    async def _time(self, world: World, setting: Any) -> Timing:
        if "{postgres}" not in self.line:
            return await self._run(world, self.line)
        if not POSTGRES_URL:
            raise CannotRun("set MAKE24_TEST_POSTGRES_URL")
        async with new_postgres_database() as url:
            return await self._run(world, self.line.format(postgres=url))

    async def _run(self, world: World, line: str) -> Timing:
        settings = {name.upper(): str(value) for name, value in world.stage.settings.items()}
        env = os.environ | settings | {"PYTHONPATH": str(HERE), "PYTHONDONTWRITEBYTECODE": ""}
        command = sys.executable, "-m", "bot", *shlex.split(line)
        with TemporaryDirectory() as folder, TemporaryFile("w+") as output:
            start = Timing.now()
            child = await asyncio.create_subprocess_exec(
                *command, cwd=folder, env=env, stdin=PIPE, stdout=output, stderr=output
            )
            await child.communicate(self.typed.encode())
            timing = Timing.now().since(start)
            output.seek(0)
            printed = output.read()
        assert child.returncode == 0, printed
        assert re.search(self.expected, printed), printed
        return timing
