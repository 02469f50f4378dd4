"""Every board with a million results stored, `make24 export`, and Monday's recaps.

python -m tools.bench_boards [boards | export | recaps]
"""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import closing
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, time

from telegram import Update

from bot.clock import Clock
from bot.features.boards.periods import periods_around, week_of
from bot.game.calendar import DAY, date_of
from bot.game.hand import RANKS, STANDARD
from bot.storage.opening import open_database, upgrade
from tests.bot_api.chats import Chat
from tests.bot_api.objects import User
from tests.bot_api.server import Server
from tests.stage import FakeClock, Stage
from tools.load_rig import running, wait_until

RESULTS = 1_000_000
DAYS = 70
GROUPS = 1000
PLAYERS_IN_A_GROUP = 50
PLAYERS_IN_THE_LARGEST = 5000
GUESTS = 100_000
REPEATS = 21
PAUSE = 0.02
EXPORTED = 300_000
RECAPS = 300
TELEGRAMS_CAP = 30
IN_THE_GROUP = (
    *("/top", "/top last week", "/top 14 Jan", "/top month", "/top february", "/top 2026"),
    *("/top season", "/top all", "/top global", "/top champions", "/league", "/stats"),
)
TOTALS = """
    INSERT INTO records
    SELECT chat_id, person_id, sum(points), count(*), count(*), sum(seconds), min(seconds), 0, 1,
           '{{"expert": 1}}', cards, '[]', max(at), 0, 0 FROM results GROUP BY 1, 2;
    INSERT INTO period_totals SELECT chat_id, period, person_id, sum(points), count(*)
    FROM results CROSS JOIN periods ON day = cast(at / 86400 AS int) GROUP BY 1, 2, 3;
    INSERT INTO period_totals
    SELECT chat_id, substr(period, 1, 4), person_id, sum(points), sum(wins)
    FROM period_totals WHERE period NOT LIKE '%W%' GROUP BY 1, 2, 3;
    INSERT INTO period_totals SELECT chat_id, 'season', person_id, points, wins FROM records;
    INSERT INTO day_totals SELECT chat_id, {today}, person_id, sum(points), count(*)
    FROM results WHERE at >= {today} * 86400 GROUP BY 1, 3;
    INSERT INTO honours SELECT chat_id, period, person_id, 'CHAMPION', max(points), 0
    FROM period_totals WHERE period LIKE '%-%' GROUP BY 1, 2;
    INSERT INTO people (id, name, named_at) SELECT person_id, 'Player', 0 FROM records;
    INSERT INTO ratings (person_id, is_named, mu, sigma, rating)
    SELECT person_id, person_id % 1000 = 1, 25, 8, points FROM records;
    INSERT INTO members (chat_id, person_id, at)
    SELECT chat_id, person_id, last_played_at FROM records;
    INSERT INTO history (person_id, round_id, chat_id, occasion, cards, level, difficulty,
                         technique, is_solved, seconds, wrong_tries, hints, at)
    SELECT person_id, id, chat_id, mode, cards, 'EXPERT', 1.1, 'FRACTION', 1, seconds, 0, 0, at
    FROM results ORDER BY person_id, id;
    INSERT INTO daily_tries (day, person_id, begun_at, points, times)
    SELECT {today}, person_id, 0, rating % 300, '[9.5]' FROM ratings
    UNION ALL SELECT {today}, (1 << 53) + id, 0, 80, '[9.5]' FROM results LIMIT {tries};
    INSERT INTO league_entries (chat_id, code, number)
    SELECT DISTINCT chat_id, 'code', abs(chat_id) FROM records
    WHERE chat_id >= -20 OR chat_id = {largest};
    INSERT INTO league_results SELECT chat_id, day, person_id, person_id % 300
    FROM league_entries JOIN members USING (chat_id), (SELECT DISTINCT day FROM periods)
    WHERE day > {today} - 7;
"""
LAST_WEEK = """
    INSERT INTO people (id, name, named_at) SELECT person_id, 'Player ' || person_id, 0 FROM seats;
    INSERT INTO period_totals SELECT chat_id, '{week}', person_id, person_id % 900, 1 FROM seats;
    INSERT INTO period_endings (chat_id, period, due_at, is_told, begun_at)
    SELECT DISTINCT chat_id, '{week}', {now}, 0, {now} FROM seats;
    INSERT INTO timers (purpose, subject, due_at, waits_for_chat) VALUES ('endings', '', {now}, 1);
"""
Seats = list[tuple[int, int]]


async def created(path: Path) -> sqlite3.Connection:
    """Create a database, and connect to it for filling, with no care for crashes."""
    async with open_database(f"sqlite:///{path}", Clock()) as database:
        await upgrade(database)
    connection = sqlite3.connect(path)
    connection.executescript(
        "PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-300000"
    )
    return connection


def usual_seats() -> Seats:
    seats = range(PLAYERS_IN_A_GROUP)
    return [(-group, group * 10_000 + user) for group in range(1, GROUPS - 1) for user in seats]


def add_results(database: sqlite3.Connection, seats: Seats, count: int, now: float) -> None:
    rng = Random(24)
    hands = [
        ("[{},{},{},{}]".format(*cards), "({}+{})*{}-{}".format(*cards))
        for cards in combinations_with_replacement(RANKS, 4)
    ]
    times = (now - DAYS * DAY * (1 - number / count) for number in range(count))
    picks = zip(rng.choices(seats, k=count), rng.choices(hands, k=count), times, strict=True)
    rows = ((*seat, *hand, int(at) % 160 + 40, at % 60, at) for seat, hand, at in picks)
    values = f"NULL, ?, ?, 'single', 'answer', ?, ?, ?, ?, 1, ?, '{STANDARD.key}'"
    database.executemany(f"INSERT INTO results VALUES ({values})", rows)


