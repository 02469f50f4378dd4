"""How hard a hand is for people."""

from bisect import bisect_right
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from solver.effort import effort_of_hand
from solver.limits import MAX_CARDS_TO_LIST, Hand, checked_hand, checked_target
from solver.scope import WHOLE, Scope, scope_for
from solver.search import can_make
from solver.ways import all_ways
from solver.weights import LEVEL_BOUNDS


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


def difficulty(cards: Iterable[int], target: int = 24, *, whole: bool = False) -> float | None:
    """A score that rises with the time that people take, or `None` if there is no solution.

    Only the order of scores has a meaning. Its limits, and `whole`, are those of `solve`.
    """
    hand = checked_hand(cards, MAX_CARDS_TO_LIST)
    return _difficulty(hand, checked_target(target), scope_for(whole))


def level(cards: Iterable[int], target: int = 24, *, whole: bool = False) -> Level | None:
    """The band that `difficulty` falls in, or `None` if there is no solution."""
    score = difficulty(cards, target, whole=whole)
    return None if score is None else list(Level)[bisect_right(LEVEL_BOUNDS, score)]


@lru_cache(maxsize=4096)
def _difficulty(hand: Hand, target: int, scope: Scope) -> float | None:
    efforts = [effort for _, _, effort, *_ in all_ways(hand, target, scope)]
    if not efforts:
        return None
    score = effort_of_hand(hand, target, scope, efforts)
    _, least_for_hard, _ = LEVEL_BOUNDS
    return score if can_make(hand, (target, 1), WHOLE) else max(score, least_for_hard)
