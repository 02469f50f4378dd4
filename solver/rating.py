"""How hard a hand is for people."""

from bisect import bisect_right
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from solver.effort import effort_of_hand, has_fraction
from solver.limits import MAX_CARDS_TO_LIST, Hand, checked_hand, checked_target
from solver.search import all_trees
from solver.weights import LEVEL_BOUNDS


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


def difficulty(cards: Iterable[int], target: int = 24) -> float | None:
    """A score that rises with the time that people take, or `None` if there is no solution.

    Only the order of scores has a meaning. Its limits are those of `solve`.
    """
    return _difficulty(checked_hand(cards, MAX_CARDS_TO_LIST), checked_target(target))


def level(cards: Iterable[int], target: int = 24) -> Level | None:
    """The band that `difficulty` falls in, or `None` if there is no solution."""
    score = difficulty(cards, target)
    return None if score is None else list(Level)[bisect_right(LEVEL_BOUNDS, score)]


@lru_cache(maxsize=4096)
def _difficulty(hand: Hand, target: int) -> float | None:
    trees = all_trees(hand, (target, 1))
    if not trees:
        return None
    score = effort_of_hand(hand, target, trees)
    _, least_for_hard, _ = LEVEL_BOUNDS
    return max(score, least_for_hard) if all(map(has_fraction, trees)) else score
