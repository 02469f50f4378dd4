"""The mathematics of the 24 game: exact, and with the standard library alone.

The names in `__all__` are the public API, and keep working in later releases. The submodules are
internal.
"""

from solver.counting import Census, census
from solver.expression import Expression, Step
from solver.extras import MAX_DIGITS, MAX_FACTORIAL
from solver.finding import MAX_EXTRAS_OF_SIX, closest, solve_one
from solver.hinting import Hints, hints
from solver.limits import MAX_CARD, MAX_CARDS, MAX_CARDS_TO_LIST, MAX_TARGET, MIN_CARDS, Card, Extra
from solver.rating import Level, difficulty, level
from solver.reading.checking import check, might_be_answer
from solver.reading.hands import Flaw, HandError, Puzzle, read_cards, read_puzzle, read_target
from solver.reading.locating import split_arithmetic
from solver.reading.marks import plain_characters
from solver.reading.parser import parse
from solver.reading.spending import Answer, left_after, read_answer
from solver.reading.verdict import MAX_LENGTH, MAX_NESTING, ParseError, Reason, Verdict
from solver.solving import same_solution, solve
from solver.techniques import Approach, Technique, approach, technique

__all__ = [
    "MAX_CARD",
    "MAX_CARDS",
    "MAX_CARDS_TO_LIST",
    "MAX_DIGITS",
    "MAX_EXTRAS_OF_SIX",
    "MAX_FACTORIAL",
    "MAX_LENGTH",
    "MAX_NESTING",
    "MAX_TARGET",
    "MIN_CARDS",
    "Answer",
    "Approach",
    "Card",
    "Census",
    "Expression",
    "Extra",
    "Flaw",
    "HandError",
    "Hints",
    "Level",
    "ParseError",
    "Puzzle",
    "Reason",
    "Step",
    "Technique",
    "Verdict",
    "approach",
    "census",
    "check",
    "closest",
    "difficulty",
    "hints",
    "left_after",
    "level",
    "might_be_answer",
    "parse",
    "plain_characters",
    "read_answer",
    "read_cards",
    "read_puzzle",
    "read_target",
    "same_solution",
    "solve",
    "solve_one",
    "split_arithmetic",
    "technique",
]
