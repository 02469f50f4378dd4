"""The card table under load: a real `make24 run` on SQLite, and Telegram players at its page.

python -m tools.bench_web [size] [table] [groups] [--repeats N] [--against CHECKOUT ...]

`table` plays races that were started at the table, and `groups` those that count on a board.
Other checkouts take turns with this one.
"""

import asyncio
import gc
import gzip
import json
import re
import resource
import sys
from argparse import ArgumentParser
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, time

import aiohttp
import psutil
from aiohttp.test_utils import unused_port

from tests.bot_api import Server, User
from tests.stage import link_in
from tests.web.calling import WEB_URL, Caller, init_data, right_answer
from tools.load_rig import HERE, Rig, running, wait_until

RACES, PLAYERS_IN_EACH = 100, 20
SECONDS_BETWEEN_ANSWERS, ANSWERS_EACH = 10, 4
WATCHERS_TIMED_IN_EACH = 2
BURSTS = 3


@dataclass
class Racer:
    user: User
    caller: Caller
    code: str = ""
    run: dict = field(default_factory=dict)
    answered_at: dict[int, float] = field(default_factory=dict)
    """By how many hands that answer made."""

    async def answer(self, expression: str) -> float:
        solved = self.run["solved"] + 1
        self.answered_at[solved] = sent_at = perf_counter()
        self.run = await self.caller.move(self.run, "answer", expression=expression)
        assert self.run["solved"] == solved
        return perf_counter() - sent_at


@asynccontextmanager
async def serving(source: Path = HERE) -> AsyncIterator[tuple[Rig, Caller]]:
    async with running(source, more={"WEB_URL": WEB_URL}) as rig, new_session() as session:
        yield rig, Caller(session, f"http://127.0.0.1:{rig.server.updates.proxy_ports[0]}")


@asynccontextmanager
async def bare_server() -> AsyncIterator[Caller]:
    port = unused_port()
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        command = (sys.executable, HERE / "tools/bare_web.py", str(port))
        child = await asyncio.create_subprocess_exec(*command, cwd=folder, stdout=PIPE)
        try:
            await child.stdout.readline()
            async with new_session() as session:
                yield Caller(session, f"http://127.0.0.1:{port}")
        finally:
            child.terminate()
            await child.wait()


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=120))


async def size() -> None:
    async with serving() as (_, nobody):

        async def fetch(path: str) -> bytes:
            options = {"auto_decompress": False, "headers": {"Accept-Encoding": "gzip"}}
            async with nobody.session.get(f"{nobody.origin}/{path}", **options) as response:
                assert response.status == 200
                return await response.read()

        index = await fetch("")
        paths = re.findall(r'(?:src|href)="(.*?)"', gzip.decompress(index).decode())
        bodies = [index, *[await fetch(path) for path in (*paths, "api/v1/words")]]
    print(f"first load: {sum(map(len, bodies)) / 1000:.0f} kB in {len(bodies)} files")


async def start_race(number: int, server: Server, nobody: Caller, *, in_group: bool) -> list[Racer]:
    ids = range(number * 1000, number * 1000 + PLAYERS_IN_EACH)
    racers = [
        Racer(user, Caller(nobody.session, nobody.origin, f"tma {init_data(user, time())}"))
        for user in (User(id_, f"Player {id_}") for id_ in ids)
    ]
    starter = racers[0]
    if in_group:
        chat = server.chat(members=[racer.user for racer in racers])
        chat.post(starter.user, "/race 5")
        await wait_until(lambda: bool(chat.posted))
        code = link_in(chat.posted[0], "Join").partition("-")[2]
    else:
        code = (await starter.caller.post("races", minutes=5))["code"]
    await starter.caller.post(f"races/{code}", action="start")
    await asyncio.sleep(3)
    await starter.caller.post(f"races/{code}", action="start_if_due")
    for racer in racers:
        racer.code, racer.run = code, await racer.caller.post(f"races/{code}", action="join")
    return racers


