"""A hand: its cards and rules, and what the solver said about them when they were dealt."""

from dataclasses import dataclass
from functools import lru_cache

import solver
from bot.game.rules import STANDARD, Cards, Rules
from solver import Expression, Level, Technique, Verdict

SOLUTIONS_KEPT = 12


@dataclass(frozen=True, slots=True)
class Hand:
    """A hand is stored whole, so that a change to the solver's ratings alters no game in play."""

    cards: Cards
    rules: Rules = STANDARD
    level: Level | None = None
    """It is `None`, like `difficulty`, if the hand has no solution."""
    difficulty: float | None = None
    solutions: tuple[str, ...] = ()
    """The easiest ones, easiest first."""
    solution_count: int = 0

    @classmethod
    def of(cls, cards: Cards, rules: Rules = STANDARD) -> "Hand":
        """Solve and rate the cards. The level is the solver's, fitted to the standard rules."""
        target, whole = rules.target, rules.whole
        solutions = solver.solve(cards, target, whole=whole)
        return cls(
            cards,
            rules,
            solver.level(cards, target, whole=whole),
            solver.difficulty(cards, target, whole=whole),
            tuple(map(str, solutions[:SOLUTIONS_KEPT])),
            len(solutions),
        )

    def check(self, text: str) -> Verdict:
        return solver.check(text, self.cards, self.rules.target, whole=self.rules.whole)

    def is_same_idea(self, first: str, second: str) -> bool:
        if self.solution_count == 1 or first == second:
            return True
        a, b = solver.parse(first), solver.parse(second)
        return solver.same_solution(a, b, whole=self.rules.whole)

    @property
    def easiest_solution(self) -> Expression:
        return solver.parse(self.solutions[0])

    @property
    def technique(self) -> Technique | None:
        """That of its easiest solution."""
        return _technique_of(self.solutions[0]) if self.solutions else None


@lru_cache(maxsize=4096)
def _technique_of(solution: str) -> Technique:
    return solver.technique(solver.parse(solution))