def fill(database: sqlite3.Connection, largest: Chat, middling: Chat, now: float) -> User:
    """Return the largest group's last player, whose rank takes longest to count."""
    today = int(now // DAY)
    seats = [(largest.id, user) for user in range(1, PLAYERS_IN_THE_LARGEST + 1)]
    seats += [(middling.id, user) for user in range(6000, 6200)] + usual_seats()
    add_results(database, seats, RESULTS, now)
    database.execute("CREATE TEMP TABLE periods (day int, period text, PRIMARY KEY (day, period))")
    days = range(today - DAYS, today + 1)
    named = [(day, period.name) for day in days for period in periods_around(date_of(day))]
    database.executemany("INSERT INTO periods VALUES (?, ?)", named)
    tries = len(seats) + GUESTS
    database.executescript(TOTALS.format(today=today, largest=largest.id, tries=tries))
    last = "SELECT person_id FROM day_totals JOIN records USING (chat_id, person_id)"
    last += " WHERE chat_id = ? ORDER BY records.points"
    return User(database.execute(last, [largest.id]).fetchone()[0], "Player")


async def milliseconds(stage: Stage, chat: Chat, user: User, command: str) -> float:
    stage.clock.time += 10
    await asyncio.sleep(PAUSE)  # or the sender's work on the last reply is timed with this one
    message = chat.new_message(user) | {"text": command}
    raw = {"update_id": next(stage.server.updates.ids), "message": message}
    update = Update.de_json(raw, None)
    replies = len(chat.posted)
    start = perf_counter()
    await stage.service.app.router.receive([update])
    elapsed = perf_counter() - start
    await stage.settle()
    assert re.search("Player|Club", chat.posted[replies].text), chat.posted[replies]
    return elapsed * 1000


async def boards(path: Path) -> None:
    """Time each board from an update's receipt to its commit."""
    async with Server(FakeClock()) as server:
        stage = Stage(server, f"sqlite:///{path}")
        largest, middling = server.chat(), server.chat()
        with closing(await created(path)) as database:
            user = fill(database, largest, middling, stage.clock.now())
        await stage.start()
        private = server.private_chat(user)
        cases = [(largest, command, "") for command in IN_THE_GROUP]
        cases += [(middling, "/top daily", " in a group of 200")]
        cases += [(private, command, " in private") for command in ("/top", "/stats")]
        for chat, command, where in cases:
            times = [await milliseconds(stage, chat, user, command) for _ in range(REPEATS)]
            slow = quantiles(times, n=10)[-1]
            print(f"{command}{where}: median {median(times):.1f} ms, p90 {slow:.1f} ms")
        await stage.stop()


async def export(path: Path) -> None:
    """Time the whole command, with its output in a file."""
    seats = usual_seats()
    with closing(await created(path)) as database, database:
        add_results(database, seats, EXPORTED, time())
        named = ((user, f"Player {user}") for _, user in seats)
        database.executemany("INSERT INTO people (id, name, named_at) VALUES (?, ?, 0)", named)
    for options in ([], ["--csv"]):
        seconds = median(seconds_to_export(path, options) for _ in range(3))
        print("make24 export", *options, f"of {EXPORTED:,} results: median {seconds:.2f} s")


def seconds_to_export(path: Path, options: list[str]) -> float:
    settings = os.environ | {"DATABASE_URL": f"sqlite:///{path}"}
    command = [sys.executable, "-m", "bot", "export", *options]
    with path.with_suffix(".out").open("w+b") as output:
        start = perf_counter()
        subprocess.run(command, stdout=output, env=settings, check=True)
        elapsed = perf_counter() - start
        output.seek(0)
        assert sum(1 for _ in output) == EXPORTED + ("--csv" in options)
    return elapsed


async def recaps(path: Path) -> None:
    """Count the recaps, with their pictures, that a polling bot under Telegram's cap sends."""
    async with running(sends_per_second=TELEGRAMS_CAP) as rig:
        groups = rig.groups(RECAPS)
        seats = [(chat.id, at * 10 + n) for at, chat in enumerate(groups) for n in range(1, 6)]
        week = week_of(date_of(int(time() // DAY) - 1)).previous
        with closing(sqlite3.connect(rig.database_url.removeprefix("sqlite:///"))) as database:
            database.execute("CREATE TEMP TABLE seats (chat_id, person_id)")
            database.executemany("INSERT INTO seats VALUES (?, ?)", seats)
            database.executescript(LAST_WEEK.format(week=week.name, now=time() - 60))
        await wait_until(lambda: all(chat.posted for chat in groups))
    times = sorted(chat.posted[0].at for chat in groups)
    pictures = sum(bool(chat.posted[0].photo) for chat in groups)
    rate = (RECAPS - 1) / (times[-1] - times[0])
    print(f"{RECAPS} recaps, {pictures} with pictures: {rate:.1f} a second")


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (boards, export, recaps)}
    parser = ArgumentParser(prog="python -m tools.bench_boards")
    parser.add_argument("measure", nargs="?", choices=measures, default="boards")
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        asyncio.run(measures[parser.parse_args().measure](Path(folder, "bench.db")))
