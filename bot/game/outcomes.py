"""What can come of an event. The whole chat learns of outcomes; feedback is for the mover."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.game.keypad import Draft
from bot.game.modes import AnyMode
from bot.game.players import Ineligible, Player
from bot.game.round import Round
from bot.game.scoring import Score
from solver import Expression, Verdict


class Ending(Enum):
    WON = auto()
    TIMED_OUT = auto()
    SKIPPED = auto()
    STOPPED = auto()


@dataclass(frozen=True, slots=True)
class Dealt:
    mode: AnyMode
    round: Round


@dataclass(frozen=True, slots=True)
class Attempted:
    """An attempt that belongs in the statistics."""

    mode: AnyMode
    player: Player
    score: Score | None = None


@dataclass(frozen=True, slots=True)
class News:
    mode: AnyMode
    round: Round
    scores: tuple[Score, ...]


@dataclass(frozen=True, slots=True)
class HandOver:
    mode: AnyMode
    round: Round
    ending: Ending
    score: Score | None


@dataclass(frozen=True, slots=True)
class GameOver:
    mode: AnyMode
    was_stopped: bool


Outcome = Dealt | Attempted | News | HandOver | GameOver


@dataclass(frozen=True, slots=True)
class Repeated:
    earlier: Score


@dataclass(frozen=True, slots=True)
class Drafted:
    draft: Draft
    key_fitted: bool


@dataclass(frozen=True, slots=True)
class Hinted:
    solution: Expression
    taken: int
    costs_points: bool


Feedback = Score | Verdict | Ineligible | Repeated | Drafted | Hinted
