"""`make24 run` under load, against the test Bot API server with 50 ms of latency.

python -m tools.bench_load [MEASURE ...] [--repeats N] [--against CHECKOUT ...]

Other checkouts take turns with this one. PostgreSQL needs MAKE24_TEST_POSTGRES_URL.
"""

import asyncio
import gc
from pathlib import Path
from statistics import median, quantiles
from time import time

from bot.clock import Clock
from bot.game.chat import Chat as StoredChat
from bot.game.chat import Room
from bot.game.table import Table
from bot.storage.opening import open_database
from tests.bot_api.chats import Chat
from tests.bot_api.objects import User
from tests.stage import mistake, solution
from tools.load_rig import (
    POSTGRES_URL,
    Figures,
    Rig,
    compare,
    dealt,
    player_in,
    running,
    send_all,
    wait_until,
    win_all,
)

GROUPS = 1000
STEADY_RATE = 25
REAL_CAP = 25


async def echo(source: Path) -> Figures:
    async with running(source, ["tools.echo_bot"]) as rig:
        delays = await send_all(rig.groups(GROUPS), lambda _: "8/(3-8/3)")
    return {"replies a second": GROUPS / max(delays)}


async def burst(source: Path, workers: int = 0, round_trip: float = 0) -> Figures:
    async with running(source, workers=workers, round_trip=round_trip) as rig:
        return await _win_at_once(rig, await dealt(rig, GROUPS))


async def _win_at_once(rig: Rig, chats: list[Chat]) -> Figures:
    before, delays = rig.cpu_seconds, await win_all(chats)
    return {
        "wins a second": len(chats) / max(delays),
        "ms of CPU a win": (rig.cpu_seconds - before) / len(chats) * 1000,
        "MB": rig.megabytes,
    }


async def steady(source: Path) -> Figures:
    async with running(source) as rig:
        cuts = quantiles(await win_all(await dealt(rig, GROUPS), gap=1 / STEADY_RATE), n=100)
    return {"ms, median": cuts[49] * 1000, "ms, p99": cuts[98] * 1000}


async def scale(source: Path) -> Figures:
    """A burst in 1,000 of 10,000 live groups."""
    async with running(source) as rig:
        chats = rig.groups(10 * GROUPS)
        async with (
            open_database(rig.database_url, Clock()) as database,
            database.writing() as store,
        ):
            for chat in chats:  # or the first hands would end before the last were dealt
                store.chats.save(StoredChat(chat.id, time_limit=3600))
        await send_all(chats, lambda _: "/24")
        return await _win_at_once(rig, chats[:GROUPS])


async def crowd(source: Path) -> Figures:
    """A win that comes just behind 2,000 `/start`s, and one that comes when they are queued."""
    async with running(source, sends_per_second=REAL_CAP) as rig:
        first, second = await dealt(rig, 2)
        _start_privately(rig, 2000)
        (behind,), (after,) = await win_all([first]), await win_all([second])
    return {"s, behind them": behind, "s, after them": after}


def _start_privately(rig: Rig, count: int) -> None:
    for user in (User(number, "Player") for number in range(1, count + 1)):
        rig.server.private_chat(user).post(user, "/start")


async def solving(source: Path) -> Figures:
    """A win behind one user's 1,500 inline queries of six cards, and 70 `/solve`s of five."""
    async with running(source, sends_per_second=REAL_CAP) as rig:
        chats, user = await dealt(rig, 1), User(1, "Player")
        for n in range(1500):
            text = f"{n % 900 + 99} {n // 900 + 701} 983 877 613 419"
            rig.server.ask("inline_query", {"from": user.json, "query": text, "offset": ""})
        for n, chat in enumerate(rig.groups(70)):
            chat.post(user, f"/solve {n + 101} 983 877 613 419")
        return {"s": (await win_all(chats))[0]}


