"""Hints that give away a little more each time."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from solver.expression import Expression
from solver.solving import solve


class Hints(NamedTuple):
    last_step: str
    first_step: str
    outline: str
    """The solution with `?` for its last operator."""


def hints(cards: Iterable[int], target: int = 24) -> Hints | None:
    """Graded hints at the easiest solution, or `None` if there is none. Limits as for `solve`."""
    solutions = solve(cards, target)
    return hints_at(solutions[0]) if solutions else None


def hints_at(solution: Expression) -> Hints:
    first, last = solution.steps[0], solution.steps[-1]
    return Hints(str(last), str(first), re.sub(r"[-+*/](?=[\d()]+$)", "?", str(solution)))
