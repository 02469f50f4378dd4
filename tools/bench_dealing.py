"""How long dealing by other rules takes, and how long it holds the event loop and the writer.

python -m tools.bench_dealing
"""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from tempfile import TemporaryDirectory
from time import perf_counter

import solver
from bot.logs import configure_logs
from bot.storage.database import Store
from tests.bot_api.server import Server
from tests.stage import ANN, FakeClock, Scene, Stage

COMMANDS = (
    "/match first 10 5 cards",
    "/match first 10 5 cards =1",
    "/match first 10",
    "/24 3 cards expert",
    "/24 3 cards 1-3 =500",
    "/24 5 cards 1-5 whole =997",
)
_GAP = 0.001

Writing = Callable[..., AbstractAsyncContextManager[Store]]


async def watch_loop(delays: list[float]) -> None:
    while True:
        start = perf_counter()
        await asyncio.sleep(_GAP)
        delays.append(perf_counter() - start - _GAP)


def timed(writing: Writing, holds: list[float]) -> Writing:
    @asynccontextmanager
    async def timed_writing(*given: object) -> AsyncIterator[Store]:
        async with writing(*given) as store:
            start = perf_counter()
            yield store
        holds.append(perf_counter() - start)

    return timed_writing


async def play(group: Scene, command: str) -> float:
    """Plays the whole game. Returns the seconds to the first response."""
    start = perf_counter()
    messages = await group.say(ANN, command)
    seconds = perf_counter() - start
    while messages[-1].is_deal:
        deal = messages[-1]
        messages = await group.say(ANN, str(solver.solve_one(deal.cards, deal.target)), after=9)
        messages += await group.wait(5)
    return seconds


async def main() -> None:
    configure_logs((), logging.WARNING)
    with TemporaryDirectory() as folder:
        async with Server(FakeClock()) as server:
            stage, delays, holds = Stage(server, f"sqlite:///{folder}/dealing.db"), [], []
            await stage.start()
            await stage.group().win(ANN)  # so that first uses of statements and fonts are past
            gc.freeze()  # as `make24 run` does
            database = stage.service.database
            database.writing = timed(database.writing, holds)
            watcher = asyncio.create_task(watch_loop(delays))
            for command in COMMANDS:
                delays.clear()
                holds.clear()
                seconds = await play(stage.group(), command)
                print(
                    f"{command}: answered in {seconds:.2f} s; longest hold of the loop"
                    f" {max(delays) * 1000:.0f} ms, of the writer {max(holds) * 1000:.0f} ms"
                )
            watcher.cancel()
            await stage.stop()


if __name__ == "__main__":
    asyncio.run(main())
