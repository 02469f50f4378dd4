"""Real bot processes against the test Bot API server, for the benchmarks of load."""

import asyncio
import os
import sys
from argparse import ArgumentParser
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import NamedTemporaryFile, TemporaryDirectory
from time import time
from uuid import uuid4

import asyncpg
import psutil
from sqlalchemy import make_url

from bot.clock import Clock
from tests.bot_api.chats import Chat
from tests.bot_api.objects import TOKEN, User
from tests.bot_api.server import Server
from tests.ports import held_port
from tests.stage import solution
from tools.slow_link import delayed

LATENCY = 0.05
HERE = Path(__file__).parents[1]
BOTS_PYTHON = os.environ.get("MAKE24_BENCH_PYTHON", sys.executable)
"""This may be that of an install with no extras, as a host has."""
POSTGRES_URL = os.environ.get("MAKE24_TEST_POSTGRES_URL")


@dataclass
class Rig:
    server: Server
    database_url: str
    processes: list[psutil.Process]

    def groups(self, count: int) -> list[Chat]:
        return [self.server.chat() for _ in range(count)]

    @property
    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    @property
    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self.processes) / 1e6

    @property
    def tree_megabytes(self) -> float:
        """This is the PSS of the processes with their children, so a shared page counts once."""
        children = (child for each in self.processes for child in each.children(recursive=True))
        return sum(each.memory_full_info().pss for each in (*self.processes, *children)) / 1e6


@asynccontextmanager
async def running(
    source: Path = HERE,
    module: Sequence[str] = ("bot", "run"),
    *,
    workers: int = 0,
    round_trip: float = 0,
    sends_per_second: int = 1_000_000,
    more: Mapping[str, str] = {},
) -> AsyncIterator[Rig]:
    """Run a bot that polls, on a new SQLite file here, or else webhook `workers` on PostgreSQL."""
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(dir=Path.cwd()))
        server = await stack.enter_async_context(Server(Clock(), LATENCY))
        server.flood.is_on, url = False, f"sqlite:///{folder}/load.db"
        settings = {
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": server.url,
            "MAX_SENDS_PER_SECOND": str(sends_per_second),
            "PYTHONPATH": str(source),
            **more,
        }
        if workers:
            url = await stack.enter_async_context(new_postgres_database())
            url = await stack.enter_async_context(delayed(url, round_trip)) if round_trip else url
            settings |= {"WEBHOOK_URL": "https://bot.example/hook", "WEBHOOK_SECRET": "secret"}
        ports = [stack.enter_context(held_port()) for _ in range(workers or 1)]
        server.updates.proxy_ports = ports
        rig, log = Rig(server, url, []), stack.enter_context(NamedTemporaryFile(dir=folder))  # noqa: SIM115
        for port in ports:
            env = os.environ | settings | {"DATABASE_URL": url}
            env |= {"PORT": str(port)} if workers or "WEB_URL" in more else {}
            child = await asyncio.create_subprocess_exec(
                BOTS_PYTHON, "-m", *module, env=env, cwd=folder, stderr=log
            )
            stack.push_async_callback(child.wait)
            stack.callback(_end, child)
            rig.processes.append(psutil.Process(child.pid))
        output = Path(log.name).read_text
        await wait_until(
            lambda: server.calls["getUpdates"] or output().count("Serving") == len(ports)
        )
        yield rig
        assert "ERROR" not in output(), output()


@asynccontextmanager
async def new_postgres_database() -> AsyncIterator[str]:
    name, connection = f"make24_{uuid4().hex}", await asyncpg.connect(POSTGRES_URL)
    await connection.execute(f"CREATE DATABASE {name}")
    try:
        yield make_url(POSTGRES_URL).set(database=name).render_as_string(hide_password=False)
    finally:
        await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await connection.close()


Figures = dict[str, float]
Measure = Callable[[Path], Awaitable[Figures]]


async def compare(tool: str, measures: Sequence[Measure], alone: Sequence[Measure] = ()) -> None:
    """Run the measures that the command line names, in turns with the other checkouts."""
    by_name = {measure.__name__: measure for measure in measures}
    parser = ArgumentParser(prog=f"python -m tools.{tool}")
    parser.add_argument("names", nargs="*", metavar="MEASURE", help=", ".join(by_name))
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--against", type=Path, nargs="*", default=[], metavar="CHECKOUT")
    given = parser.parse_args()
    if unknown := set(given.names) - by_name.keys():
        parser.error(f"there is no measure {', '.join(unknown)}")
    for name in given.names or by_name:
        measure = by_name[name]
        sources = [HERE, *(path.resolve() for path in given.against if measure not in alone)]
        runs = [[await measure(source) for source in sources] for _ in range(given.repeats)]
        for source, figures in zip(sources, zip(*runs, strict=True), strict=True):
            print(name if source == HERE else f"{name} in {source}")
            for unit in figures[0]:
                values = sorted(run[unit] for run in figures)
                print(
                    f"  {median(values):8.2f} {unit} ({values[0]:.2f} to {values[-1]:.2f})",
                    flush=True,
                )


def _end(child: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        child.terminate()


async def wait_until(condition: Callable[[], object], every: float = 0.1) -> None:
    async with asyncio.timeout(600):
        while not condition():  # noqa: ASYNC110 - the bot is another process
            await asyncio.sleep(every)


def player_in(chat: Chat) -> User:
    return User(-chat.id, "Player")


async def send_all(
    chats: list[Chat],
    text_for: Callable[[Chat], str],
    gap: float = 0,
    sender_in: Callable[[Chat], User] = player_in,
) -> list[float]:
    """Return the seconds from each message to the server's receipt of the bot's response."""
    texts, counts = [text_for(chat) for chat in chats], [len(chat.posted) for chat in chats]
    start, sent_at = time(), []
    for index, (chat, text) in enumerate(zip(chats, texts, strict=True)):
        if gap:
            await asyncio.sleep(start + index * gap - time())
        sent_at.append(time() if gap else start)
        chat.post(sender_in(chat), text)
    await wait_until(lambda: all(len(c.posted) > n for c, n in zip(chats, counts, strict=True)))
    await asyncio.sleep(0.5)
    return [c.posted[n].at - at for c, n, at in zip(chats, counts, sent_at, strict=True)]


async def dealt(rig: Rig, count: int, command: str = "/24") -> list[Chat]:
    chats = rig.groups(count)
    await send_all(chats, lambda _: command)
    return chats


async def win_all(chats: list[Chat], gap: float = 0) -> list[float]:
    delays = await send_all(chats, lambda chat: solution(chat.posted[-1]), gap)
    assert all(chat.posted[-1].text.startswith("🏆") for chat in chats)
    return delays
