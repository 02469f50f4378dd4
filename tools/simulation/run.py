"""The course of a simulation, and what must be true at its end."""

import asyncio
import logging
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from telegram import Bot

from bot.app import ChatApp
from bot.chat.incoming.intake import Poller
from bot.chat.outgoing.backlog import Limits
from bot.engine.slow import SlowWork
from bot.game.calendar import DAY, HOUR, date_of
from bot.game.chat import Chat
from bot.storage.opening import upgrade
from tests.bot_api.objects import TOKEN
from tests.bot_api.server import Server
from tools.simulation.faults import FaultyDatabase, FaultyNetwork, Life
from tools.simulation.groups import TIME_LIMIT, Group
from tools.simulation.pairs import Pair
from tools.simulation.virtual_time import LoopClock, VirtualLoop

_STEP = 0.25
_LONGEST_WAIT = 900
_UNFINISHED = "SELECT chat_id FROM outbox UNION SELECT chat_id FROM timers WHERE chat_id < 0"
_WRONG_TOTALS = """
    SELECT chat_id, person_id, sum(points), count(*) FILTER (WHERE mode != 'fitted_match')
    FROM results GROUP BY 1, 2
    EXCEPT SELECT chat_id, person_id, points, wins FROM records
"""
_WRONG_RUNS = """
    SELECT person_id FROM runs WHERE solved != (
        SELECT count(*) FROM history
        WHERE history.person_id = runs.person_id AND occasion = course AND is_solved
    ) OR course = 'duel' AND solved != 5
    UNION SELECT person_id FROM rivals WHERE wins != 1
    UNION SELECT person_id FROM runs LEFT JOIN sprint_bests USING (person_id)
    WHERE course = 'sprint' AND solved != coalesce(best, 0)
"""
_RECAP = "🏆 The week is over"
_CRASHES_FOR_A_PAIR = 25


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)
    digest: str = ""


def simulate(seed: int, crashes: int, groups: int) -> Report:
    with (
        TemporaryDirectory() as folder,
        patch.object(SlowWork, "in_thread", _work_on_the_loop),
        patch.object(SlowWork, "in_process", _work_on_the_loop),
        asyncio.Runner(loop_factory=VirtualLoop) as runner,
    ):
        simulation = _Simulation(Path(folder, "simulation.db"), Random(seed), groups)
        with patch.object(logging.Logger, "callHandlers", simulation.on_log):
            runner.run(simulation.run(crashes))
    return simulation.report


async def _work_on_the_loop(_: SlowWork, work: Callable[..., Any], *given: Any) -> Any:
    return work(*given)


