"""The same three hands for everyone on one date, with one try."""

from dataclasses import dataclass
from typing import Self

from bot.features.daily.storage import DailyQueries, Try
from bot.game.calendar import DAY, day_number
from bot.game.dealing import Order, deal
from bot.game.hand import Hand
from bot.game.people import Player
from bot.game.run import Ended, Run
from bot.game.scoring import points_for_hand
from bot.play.context import Context
from bot.play.course import Course
from solver import Level

LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
DAYS_OPEN = 2
"""From the date's start in UTC. By then it has ended in every time zone."""


@dataclass(frozen=True)
class Daily(Course):
    name = "daily"
    gives_points = True
    day: int
    hands: list[Hand]
    drawn_at: float

    @property
    def key(self) -> str:
        return str(self.day)

    @classmethod
    async def load(cls, context: Context, key: str) -> Self | None:
        row = await DailyQueries(context.store.transaction).hands(int(key))
        return cls(int(key), *row) if row else None

    @classmethod
    async def of_today(cls, context: Context) -> Self:
        """By the chat's time zone. A date's hands are drawn when they are first asked for."""
        day = day_number(context.day_at(context.now))
        if daily := await cls.load(context, str(day)):
            return daily
        hands = deal(Order(levels=LEVELS), context.rng)
        await DailyQueries(context.store.transaction).set_hands(day, hands, context.now)
        await context.store.games.guard([hand.cards for hand in hands], (day + DAYS_OPEN) * DAY)
        return cls(day, hands, context.now)

    async def admits(self, context: Context, player: Player) -> bool:
        """Uses the day's try. False for someone who used it, and then had their run erased."""
        is_first = await DailyQueries(context.store.transaction).begin(self.day, player.id)
        return is_first or bool(await context.store.runs.get(self.name, self.key, player.id))

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        return (run.played, self.hands[run.played]) if run.played < len(self.hands) else None

    def is_open(self, at: float) -> bool:
        return at < (self.day + DAYS_OPEN) * DAY

    def peeks_count_from(self, run: Run) -> float:
        return self.drawn_at  # others may have told them the hands

    def worth(self, run: Run, seconds: float) -> int:
        level = run.live.hand.level
        assert level
        return points_for_hand(level, seconds, run.hints)

    async def after_hand(self, context: Context, run: Run, ended: Ended) -> Run:
        """Solving any hand extends the streak."""
        store = context.store
        times = tuple(mark.seconds if mark.is_solved else None for mark in run.marks.values())
        await DailyQueries(store.transaction).save(self.day, Try(run.player, run.points, times))
        length, last_day = await store.players.daily_streak(run.player.id)
        if ended.mark.is_solved and last_day < self.day:
            length = length + 1 if last_day == self.day - 1 else 1
            await store.players.set_daily_streak(run.player, length, self.day)
        return run
