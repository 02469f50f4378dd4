"""Which values a search may pass through."""

from collections.abc import Callable
from functools import partial
from math import inf

from solver.ratio import Ratio, combinations

Scope = Callable[[Ratio, Ratio], list[Ratio]]
"""Gives the values in scope that one operation makes of two values in scope."""


def _whole_combinations(ceiling: float, left: Ratio, right: Ratio) -> list[Ratio]:
    low, high = (left[0], right[0]) if left < right else (right[0], left[0])
    made = [high + low, high - low, high * low]
    if low and high % low == 0:
        made.append(high // low)
    return [(value, 1) for value in made if value <= ceiling]


def whole_numbers(ceiling: float = inf) -> Scope:
    """For hands with no card above the ceiling. Keep the result: caches know it by identity."""
    return partial(_whole_combinations, ceiling)


ANY: Scope = combinations
WHOLE = whole_numbers()


def scope_for(whole: bool) -> Scope:
    return WHOLE if whole else ANY
