"""What can come of an event. The whole chat learns of outcomes; feedback is for the mover."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.game.keypad import Drafted
from bot.game.mode import Mode
from bot.game.people import Ineligible, Player
from bot.game.round import Round
from bot.game.scoring import Score
from solver import Expression, Verdict


class Ending(StrEnum):
    WON = auto()
    TIMED_OUT = auto()
    SKIPPED = auto()
    STOPPED = auto()


@dataclass(frozen=True, slots=True)
class Dealt:
    mode: Mode
    round: Round


@dataclass(frozen=True, slots=True)
class Attempted:
    """An attempt that belongs in the statistics."""

    player: Player
    score: Score | None = None


@dataclass(frozen=True, slots=True)
class News:
    """Scores that did not end the hand."""

    mode: Mode
    round: Round
    scores: tuple[Score, ...]


@dataclass(frozen=True, slots=True)
class HandOver:
    mode: Mode
    round: Round
    ending: Ending
    score: Score | None


@dataclass(frozen=True, slots=True)
class GameOver:
    mode: Mode
    was_stopped: bool


Outcome = Dealt | Attempted | News | HandOver | GameOver


@dataclass(frozen=True, slots=True)
class Repeated:
    earlier: Score


@dataclass(frozen=True, slots=True)
class Hinted:
    solution: Expression
    taken: int
    costs_points: bool


Feedback = Score | Verdict | Ineligible | Repeated | Drafted | Hinted
