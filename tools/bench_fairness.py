"""What one person's heavy use costs everyone else, and what their play adds to the database.

python -m tools.bench_fairness [MEASURE ...] [--repeats N] [--against CHECKOUT ...]
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from time import perf_counter

from tools.bench_web import (
    Racer,
    allow_many_sockets,
    play_steadily,
    player,
    serving,
    spread,
    start_races,
)
from tools.load_rig import Figures, Rig, compare, dealt, running, win_all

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


if __name__ == "__main__":
    allow_many_sockets()
    asyncio.run(compare("bench_fairness", (dealing, reports, bytes_kept)))
