"""What one person's heavy use, or long history, costs everyone else.

python -m tools.bench_fairness [MEASURE ...] [--repeats N] [--against CHECKOUT ...]
"""

import asyncio
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter, time

from tests.bot_api.objects import User
from tests.web.calling import Caller
from tools.bench_web import (
    Racer,
    allow_many_sockets,
    play_steadily,
    player,
    serving,
    spread,
    start_races,
)
from tools.load_rig import Figures, Rig, compare, dealt, running, send_all, win_all

NONCE = "0123456789abcdef"


async def dealing(source: Path) -> Figures:
    """Another's set of 20 hands, just after ten slow races were asked for and hung up on."""
    async with serving(source) as (_, nobody):
        targets = (991, 983, 977, 971, 967, 953, 947, 941, 937, 929)
        rules = ({"size": 5, "target": target} for target in targets)
        asked = [player(nobody, 1).post("races", minutes=15, rules=it) for it in rules]
        for request in (await asyncio.wait(map(asyncio.create_task, asked), timeout=0.5))[1]:
            request.cancel()
        start = perf_counter()
        await player(nobody, 2).post("sets", nonce=NONCE, count=20)
        return {"s": perf_counter() - start}


async def reports(source: Path) -> Figures:
    """400 racers' moves, while an owner asks for all the reports and sheets that they may."""
    async with serving(source) as (rig, nobody):
        owner = player(nobody, 10_000)
        path = f"sets/{(await owner.post('sets', nonce=NONCE, count=50))['code']}"
        pupil = Racer(player(nobody, 10_001))
        pupil.run = await pupil.caller.post(path, action="begin")
        for _ in range(50):
            await pupil.answer()
        _copy_rows(rig, "runs", "course = 'set'", person_id=range(20_000, 20_299))
        racers, figures = await start_races(nobody, 20, 20), {}
        for count, method, name in ((20, "GET", "report"), (10, "POST", "pdf")):
            await asyncio.sleep(10)  # for the owner's allowance
            asked = (owner.call(method, f"{path}/{name}") for _ in range(count))
            delays, *_ = await asyncio.gather(play_steadily(racers, 6), *asked)
            figures[f"ms, p99, beside {count} of {name}"] = spread(delays)["ms, p99"]
        return figures


async def top_daily(source: Path) -> Figures:
    """`/top daily` in a group of 200, to the response, once 100,000 others have played today."""
    async with running(source) as rig:
        rig.server.latency, group, user = 0, rig.server.chat(), User(1, "Player")
        private = rig.server.private_chat(user)
        for chat, text in (
            (group, "/24"),
            (group, "/a 1+1"),
            (private, "/daily"),
            (private, "/skip"),
        ):
            await send_all([chat], lambda _, text=text: text, sender_in=lambda _: user)
        _copy_rows(rig, "daily_tries", "person_id = 1", person_id=range(2, 100_200))
        for table in ("members", "records"):
            _copy_rows(rig, table, f"chat_id = {group.id}", person_id=range(2, 201))
        times = []
        for asker in (User(number, "Player") for number in range(2, 7)):
            await asyncio.sleep(1.5)  # or the group's budget would hold the reply back
            times.append(
                await send_all([group], lambda _: "/top daily", sender_in=lambda _, it=asker: it)
            )
    return {"ms": median(it for (it,) in times) * 1000}


async def practice(source: Path) -> Figures:
    """The CPU of an answer that arrives alone: in a race, in practice, and with a long history."""
    async with serving(source) as (rig, nobody):
        figures = {"ms in a race": await _cpu_of_an_answer(rig, await start_races(nobody, 1, 10))}
        for first, label, rules, rows in (
            (100, "in practice", None, 200),
            (200, "by other rules, 200 rows", {"target": 36}, 200),
            (300, "by other rules, 20,000 rows", {"target": 36}, 20_000),
        ):
            racers = [Racer(player(nobody, first + n)) for n in range(10)]
            for n, racer in enumerate(racers):
                await _begin_with_history(rig, racer.caller, first + n, rows)
                racer.run = await racer.caller.post("practice", rules=rules)
            figures[f"ms {label}"] = await _cpu_of_an_answer(rig, racers)
    return figures


async def _begin_with_history(rig: Rig, caller: Caller, person_id: int, rows: int) -> None:
    await caller.solve(await caller.post("practice"))
    _copy_rows(rig, "history", f"person_id = {person_id}", round_id=range(rows))


async def _cpu_of_an_answer(rig: Rig, racers: list[Racer]) -> float:
    before = rig.cpu_seconds
    for racer in racers * 40:
        await racer.answer()
    return (rig.cpu_seconds - before) / (40 * len(racers)) * 1000


def _copy_rows(rig: Rig, table: str, which: str, **values: range) -> None:
    """Repeat a row that real play has made, so that this fits the schema of any release."""
    ((column, numbers),) = values.items()
    with closing(sqlite3.connect(rig.database_url.removeprefix("sqlite:///"))) as db, db:
        db.row_factory = sqlite3.Row
        if db.execute(
            "SELECT 1 FROM pragma_table_info(?) WHERE name = 'user_id'", [table]
        ).fetchone():
            column, which = (it.replace("person_id", "user_id") for it in (column, which))  # 1.1.0
        names = (it for (it,) in db.execute("SELECT name FROM sqlite_master"))
        if table in names and (
            row := db.execute(f"SELECT * FROM {table} WHERE {which}").fetchone()
        ):
            rows = (dict(row) | {column: number} for number in numbers)
            slots = ", ".join(f":{name}" for name in dict(row))
            db.executemany(f"INSERT INTO {table} VALUES ({slots})", rows)


async def bytes_kept(source: Path) -> Figures:
    """What a row of a real win adds to the file, with its indexes."""
    async with running(source) as rig:
        await win_all(await dealt(rig, 1))
        path, figures = rig.database_url.removeprefix("sqlite:///"), {}

        def size() -> int:
            with closing(sqlite3.connect(path)) as db:
                return db.execute(
                    "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                ).fetchone()[0]

        for table, column in (("results", "id"), ("history", "round_id")):
            before = size()
            _copy_rows(rig, table, "true", **{column: range(10**9, 10**9 + 100_000)})
            figures[f"bytes in {table}"] = (size() - before) / 100_000
    return figures


async def solve_command(source: Path) -> Figures:
    """`make24 solve` as a whole process, in turns with a Python that does nothing."""

    async def seconds(code: str) -> float:
        start, quiet = time(), asyncio.subprocess.DEVNULL
        env = {name: it for name, it in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        child = await asyncio.create_subprocess_exec(
            sys.executable, "-c", code, cwd=source, env=env, stdout=quiet
        )
        assert await child.wait() == 0
        return time() - start

    solve = "from bot.cli import main; main('solve 3 3 8 8'.split())"
    ours, bare = map(
        median, zip(*[(await seconds(solve), await seconds("")) for _ in range(21)], strict=True)
    )
    return {"ms": ours * 1000, "times bare Python": ours / bare}


if __name__ == "__main__":
    allow_many_sockets()
    asyncio.run(
        compare(
            "bench_fairness", (dealing, reports, top_daily, practice, bytes_kept, solve_command)
        )
    )