class _Simulation:
    def __init__(self, path: Path, rng: Random, groups: int) -> None:
        self.report = Report()
        self._path = path
        self._rng = rng
        self._clock = LoopClock()
        self._server = Server(self._clock)
        ids = count(1000)
        self._groups = [Group(self._server.chat(), rng, ids) for _ in range(groups)]
        self._pairs: list[Pair] = []
        self._scored_last_week: list[Group] = []
        self._life = Life(rng, self.report.counts, is_troubled=False)

    def on_log(self, record: logging.LogRecord) -> None:
        is_ours = record.name.startswith("bot") and not self._life.is_over
        if is_ours and record.levelno >= logging.ERROR:
            self.report.failures.append(f"Logged: {logging.Formatter().format(record)}")

    async def run(self, crashes: int) -> None:
        await self._create_database()
        for number in range(crashes):
            if self.report.failures:
                return
            if number == crashes // 2:
                await self._sleep_until_the_recaps()
            if number % _CRASHES_FOR_A_PAIR == 0:
                self._pairs.append(Pair(self._server, 10**6 + 2 * number))
            async with self._living(is_troubled=True):
                await self._play_until(lambda: self._life.is_over, starts_games=True)
            back_at = self._clock.now() + self._rng.choices([0.5, 5, 200], [80, 19, 1])[0]
            await self._play_until(lambda at=back_at: self._clock.now() >= at, starts_games=True)
        async with self._living(is_troubled=False):
            await self._play_until(self._is_quiet, starts_games=False)
            await self._play_a_last_hand_everywhere()
        self._check()

    async def _sleep_until_the_recaps(self) -> None:
        async with self._living(is_troubled=False):
            await self._play_until(self._is_quiet, starts_games=False)
        self._scored_last_week = [group for group in self._groups if len(group.winners) > 1]
        today = int(self._clock.now() // DAY)
        monday = today + 7 - date_of(today).weekday()
        self._check_runs()  # which are pruned by then
        await asyncio.sleep(monday * DAY + 8 * HOUR - self._clock.now())

    async def _create_database(self) -> None:
        database = FaultyDatabase(self._path, self._clock, self._life)
        await upgrade(database)
        async with database.writing() as store:
            for group in self._groups:
                store.chats.save(Chat(group.chat.id, time_limit=TIME_LIMIT))
        self._life.end()

    @asynccontextmanager
    async def _living(self, *, is_troubled: bool) -> AsyncIterator[None]:
        self._life = Life(self._rng, self.report.counts, is_troubled=is_troubled)
        serving = asyncio.create_task(self._serve(self._life))
        serving.add_done_callback(self._on_exit)
        yield
        self._life.end()
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.sleep(_STEP)

    def _on_exit(self, serving: asyncio.Task[None]) -> None:
        error = None if serving.cancelled() else serving.exception()
        if not self._life.is_over:
            self.report.failures.append(f"The bot stopped by itself: {error!r}")

    async def _serve(self, life: Life) -> None:
        database = FaultyDatabase(self._path, self._clock, life)
        network = FaultyNetwork(self._server, life)
        bot = Bot(TOKEN, f"{self._server.url}/bot", request=network, get_updates_request=network)
        await bot.initialize()
        app = ChatApp(bot, database, Limits(25), self._clock, Random(self._rng.random()))
        poller = Poller(bot, app.router.receive, database, self._clock)
        never = asyncio.Event()
        await asyncio.gather(
            poller.run(), app.sender.run(never), app.timekeeper.run(poller.heard_until, never)
        )

    async def _play_until(self, is_done: Callable[[], bool], **manner: bool) -> None:
        give_up_at = self._clock.now() + _LONGEST_WAIT
        while not (is_done() or self.report.failures):
            if self._clock.now() > give_up_at:
                self.report.failures.append(f"Stuck, with work left in {self._rows(_UNFINISHED)}")
                return
            for group in self._groups:
                group.act(self._clock.now(), **manner)
            for pair in self._pairs:
                pair.act(self._clock.now())
            await asyncio.sleep(_STEP)

    async def _play_a_last_hand_everywhere(self) -> None:
        before = [len(group.winners) for group in self._groups]
        for group in self._groups:
            group.start("/24")
        await self._play_until(self._is_quiet, starts_games=False, always_answers=True)
        for group, wins in zip(self._groups, before, strict=True):
            if len(group.winners) == wins:
                self.report.failures.append(f"Chat {group.chat.id} can no longer start a hand")

    def _is_quiet(self) -> bool:
        are_done = all(pair.is_done for pair in self._pairs)
        return are_done and not (self._server.updates.pending or self._rows(_UNFINISHED))

    def _rows(self, sql: str) -> list[tuple[Any, ...]]:
        with closing(sqlite3.connect(self._path)) as connection:
            return connection.execute(sql).fetchall()

    def _check_runs(self) -> None:
        self.report.failures += [
            f"A run differs from its play: {r}" for r in self._rows(_WRONG_RUNS)
        ]

    def _check(self) -> None:
        report, groups = self.report, self._groups
        owed = Counter((group.chat.id, winner.id) for group in groups for winner in group.winners)
        scored = Counter(self._rows("SELECT chat_id, person_id FROM results"))
        report.failures += [f"Not scored: {key}" for key in owed - scored]
        report.failures += [f"Scored once too often: {key}" for key in scored - owed]
        report.failures += [f"Totals differ from results: {r}" for r in self._rows(_WRONG_TOTALS)]
        for group in groups:
            report.failures += [f"Never said in {group.chat.id}: {h}" for h in group.unannounced()]
        self._check_runs()
        for group in self._scored_last_week:
            if not any(message.text.startswith(_RECAP) for message in group.chat.posted):
                report.failures.append(f"No recap in {group.chat.id}")
        report.counts["recaps"] = len(self._scored_last_week)
        report.counts["duels, each followed by two sprints"] = len(self._pairs)
        posted = [message for group in groups for message in group.chat.posted]
        report.counts["right answers that came first"] = owed.total()
        report.counts["hands left to time out"] = sum(len(group.unanswered) for group in groups)
        report.counts["messages"] = len(posted)
        wins = Counter(message.text for message in posted if message.text.startswith("🏆 Player"))
        report.counts["wins announced more than once"] = sum(n > 1 for n in wins.values())
        report.digest = sha256(repr([(it.at, it.text) for it in posted]).encode()).hexdigest()[:16]
