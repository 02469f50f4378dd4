"""A hand: its rules and cards, what the solver says of it, and which peeks give it away."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from itertools import combinations

import solver
from solver import Card, Expression, Level, Technique, Verdict

Cards = tuple[int, ...]
"""Cards are always in rising order."""

TARGETS = range(1000)
SIZES = range(3, 6)
RANKS = range(1, 14)
_FIELDS_IN_EVERY_KEY = 5
SOLUTIONS_KEPT = 12
CLAIM = "none"
"""This move says that a hand has no solution."""


def natural_cards(cards: Sequence[Card]) -> tuple[int, ...] | None:
    """Return the cards if none is negative or a fraction, and so a game could have their kind."""
    natural = tuple(card for card in cards if isinstance(card, int) and card >= 0)
    return natural if len(natural) == len(cards) else None


@dataclass(frozen=True, slots=True)
class Rules:
    target: int = 24
    size: int = 4
    """A hand has so many cards."""
    lowest: int = RANKS[0]
    highest: int = RANKS[-1]
    whole: bool = False
    """If this is set, every step must make a whole number."""

    @property
    def ranks(self) -> range:
        return range(self.lowest, self.highest + 1)

    @property
    def key(self) -> str:
        """The database and links hold rules as their key, such as `24-4-1-13-0`.

        A field that is added at the end changes no key for as long as it has its default.
        """
        values = [(getattr(self, field.name), field.default) for field in fields(self)]
        while len(values) > _FIELDS_IN_EVERY_KEY and values[-1][0] == values[-1][1]:
            values.pop()
        return "-".join(str(int(value)) for value, _ in values)

    @classmethod
    @cache
    def from_key(cls, key: str) -> "Rules":
        pairs = zip(fields(cls), map(int, key.split("-")), strict=False)
        return cls(**{field.name: field.type(value) for field, value in pairs})  # type: ignore[operator]


STANDARD = Rules()


@dataclass(frozen=True, slots=True)
class Hand:
    """A hand is stored whole, so that a change to the solver's ratings alters no game in play."""

    cards: Cards
    rules: Rules = STANDARD
    level: Level | None = None
    """It is `None`, like `difficulty`, if the hand has no solution."""
    difficulty: float | None = None
    solutions: tuple[str, ...] = ()
    """Only the easiest solutions are kept, easiest first."""
    solution_count: int = 0

    @classmethod
    def of(cls, cards: Cards, rules: Rules = STANDARD) -> "Hand":
        """Solve and rate the cards. The level is the solver's, fitted to the standard rules."""
        solutions = solver.solve(cards, rules.target, whole=rules.whole)
        return cls(
            cards,
            rules,
            solver.level(cards, rules.target, whole=rules.whole),
            solver.difficulty(cards, rules.target, whole=rules.whole),
            tuple(map(str, solutions[:SOLUTIONS_KEPT])),
            len(solutions),
        )

    def check(self, text: str) -> Verdict:
        return solver.check(text, self.cards, self.rules.target, whole=self.rules.whole)

    def is_same_idea(self, first: str, second: str) -> bool:
        if self.solution_count == 1 or first == second:
            return True
        return solver.same_solution(*map(solver.parse, (first, second)), whole=self.rules.whole)

    @property
    def easiest_solution(self) -> Expression:
        return solver.parse(self.solutions[0])

    @property
    def technique(self) -> Technique | None:
        """A hand's technique is that of its easiest solution."""
        return _technique_of(self.solutions[0]) if self.solutions else None


@lru_cache(maxsize=4096)
def _technique_of(solution: str) -> Technique:
    return solver.technique(solver.parse(solution))


@dataclass(frozen=True, slots=True)
class Peek:
    """A peek is the bot showing someone how these cards make this target."""

    cards: Cards
    target: int
    round_id: int = 0
    """The solution of this round was shown. It is 0 if the player named the cards."""

    @classmethod
    def at(cls, hand: Hand, round_id: int = 0) -> "Peek":
        return cls(hand.cards, hand.rules.target, round_id)

    def gives_away(self, hand: Hand) -> bool:
        """Say whether it shows how to solve the hand, perhaps with a card more or fewer.

        `3 3 8 8 2 = 48` shows how 3 3 8 8 makes 24, and `5 10 12` how 1 5 10 12 does.
        """
        if self.cards == hand.cards:
            return self.target == hand.rules.target
        asked = Counter(self.cards)
        dealt = Counter(hand.cards)
        missing = (dealt - asked).total()
        is_near = missing == 0 or (missing == 1 and self._can_spend(asked - dealt, hand.rules))
        return is_near and not self.round_id  # a hand that was dealt is alike only by chance

    def hands_near(self) -> set[Cards]:
        """List every hand from a deck that it may give away, taking their target to be 24."""
        near = {cards for size in SIZES for cards in combinations(self.cards, size)}
        for size in SIZES:
            for most in combinations(self.cards, size - 1):
                if self._can_spend(Counter(self.cards) - Counter(most), STANDARD):
                    near |= {tuple(sorted((*most, rank))) for rank in RANKS}
        return near

    def _can_spend(self, extra: Counter[int], rules: Rules) -> bool:
        """Say whether these cards may be mere padding: `*1`, `+0`, `+7-7`, or `+2` to make 26."""
        is_neutral = all(card <= 1 or count % 2 == 0 for card, count in extra.items())
        return is_neutral or self.target != rules.target