async def depth(source: Path) -> Figures:
    """The CPU of a send, with few and with many queued."""
    figures = {}
    for queued in (200, 8000):
        async with running(source, sends_per_second=REAL_CAP) as rig:
            _start_privately(rig, queued)
            await wait_until(lambda: not rig.server.updates.pending)
            await asyncio.sleep(1)
            cpu, sends = rig.cpu_seconds, rig.server.calls["sendMessage"]
            await asyncio.sleep(5)
            cost = (rig.cpu_seconds - cpu) / (rig.server.calls["sendMessage"] - sends)
        figures[f"ms with {queued:,}"] = cost * 1000
    return figures


async def size(source: Path) -> Figures:
    """An anonymous `/solve` and a confirmed `/forget`, to the response, among many past games."""
    figures, ids = {}, iter(range(-2 * 10**12, 0))
    async with running(source) as rig:
        rig.server.latency = 0
        for chats, more in ((10_000, 10_000), (100_000, 90_000)):
            async with open_database(rig.database_url, Clock()) as db, db.writing() as store:
                past = [next(ids) for _ in range(more)]
                for start in range(0, more, 1000):
                    store.expect("chat", past[start : start + 1000])
                    for chat_id in past[start : start + 1000]:
                        await store.games.save(Table(Room(chat_id)))
            times = [await _solve_and_forget(chat) for chat in rig.groups(30)]
            for name, seconds in zip(("/solve", "/forget"), zip(*times, strict=True), strict=True):
                figures[f"ms for {name} at {chats:,}"] = median(seconds) * 1000
    return figures


async def _solve_and_forget(chat: Chat) -> tuple[float, float]:
    user, asked_at = User(-chat.id, "Player"), time()
    chat.post_anonymously("/solve 3 3 8 8")
    await wait_until(lambda: chat.posted, every=0.02)
    chat.post(user, "/forget")
    await wait_until(lambda: chat.posted[1:], every=0.02)
    question, pressed_at = chat.posted[1], time()
    chat.press(user, question, question.rows[0][0]["callback_data"])
    await wait_until(lambda: chat.posted[2:], every=0.02)
    return chat.posted[0].at - asked_at, chat.posted[2].at - pressed_at


async def one_worker(source: Path) -> Figures:
    return await burst(source, workers=1)


async def two_workers(source: Path) -> Figures:
    return await burst(source, workers=2)


async def three_far_workers(source: Path) -> Figures:
    """Every round trip to the database takes 5 ms more."""
    return await burst(source, workers=3, round_trip=0.005)


async def frozen(source: Path) -> Figures:
    """Each of two workers in turn is stopped during a burst, and 50 other groups then answer."""
    figures = {}
    for index in range(2):
        async with running(source, workers=2, round_trip=0.005) as rig:
            busy, others = await dealt(rig, 80), await dealt(rig, 50)
            for chat in busy:
                chat.post(player_in(chat), solution(chat.posted[-1]))
            await asyncio.sleep(0.15)
            rig.processes[index].suspend()
            del rig.server.updates.proxy_ports[index]
            try:
                figures[index] = max(await win_all(others))
            finally:
                rig.processes[index].kill()
    return {"s to the last win, at best": min(figures.values()), "at worst": max(figures.values())}


async def matches(source: Path) -> Figures:
    """On two workers, 300 matches end together among the same 30 players."""
    players = [User(number, "Player") for number in range(1, 31)]
    async with running(source, workers=2) as rig:
        chats = await dealt(rig, 300, "/match 1 first")
        for chat in chats:
            for step in (7, 11):
                chat.post(players[chat.id * step % 30], mistake(chat.posted[0]))
        await wait_until(lambda: not rig.server.updates.pending)
        for chat in chats:
            chat.post(players[chat.id % 30], solution(chat.posted[0]))
        await wait_until(lambda: all("Match over" in chat.posted[-1].text for chat in chats))
        return {"responses of 503": rig.server.updates.refusals[503]}


ON_SQLITE = (echo, burst, steady, scale, crowd, solving, depth, size)
ON_POSTGRES = (one_worker, two_workers, three_far_workers, frozen, matches) if POSTGRES_URL else ()

if __name__ == "__main__":
    gc.freeze()  # the test server's own pauses would count against the bot
    asyncio.run(compare("bench_load", (*ON_SQLITE, *ON_POSTGRES), alone=(echo, scale, size)))
