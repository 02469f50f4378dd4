"""A player's statistics in one chat."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import solver
from bot.game.hand import STANDARD, Cards, Hand
from bot.game.history import PlayedHand
from bot.game.scoring import Feat, Score
from solver import Level

SOLO_WINS_A_DAY = 10
COMPANY_SECONDS = 3 * 3600
"""A player is alone when nobody else has played in the chat for this long."""
_FORM_LENGTH = 12


@dataclass(frozen=True, slots=True)
class Record:
    """Records add up, so one sum serves for a new move, for many chats and for a merged group."""

    points: int = 0
    wins: int = 0
    attempts: int = 0
    total_seconds: float = 0.0
    best_seconds: float | None = None
    streak: int = 0
    best_streak: int = 0
    wins_by_level: dict[Level, int] = field(default_factory=dict)
    hardest: Cards | None = None
    form: tuple[tuple[float, int], ...] = ()
    """The time and the points of the latest hands that they scored."""
    last_played_at: float = 0.0
    last_day: int = 0
    wins_on_last_day: int = 0
    """For the cap on playing alone, which counts a run's hands too."""

    @classmethod
    def of_solve(cls, hand: Hand | PlayedHand, seconds: float) -> "Record":
        """The bests that one solved hand sets, whether or not it won anything."""
        is_comparable = (hand.rules.target, hand.rules.size) == (STANDARD.target, STANDARD.size)
        hardest = hand.cards if hand.level and is_comparable else None
        return cls(best_seconds=seconds, hardest=hardest)

    def wins_on(self, day: int) -> int:
        """A change of time zone can turn the day back, which must not start a new count."""
        return self.wins_on_last_day if day <= self.last_day else 0

    def after(
        self, hand: Hand, score: Score | None, now: float, day: int, *, can_win: bool = True
    ) -> "Record":
        """The record after an attempt, with its score if any."""
        tried = Record(score.points if score else 0, attempts=1, last_played_at=now, last_day=day)
        if score is None or score.feat is Feat.FALSE_CLAIM:
            return total([self, tried])
        solved = replace(
            Record.of_solve(hand, score.seconds),
            form=((now, score.points),),
            last_day=max(day, self.last_day),
            wins_on_last_day=int(score.is_win),
        )
        if not (score.is_win and can_win):
            return total([self, tried, solved])
        won = Record(
            wins=1,
            total_seconds=score.seconds,
            streak=self.streak + 1,
            best_streak=self.streak + 1,
            wins_by_level={hand.level: 1} if hand.level else {},
        )
        return total([self, tried, solved, won])


def total(records: Iterable[Record]) -> Record:
    parts = [Record(), *records]
    last_day = max(part.last_day for part in parts)
    return Record(
        points=sum(part.points for part in parts),
        wins=sum(part.wins for part in parts),
        attempts=sum(part.attempts for part in parts),
        total_seconds=sum(part.total_seconds for part in parts),
        best_seconds=min(
            (part.best_seconds for part in parts if part.best_seconds is not None), default=None
        ),
        streak=max(part.streak for part in parts),
        best_streak=max(part.best_streak for part in parts),
        wins_by_level=dict(sum((Counter(part.wins_by_level) for part in parts), Counter[Level]())),
        hardest=max(
            (part.hardest for part in parts if part.hardest),
            key=lambda hand: solver.difficulty(hand) or 0,
            default=None,
        ),
        form=tuple(sorted(win for part in parts for win in part.form)[-_FORM_LENGTH:]),
        last_played_at=max(part.last_played_at for part in parts),
        last_day=last_day,
        wins_on_last_day=sum(part.wins_on(last_day) for part in parts),
    )
