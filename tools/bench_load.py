"""`make24 run` under load, against the test Bot API server with 50 ms of latency and no limits.

python -m tools.bench_load [burst] [steady] [scale]
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import time

import psutil

from bot.clock import Clock
from bot.game.chat import Chat as StoredChat
from bot.storage.opening import open_database, upgrade
from tests.bot_api import TOKEN, Chat, Server, User
from tests.stage import solution

LATENCY = 0.05
GROUPS = 1000
REPEATS = 3
STEADY_RATE = 25
LONG_ENOUGH_TO_DEAL_EVERYWHERE = 3600


@asynccontextmanager
async def running(
    module: list[str], groups: int
) -> AsyncIterator[tuple[list[Chat], psutil.Process]]:
    """A bot in its own process, with a new database in the working directory's file system."""
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        async with Server(Clock(), LATENCY) as server:
            server.flood.is_on = False
            chats, url = [server.chat() for _ in range(groups)], f"sqlite:///{folder}/load.db"
            await lengthen_time_limits(url, chats)
            settings = {
                "TELEGRAM_BOT_TOKEN": TOKEN,
                "TELEGRAM_API_URL": server.url,
                "DATABASE_URL": url,
                "MAX_SENDS_PER_SECOND": "1000000",
                "PYTHONPATH": str(Path.cwd()),
            }
            child = await asyncio.create_subprocess_exec(
                sys.executable, "-m", *module, env=os.environ | settings, cwd=folder
            )
            try:
                await wait_until(lambda: server.calls["getUpdates"] > 0)
                yield chats, psutil.Process(child.pid)
            finally:
                child.terminate()
                await child.wait()


async def lengthen_time_limits(url: str, chats: list[Chat]) -> None:
    async with open_database(url, Clock()) as database:
        await upgrade(database)
        async with database.writing() as store:
            for chat in chats:
                stored = StoredChat(chat.id, "en", time_limit=LONG_ENOUGH_TO_DEAL_EVERYWHERE)
                await store.chats.save(stored)


async def wait_until(condition: Callable[[], bool]) -> None:
    while not condition():  # noqa: ASYNC110 - the bot is another process
        await asyncio.sleep(0.1)


def player_in(chat: Chat) -> User:
    return User(-chat.id, "Player")


async def send_all(
    chats: list[Chat], text_for: Callable[[Chat], str], gap: float = 0
) -> list[float]:
    """Seconds from each message to the server's receipt of the bot's response."""
    texts, counts = [text_for(chat) for chat in chats], [len(chat.posted) for chat in chats]
    start, sent_at = time(), []
    for index, (chat, text) in enumerate(zip(chats, texts, strict=True)):
        if gap:
            await asyncio.sleep(start + index * gap - time())
        sent_at.append(time() if gap else start)
        chat.post(player_in(chat), text)
    await wait_until(lambda: all(len(c.posted) > n for c, n in zip(chats, counts, strict=True)))
    await asyncio.sleep(1)
    return [c.posted[n].at - at for c, n, at in zip(chats, counts, sent_at, strict=True)]


async def win_all(chats: list[Chat], gap: float = 0) -> list[float]:
    delays = await send_all(chats, lambda chat: solution(chat.posted[-1]), gap)
    assert all(chat.posted[-1].text.startswith("🏆") for chat in chats)
    return delays


async def burst() -> None:
    echoes, wins = [], []
    for _ in range(REPEATS):
        async with running(["tools.echo_bot"], GROUPS) as (chats, _):
            echoes.append(GROUPS / max(await send_all(chats, lambda _: "8/(3-8/3)")))
        async with running(["bot", "run"], GROUPS) as (chats, _):
            await send_all(chats, lambda _: "/24")
            wins.append(GROUPS / max(await win_all(chats)))
    echo, won = median(echoes), median(wins)
    print(f"burst: {won:.0f} wins a second; the echo bot {echo:.0f} ({won / echo:.0%})")


async def steady() -> None:
    async with running(["bot", "run"], GROUPS) as (chats, _):
        await send_all(chats, lambda _: "/24")
        cuts = quantiles(await win_all(chats, gap=1 / STEADY_RATE), n=100)
    print(f"{STEADY_RATE} a second: median {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms")


async def scale() -> None:
    for groups in (GROUPS, 10 * GROUPS):
        async with running(["bot", "run"], groups) as (chats, bot):
            await send_all(chats, lambda _: "/24")
            megabytes, before = bot.memory_info().rss / 1e6, sum(bot.cpu_times()[:2])
            await win_all(chats[:GROUPS])
            cost = (sum(bot.cpu_times()[:2]) - before) / GROUPS * 1000
        print(f"{groups:,} live groups: {megabytes:.0f} MB, {cost:.1f} ms of CPU a win")


async def main() -> None:
    for measure in (burst, steady, scale):
        if measure.__name__ in sys.argv or len(sys.argv) == 1:
            await measure()


if __name__ == "__main__":
    asyncio.run(main())
