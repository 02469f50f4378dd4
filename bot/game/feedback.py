"""What a person learns about their own move. Nobody else hears it."""

from dataclasses import dataclass

from bot.game.keypad import Drafted
from bot.game.people import Ineligible
from bot.game.scoring import Score
from bot.game.stepping import Stepped
from solver import Expression, Verdict


@dataclass(frozen=True, slots=True)
class Repeated:
    """The answer is right, but someone has already scored with the same idea."""

    earlier: Score
    name: str | None = None
    """The name of whoever that was."""


@dataclass(frozen=True, slots=True)
class Hinted:
    solution: Expression
    taken: int
    costs_points: bool
    seconds_left: float | None = None
    """What is left on the clock, if the hint has cost time."""


Feedback = Score | Verdict | Ineligible | Repeated | Drafted | Hinted | Stepped
