"""A hand: its cards, and what the solver said about them when they were dealt."""

from dataclasses import dataclass

import solver
from solver import Expression, Level

Cards = tuple[int, ...]
"""Card values in rising order."""

TARGET = 24
HAND_SIZE = 4
SOLUTIONS_KEPT = 12


@dataclass(frozen=True, slots=True)
class Hand:
    """Stored whole, so that a later change to the solver's ratings alters no game in play."""

    cards: Cards
    level: Level | None = None
    """`None`, like `difficulty`, if it has no solution."""
    difficulty: float | None = None
    solutions: tuple[str, ...] = ()
    """The easiest ones, easiest first."""
    solution_count: int = 0

    @classmethod
    def of(cls, cards: Cards) -> "Hand":
        solutions = solver.solve(cards)
        kept = tuple(map(str, solutions[:SOLUTIONS_KEPT]))
        return cls(cards, solver.level(cards), solver.difficulty(cards), kept, len(solutions))

    def is_same_idea(self, first: str, second: str) -> bool:
        if self.solution_count == 1 or first == second:
            return True
        return solver.same_solution(solver.parse(first), solver.parse(second))

    @property
    def easiest_solution(self) -> Expression:
        return solver.parse(self.solutions[0])
