"""What reading an answer can come to."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from solver.expression import Expression

MAX_LENGTH = 500
MAX_NESTING = 30


class Reason(StrEnum):
    """Later releases may add members."""

    CORRECT = "correct"

    NOT_ARITHMETIC = "not_arithmetic"
    MALFORMED = "malformed"
    UNBALANCED_BRACKETS = "unbalanced_brackets"
    TOO_LONG = "too_long"
    TOO_DEEP = "too_deep"

    POWER = "power"
    FACTORIAL = "factorial"
    ROOT = "root"
    FLOOR_DIVISION = "floor_division"
    DECIMAL = "decimal"
    JOINED_CARDS = "joined_cards"
    OUT_OF_ORDER = "out_of_order"
    NEGATION = "negation"
    OUT_OF_BOUNDS = "out_of_bounds"

    DIVIDES_BY_ZERO = "divides_by_zero"
    FALSE_STEP = "false_step"
    WRONG_CARDS = "wrong_cards"
    WRONG_VALUE = "wrong_value"
    FRACTION = "fraction"


class ParseError(ValueError):
    """The text is not one expression with a value; `reason` says why."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    reason: Reason
    expression: Expression | None = None
    """A right answer as one expression, with any worked steps put together."""
    value: Fraction | None = None
    """What the answer makes; for `FALSE_STEP` and `FRACTION`, what that step makes."""
    claimed: Fraction | None = None
    """For `FALSE_STEP`, what the step was said to make."""
    unused: tuple[int | Fraction, ...] = ()
    extra: tuple[int | Fraction, ...] = ()
    """Numbers that were used but not dealt, or used too often."""
    is_arithmetic: bool = True
    """There are numbers and an operator, and no prose. Text that is too long is not read."""
    is_attempt: bool = True
    """It is arithmetic that uses exactly the cards, or makes or claims the target."""
    is_step: bool = False
    """For `WRONG_CARDS`: it is a true equation that looks like only a part of a worked answer."""

    @property
    def correct(self) -> bool:
        return self.reason is Reason.CORRECT

    def __bool__(self) -> bool:
        return self.correct
