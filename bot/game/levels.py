"""Levels under any rules.

The standard rules have the solver's, which are fitted to people. Under other rules a level is a
quarter of that game's own hands, by the solver's difficulty.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import ceil
from random import Random

import solver
from bot.game.rules import STANDARD, Cards, Rules
from solver import Level

SUITS = 4
_HANDS_SURVEYED = {3: 200, 4: 200, 5: 32}  # by size: five cards take far longer to rate


@dataclass(frozen=True, slots=True)
class Survey:
    bounds: tuple[float, ...]
    """The greatest difficulty of each level but the last. Empty if no hand can be solved."""
    solvable_share: float


@lru_cache(maxsize=256)
def survey(rules: Rules) -> Survey:
    """Rate a fixed sample of these rules' hands, so that every worker finds the same bands."""
    scores, tried = [], 0
    for cards in shuffled_hands(rules, Random(0)):
        tried += 1
        if (score := difficulty(cards, rules)) is not None:
            scores.append(score)
        if len(scores) == _HANDS_SURVEYED[rules.size]:
            break
    if not scores:
        return Survey((), 0)
    scores.sort()
    bounds = (scores[ceil(len(scores) * band / len(Level)) - 1] for band in range(1, len(Level)))
    return Survey(tuple(bounds), len(scores) / tried)


def level_of(cards: Cards, rules: Rules) -> Level | None:
    if rules == STANDARD:
        return solver.level(cards)
    score = difficulty(cards, rules)
    return None if score is None else list(Level)[bisect_left(survey(rules).bounds, score)]


def difficulty(cards: Cards, rules: Rules) -> float | None:
    return solver.difficulty(cards, rules.target, whole=rules.whole)


def shuffled_hands(rules: Rules, rng: Random) -> list[Cards]:
    """Every distinct hand that the deck can give."""
    hands = combinations_with_replacement(rules.ranks, rules.size)
    possible = [cards for cards in hands if cards.count(cards[0]) <= SUITS]
    rng.shuffle(possible)
    return possible
