"""The same three hands for everyone, once each UTC day."""

from dataclasses import dataclass, replace
from typing import Self

from bot.game.calendar import DAY
from bot.game.mode import Mode
from bot.game.round import Round
from bot.game.scoring import Score
from solver import Level

LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)


@dataclass(frozen=True)
class Daily(Mode):
    name = "daily"
    day: int
    points: int = 0
    times: tuple[float | None, ...] = ()
    """Seconds for each hand so far, or `None` where it was not solved."""

    @property
    def counts(self) -> bool:
        return True  # whatever the private chat's own rules are

    def peeks_count_from(self, round_: Round) -> float:
        return self.day * DAY  # others have known the hands since midnight

    def after_hand(self, round_: Round, score: Score | None) -> Self:
        points, seconds = (score.points, score.seconds) if score else (0, None)
        return replace(self, points=self.points + points, times=(*self.times, seconds))


@dataclass(frozen=True, slots=True)
class DailyReport:
    result: Daily
    place: int
    players: int
    streak: int
