"""/top and /stats with a million results stored, from an update's receipt to its commit.

python -m tools.bench_boards
"""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from telegram import Update

from bot.game.calendar import period_names
from bot.game.rules import STANDARD
from tests.bot_api import Chat, Server, User
from tests.stage import FakeClock, Stage

RESULTS = 1_000_000
GROUPS = 1000
PLAYERS_IN_A_GROUP = 50
PLAYERS_IN_THE_LARGEST = 5000
REPEATS = 200
PAUSE = 0.02

TOTALS = """
    INSERT INTO records
    SELECT chat_id, person_id, sum(points), count(*), count(*), sum(seconds), min(seconds), 0, 1,
           '{{"expert": 1}}', cards, '[]', max(at), 0, 0 FROM results GROUP BY 1, 2;
    INSERT INTO period_totals SELECT chat_id, '{week}', person_id, points, wins FROM records;
    INSERT INTO period_totals SELECT chat_id, '{month}', person_id, points, wins FROM records;
    INSERT INTO people SELECT person_id, 'Player', 0, 1, 25, 8, points, NULL FROM records;
    INSERT INTO history (person_id, round_id, chat_id, occasion, cards, level, difficulty,
                         is_solved, seconds, wrong_tries, hints, at)
    SELECT person_id, id, chat_id, mode, cards, 'EXPERT', 1.1, 1, seconds, 0, 0, at
    FROM results;
"""


def fill(path: Path, largest: Chat, now: float) -> User:
    """Returns the largest group's last player, whose rank takes longest to count."""
    rng = Random(24)
    seats = [(largest.id, user) for user in range(1, PLAYERS_IN_THE_LARGEST + 1)]
    for group in range(1, GROUPS):
        seats += [(-group, group * 10_000 + user) for user in range(PLAYERS_IN_A_GROUP)]
    insert = "INSERT INTO results VALUES (NULL, ?, ?, 'single', 'answer', ?, ?, ?, 9.5, 1, ?, ?)"
    hand = ("[3,3,8,8]", "8/(3-8/3)")
    rows = (
        (*rng.choice(seats), *hand, rng.randint(40, 200), now, STANDARD.key) for _ in range(RESULTS)
    )
    with closing(sqlite3.connect(path)) as database:
        database.executemany(insert, rows)
        database.executescript(TOTALS.format(**period_names(datetime.fromtimestamp(now, UTC))))
        last = "SELECT person_id FROM records WHERE chat_id = ? ORDER BY points"
        return User(database.execute(last, [largest.id]).fetchone()[0], "Player")


async def milliseconds(stage: Stage, chat: Chat, user: User, command: str) -> float:
    stage.clock.time += 10
    await asyncio.sleep(PAUSE)  # or the sender's work on the last reply is timed with this one
    message = chat.new_message(user) | {"text": command}
    raw = {"update_id": next(stage.server.updates.ids), "message": message}
    update, replies = Update.de_json(raw, None), len(chat.posted)
    start = perf_counter()
    await stage.service.app.router.receive([update])
    elapsed = perf_counter() - start
    await stage.settle()
    assert "Player" in chat.posted[replies].text
    return elapsed * 1000


async def main() -> None:
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        async with Server(FakeClock()) as server:
            stage, chat = Stage(server, f"sqlite:///{folder}/boards.db"), server.chat()
            await stage.start()
            await stage.stop()  # the schema is there, and filling it would stall a running bot
            user = fill(Path(folder, "boards.db"), chat, stage.clock.now())
            await stage.start()
            for command in ("/top", "/top week", "/top global", "/stats"):
                times = [await milliseconds(stage, chat, user, command) for _ in range(REPEATS)]
                cuts = quantiles(times, n=100)
                print(f"{command}: median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms")
            await stage.stop()


if __name__ == "__main__":
    asyncio.run(main())
