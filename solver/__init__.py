"""The mathematics of the 24 game: exact, and with the standard library alone.

The names in `__all__` are the public API, and keep working in later releases. The submodules are
internal.
"""

from solver.counting import Census, census
from solver.expression import Expression, Step
from solver.hinting import Hints, hints
from solver.rating import Level, difficulty, level
from solver.reading.checking import check
from solver.reading.parser import parse
from solver.reading.verdict import ParseError, Reason, Verdict
from solver.solving import same_solution, solve, solve_one

__all__ = [
    "Census",
    "Expression",
    "Hints",
    "Level",
    "ParseError",
    "Reason",
    "Step",
    "Verdict",
    "census",
    "check",
    "difficulty",
    "hints",
    "level",
    "parse",
    "same_solution",
    "solve",
    "solve_one",
]
