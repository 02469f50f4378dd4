"""Hints that give away a little more each time."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.solving import solve


class Hints(NamedTuple):
    last_step: str
    first_step: str
    outline: str
    """The solution with `?` for its last operator."""


def hints(cards: Iterable[int], target: int = 24, *, whole: bool = False) -> Hints | None:
    """Graded hints at the easiest solution, or `None` if there is none. Limits as for `solve`."""
    solutions = solve(cards, target, whole=whole)
    if not solutions:
        return None
    steps = solutions[0].steps
    return Hints(str(steps[-1]), str(steps[0]), solutions[0].outline)
