"""The command: it runs the cases that its words select, and prints their table."""

import asyncio
import gc
import logging
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import aiohttp

from bot.game.calendar import HOUR
from bot.logs import configure_logs
from tests.bot_api.server import Server
from tests.ports import held_port
from tests.stage import FakeClock, Stage
from tests.web.calling import WEB_URL, Caller
from tools.bench_features.cases import CASES, without_a_case
from tools.bench_features.small import World
from tools.bench_features.timing import CannotRun, Case, Timing

_MOST_TRIES = 4
_SECONDS_FOR_MORE_TRIES = 1


async def _tries(case: Case, world: World) -> list[Timing]:
    """The first try may load code or start a process, so there is always a second."""
    timings = [await case.time(world.with_new_people())]
    deadline = perf_counter() + _SECONDS_FOR_MORE_TRIES
    while len(timings) == 1 or (len(timings) < _MOST_TRIES and perf_counter() < deadline):
        timings.append(await case.time(world.with_new_people()))
    return timings


async def _report(cases: list[Case], world: World) -> int:
    rows, notes, faults = [], [], []
    for case in sorted(cases, key=lambda case: case.is_large):  # large scenes fill the database
        try:
            first, *later = await _tries(case, world)
        except CannotRun as reason:
            notes.append(f"Not timed: {case}: {reason}")
        except (AssertionError, LookupError, TimeoutError) as error:
            faults.append(f"Failed: {case}: {error!r:.300}")
        else:
            seconds, cpu = map(median, zip(*later, strict=True))
            rows.append((seconds, cpu, first.seconds, str(case)))
    print(f"{'ms':>7} {'CPU':>7} {'first':>7}")
    for *figures, name in sorted(rows, reverse=True):
        print(*(f"{1000 * seconds:7.1f}" for seconds in figures), "", name)
    faults += [f"No case: {name}" for name in without_a_case(world.stage.service.site)]
    for line in (*notes, *faults):
        print(line)
    return 1 if faults else 0


async def _run(cases: list[Case], folder: Path, port: int) -> int:
    clock = FakeClock()
    clock.time -= 11 * HOUR  # so that every case is on one date, with one daily
    async with Server(clock) as server, aiohttp.ClientSession() as session:
        server.flood.is_on = False
        stage = Stage(server, f"sqlite:///{folder}/features.db")
        await stage.start(web_url=WEB_URL, web_guests=True, port=port, max_sends_per_second=10**6)
        try:
            await stage.menus()
            gc.freeze()  # as `make24 run` does
            return await _report(cases, World(stage, Caller(session, f"http://127.0.0.1:{port}")))
        finally:
            await stage.stop()


def main() -> int:
    parser = ArgumentParser(
        prog="python -m tools.bench_features",
        epilog="`ms` and `CPU` are medians of the tries after the `first`. The CPU includes the"
        " test server's, and leaves out that of the processes for slow work.",
    )
    parser.add_argument("words", nargs="*", metavar="WORD", help="time the rows that have them all")
    words = parser.parse_args().words
    cases = [case for case in CASES if all(word.lower() in str(case).lower() for word in words)]
    if not cases:
        parser.error("no row has all of those words")
    configure_logs((), logging.WARNING)
    with TemporaryDirectory() as folder, held_port() as port:
        return asyncio.run(_run(cases, Path(folder), port))


if __name__ == "__main__":
    sys.exit(main())
