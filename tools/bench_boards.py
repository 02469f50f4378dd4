"""Every board with a million results stored, from an update's receipt to its commit.

python -m tools.bench_boards
"""

import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from telegram import Update

from bot.features.boards.periods import periods_around
from bot.game.calendar import DAY, date_of
from bot.game.hand import STANDARD
from tests.bot_api.chats import Chat
from tests.bot_api.objects import User
from tests.bot_api.server import Server
from tests.stage import FakeClock, Stage

RESULTS = 1_000_000
DAYS = 70
GROUPS = 1000
PLAYERS_IN_A_GROUP = 50
PLAYERS_IN_THE_LARGEST = 5000
GUESTS = 100_000
REPEATS = 200
PAUSE = 0.02
IN_THE_GROUP = (
    *("/top", "/top last week", "/top month", "/top february", "/top all", "/top global"),
    *("/top champions", "/league", "/stats"),
)
TOTALS = """
    INSERT INTO records
    SELECT chat_id, person_id, sum(points), count(*), count(*), sum(seconds), min(seconds), 0, 1,
           '{{"expert": 1}}', cards, '[]', max(at), 0, 0 FROM results GROUP BY 1, 2;
    INSERT INTO period_totals SELECT chat_id, period, person_id, sum(points), count(*)
    FROM results JOIN periods ON day = cast(at / 86400 AS int) GROUP BY 1, 2, 3;
    INSERT INTO day_totals SELECT chat_id, {today}, person_id, sum(points), count(*)
    FROM results WHERE at >= {today} * 86400 GROUP BY 1, 3;
    INSERT INTO honours SELECT chat_id, period, person_id, 'CHAMPION', max(points), 0
    FROM period_totals GROUP BY 1, 2;
    INSERT INTO people (id, name, named_at) SELECT person_id, 'Player', 0 FROM records;
    INSERT INTO ratings (person_id, is_named, mu, sigma, rating)
    SELECT person_id, person_id % 1000 = 1, 25, 8, points FROM records;
    INSERT INTO members (chat_id, person_id, at)
    SELECT chat_id, person_id, last_played_at FROM records;
    INSERT INTO history (person_id, round_id, chat_id, occasion, cards, level, difficulty,
                         technique, is_solved, seconds, wrong_tries, hints, at)
    SELECT person_id, id, chat_id, mode, cards, 'EXPERT', 1.1, 'FRACTION', 1, seconds, 0, 0, at
    FROM results;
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


def fill(path: Path, largest: Chat, middling: Chat, now: float) -> User:
    """Returns the largest group's last player, whose rank takes longest to count."""
    rng = Random(24)
    today = int(now // DAY)
    seats = [(largest.id, user) for user in range(1, PLAYERS_IN_THE_LARGEST + 1)]
    seats += [(middling.id, user) for user in range(6000, 6200)]
    for group in range(1, GROUPS - 1):
        seats += [(-group, group * 10_000 + user) for user in range(PLAYERS_IN_A_GROUP)]
    insert = "INSERT INTO results VALUES (NULL, ?, ?, 'single', 'answer', ?, ?, ?, 9.5, 1, ?, ?)"
    hand = "[3,3,8,8]", "8/(3-8/3)"
    times = (now - rng.random() * DAYS * DAY for _ in range(RESULTS))
    rows = ((*rng.choice(seats), *hand, rng.randint(40, 200), at, STANDARD.key) for at in times)
    days = range(today - DAYS, today + 1)
    with closing(sqlite3.connect(path)) as database:
        database.executemany(insert, rows)
        database.execute("CREATE TEMP TABLE periods (day int, period text)")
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


async def main() -> None:
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        async with Server(FakeClock()) as server:
            stage = Stage(server, f"sqlite:///{folder}/boards.db")
            largest, middling = server.chat(), server.chat()
            await stage.start()
            await stage.stop()  # the schema is there, and filling it would stall a running bot
            user = fill(Path(folder, "boards.db"), largest, middling, stage.clock.now())
            await stage.start()
            private = server.private_chat(user)
            cases = [(largest, command, "") for command in IN_THE_GROUP]
            cases += [(middling, "/top daily", " in a group of 200")]
            cases += [(private, command, " in private") for command in ("/top", "/stats")]
            for chat, command, where in cases:
                times = [await milliseconds(stage, chat, user, command) for _ in range(REPEATS)]
                cuts = quantiles(times, n=100)
                print(f"{command}{where}: median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms")
            await stage.stop()


if __name__ == "__main__":
    asyncio.run(main())
