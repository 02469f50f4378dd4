"""The card table under load: a real `make24 run` on SQLite, and players at its page.

python -m tools.bench_web [MEASURE ...] [--repeats N] [--against CHECKOUT ...]

Other checkouts take turns with this one.
"""

import asyncio
import gc
import gzip
import re
import resource
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter, time

import aiohttp

from tests.bot_api.objects import User
from tests.web.calling import WEB_URL, Caller, init_data, right_answer
from tools.load_rig import Figures, Rig, compare, running

SECONDS_OF_PLAY = 30


@dataclass
class Racer:
    caller: Caller
    code: str = ""
    run: dict = field(default_factory=dict)
    bytes_received: int = 0

    async def answer(self) -> float:
        expression, sent_at = right_answer(self.run), perf_counter()
        self.run = await self.caller.move(self.run, "answer", expression=expression)
        return perf_counter() - sent_at

    async def watch(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for message in socket:
            self.bytes_received += len(message.data)


@asynccontextmanager
async def serving(source: Path) -> AsyncIterator[tuple[Rig, Caller]]:
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=120)
    async with (
        running(source, more={"WEB_URL": WEB_URL}) as rig,
        aiohttp.ClientSession(connector=connector) as session,
    ):
        yield rig, Caller(session, f"http://127.0.0.1:{rig.server.updates.proxy_ports[0]}")


def player(nobody: Caller, id_: int) -> Caller:
    credential = f"tma {init_data(User(id_, f'Player {id_}'), time())}"
    return Caller(nobody.session, nobody.origin, credential)


async def start_races(nobody: Caller, count: int, size: int, minutes: int = 3) -> list[Racer]:
    races = [[Racer(player(nobody, n * size + i + 1)) for i in range(size)] for n in range(count)]
    codes = [(await race[0].caller.post("races", minutes=minutes))["code"] for race in races]

    async def start(race: list[Racer], code: str) -> None:
        await race[0].caller.post(f"races/{code}", action="start")
        await asyncio.sleep(3)
        await race[0].caller.post(f"races/{code}", action="start_if_due")
        for racer in race:
            racer.code, racer.run = code, await racer.caller.post(f"races/{code}", action="join")

    await asyncio.gather(*map(start, races, codes))
    return [racer for race in races for racer in race]


async def play_steadily(racers: list[Racer], seconds: float) -> list[float]:
    """Each answers every 5 to 10 s. Returns the times to the verdicts."""
    rng, end, delays = Random(24), perf_counter() + seconds, []

    async def play(racer: Racer) -> None:
        at = perf_counter() + rng.uniform(0, 7.5)
        while at < end:
            await asyncio.sleep(at - perf_counter())
            solved = racer.run["solved"]
            delays.append(await racer.answer())
            assert racer.run["solved"] == solved + 1
            at += rng.uniform(5, 10)

    await asyncio.gather(*map(play, racers))
    return delays


def spread(seconds: list[float]) -> Figures:
    cuts = quantiles(seconds, n=100)
    return {"ms, median": cuts[49] * 1000, "ms, p99": cuts[98] * 1000}


async def _race(source: Path, count: int, size: int) -> Figures:
    """Each racer holds the feed that its release's page does."""
    scripts = (source / "bot/features/race/page").rglob("*.js")
    feed = "racer" if any('"racer"' in script.read_text() for script in scripts) else "race"
    async with serving(source) as (rig, nobody):
        racers = await start_races(nobody, count, size)
        watching = [
            asyncio.create_task(racer.watch(await racer.caller.watch(feed, racer.code)))
            for racer in racers
        ]
        await asyncio.sleep(3)
        gc.freeze()  # the pauses of this process are not the server's
        start = perf_counter()
        cpu = rig.cpu_seconds
        before = sum(racer.bytes_received for racer in racers)
        delays = await play_steadily(racers, SECONDS_OF_PLAY)
        seconds = perf_counter() - start
        received = sum(racer.bytes_received for racer in racers) - before
        assert not any(task.done() for task in watching)
        for task in watching:
            task.cancel()
        return spread(delays) | {
            "% of a core": 100 * (rig.cpu_seconds - cpu) / seconds,
            "MB of standings a second": received / seconds / 1e6,
            "MB resident": rig.megabytes,
        }


async def racers_2000(source: Path) -> Figures:
    return await _race(source, 100, 20)


async def racers_4000(source: Path) -> Figures:
    return await _race(source, 200, 20)


async def race_of_200(source: Path) -> Figures:
    return await _race(source, 1, 200)


async def race_of_1000(source: Path) -> Figures:
    return await _race(source, 1, 1000)


async def last_second(source: Path) -> Figures:
    """Five races of 200 end together, and all answer just before that."""
    async with serving(source) as (_, nobody):
        racers = await start_races(nobody, 5, 200, minutes=1)
        races = [await racer.caller.get(f"races/{racer.code}") for racer in racers[::200]]
        await asyncio.sleep(min(race["shared"]["ends_at"] for race in races) - time() - 0.95)
        await asyncio.gather(*(racer.answer() for racer in racers))
    return {"of 1,000 counted": sum(racer.run["solved"] for racer in racers)}


async def first_load(source: Path) -> Figures:
    async with serving(source) as (_, nobody):

        async def fetch(path: str) -> bytes:
            options = {"auto_decompress": False, "headers": {"Accept-Encoding": "gzip"}}
            async with nobody.session.get(f"{nobody.origin}/{path}", **options) as response:
                assert response.status == 200
                return await response.read()

        index = await fetch("")
        paths = re.findall(r'(?:src|href)="(static/.*?)"', gzip.decompress(index).decode())
        bodies = [index, *[await fetch(path) for path in (*paths, "api/v1/words")]]
    return {"kB": sum(map(len, bodies)) / 1000, "files": len(bodies)}


def allow_many_sockets() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))


if __name__ == "__main__":
    allow_many_sockets()
    measures = racers_2000, racers_4000, race_of_200, race_of_1000, last_second, first_load
    asyncio.run(compare("bench_web", measures, alone=[race_of_1000]))