async def watch(
    socket: aiohttp.ClientWebSocketResponse, others: list[Racer], delays: list[float]
) -> None:
    """Notes how long after each of the others' answers was sent the standings showed it."""
    by_name, seen = {racer.user.name: racer for racer in others}, set()
    async for message in socket:
        for line in json.loads(message.data)["shared"]["standings"] if others else ():
            racer = by_name.get(line["name"])
            for solved in range(1, line["solved"] + 1) if racer else ():
                if (line["name"], solved) not in seen:
                    seen.add((line["name"], solved))
                    delays.append(perf_counter() - racer.answered_at[solved])


async def answer_steadily(racer: Racer, first_at: float) -> list[float]:
    delays = []
    for turn in range(ANSWERS_EACH):
        await asyncio.sleep(first_at + turn * SECONDS_BETWEEN_ANSWERS - perf_counter())
        delays.append(await racer.answer(right_answer(racer.run)))
    return delays


async def burst(racers: list[Racer]) -> float:
    answers, start = [right_answer(racer.run) for racer in racers], perf_counter()
    await asyncio.gather(*map(Racer.answer, racers, answers))
    return len(racers) / (perf_counter() - start)


async def bare_burst(bare: Caller) -> float:
    count, start = RACES * PLAYERS_IN_EACH, perf_counter()
    await asyncio.gather(*(bare.post("answers", expression="8/(3-8/3)") for _ in range(count)))
    return count / (perf_counter() - start)


async def load(kind: str, source: Path) -> None:
    rng, told, in_group = Random(24), [], kind == "groups"
    name = kind if source == HERE else f"{kind} in {source}"
    async with serving(source) as (rig, nobody), bare_server() as bare:
        races = await asyncio.gather(
            *(start_race(n, rig.server, nobody, in_group=in_group) for n in range(1, RACES + 1))
        )
        racers, watching = [racer for race in races for racer in race], []
        for race in races:
            for place, racer in enumerate(race):
                others = [it for it in race if it is not racer and place < WATCHERS_TIMED_IN_EACH]
                socket = await racer.caller.watch("race", racer.code)
                watching.append(asyncio.create_task(watch(socket, others, told)))
        await asyncio.sleep(3)
        gc.freeze()  # the pauses of this process are not the server's

        start, cpu, elsewhere = perf_counter(), rig.cpu_seconds, cpu_of_others(rig)
        firsts = (start + rng.uniform(0, SECONDS_BETWEEN_ANSWERS) for _ in racers)
        judged = [
            it
            for each in await asyncio.gather(*map(answer_steadily, racers, firsts))
            for it in each
        ]
        share = (rig.cpu_seconds - cpu) / (perf_counter() - start)
        noise = (cpu_of_others(rig) - elsewhere) / (perf_counter() - start)
        await asyncio.sleep(2)
        assert len(told) == RACES * WATCHERS_TIMED_IN_EACH * (PLAYERS_IN_EACH - 1) * ANSWERS_EACH
        print(f"{name}: verdict {spread(judged)}; standings {spread(told)}; {share:.0%} of a core")

        print(f"{name}: meanwhile, other programs used {noise:.0%} of a core")

        rng.shuffle(racers)
        rates = [(await burst(racers), await bare_burst(bare)) for _ in range(BURSTS)]
        ours, theirs = map(median, zip(*rates, strict=True))
        print(f"{name}: burst {ours:.0f} a second; bare {theirs:.0f} ({ours / theirs:.0%})")
        print(f"{name}: {rig.megabytes:.0f} MB resident, after the bursts")
        for task in watching:
            task.cancel()


def cpu_of_others(rig: Rig) -> float:
    """Seconds. With two cores, any other work shows in the p99."""
    machine = psutil.cpu_times()
    return machine.user + machine.nice + machine.system - rig.cpu_seconds - process_time()


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100)
    return f"median {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms"


async def main() -> None:
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (10_240, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    parser = ArgumentParser(prog="python -m tools.bench_web")
    parser.add_argument("names", nargs="*", metavar="MEASURE", help="size, table, groups")
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--against", type=Path, nargs="*", default=[], metavar="CHECKOUT")
    given = parser.parse_args()
    wanted = given.names or ["size", "table", "groups"]
    if "size" in wanted:
        await size()
    for kind in [it for it in ("table", "groups") if it in wanted] * given.repeats:
        for source in (HERE, *(other.resolve() for other in given.against)):
            await load(kind, source)


if __name__ == "__main__":
    asyncio.run(main())
