"""The search: which values a hand can make, and by which last steps.

Nothing negative is ever built. That loses no solution, since `tree.without_negatives` turns any
expression into one that the search finds.
"""

from bisect import bisect
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import combinations as subsets
from itertools import product
from typing import TypeVar

from solver.limits import Hand
from solver.ratio import ZERO, Ratio, operations
from solver.scope import ANY, Scope
from solver.tree import Number, Operation, Tree

_Card = TypeVar("_Card", bound=Hashable)


def can_make(hand: Hand, target: Ratio, scope: Scope) -> bool:
    return any(last_steps(hand, target, scope))


def some_trees(hand: Hand, target: Ratio, scope: Scope) -> Iterator[Tree]:
    """One tree for each last step, found only as it is asked for."""
    if len(hand) == 1:
        yield Number(target)
    for few, x, rest, y in last_steps(hand, target, scope):
        first, second = next(some_trees(few, x, scope)), next(some_trees(rest, y, scope))
        operator, swapped = operations(x, y, target)[0]
        yield Operation(target, operator, *((second, first) if swapped else (first, second)))


def last_steps(
    hand: Hand, target: Ratio, scope: Scope
) -> Iterator[tuple[Hand, Ratio, Hand, Ratio]]:
    """Each split of the hand, with a value for each part, that is one operation from the target.

    Only the smaller part's values are enumerated. The inverse of an operation is an operation,
    so the other part must make one of the combinations of that value with the target.
    """
    table_of = _values_of_few if len(hand) <= 4 else _table_if_worthwhile
    for few, rest in splits(hand):
        table = table_of(rest, scope)
        # Most splits lead nowhere. Where `few` has several values, one look-up shows that.
        can_skip = len(few) > 1 and target != ZERO
        if can_skip and table and table.isdisjoint(_all_partners(few, target, scope)):
            continue
        for x in _values_of_few(few, scope):
            # Zero times anything is zero.
            wanted = values(rest, scope) if x == ZERO == target else partners(x, target, scope)
            for y in wanted if table is None else wanted & table:
                if table is not None or can_make(rest, y, scope):
                    yield few, x, rest, y


def _table_if_worthwhile(hand: Hand, scope: Scope) -> set[Ratio] | None:
    """The values of five cards run to many thousands: it is quicker to split them again."""
    return values(hand, scope) if len(hand) <= 4 else None


@lru_cache(maxsize=1024)
def _all_partners(few: Hand, target: Ratio, scope: Scope) -> set[Ratio]:
    return set().union(*[partners(x, target, scope) for x in _values_of_few(few, scope)])


@lru_cache(maxsize=1024)
def partners(x: Ratio, target: Ratio, scope: Scope) -> set[Ratio]:
    """The values that make the target in one operation with `x`, unless both are zero."""
    return {target} if x == ZERO else set(scope(x, target))


def values(hand: Hand, scope: Scope) -> set[Ratio]:
    """Every value that the hand can make."""
    return _values_of_few(hand, scope) if len(hand) <= 3 else _values_of_many(hand, scope)


def values_near(hand: Hand, target: Ratio, scope: Scope) -> set[Ratio]:
    """Some of the hand's values, with the nearest to the target among them.

    Six cards make a million fractions. But for each value of the smaller part, only the larger
    part's neighbours of what would hit the target can come nearest, and its two ends.
    """
    if scope is not ANY or len(hand) <= 4:
        return values(hand, scope)
    near: set[Ratio] = set()
    for few, rest in splits(hand):
        others = sorted(values(rest, scope), key=as_float)
        for x in values(few, scope):
            places = [bisect(others, as_float(y), key=as_float) for y in partners(x, target, scope)]
            for place in {0, len(others), *places}:
                near.update(*(scope(x, y) for y in others[max(place - 2, 0) : place + 2]))
    return near


def as_float(value: Ratio) -> float:
    return value[0] / value[1]


def _tabulate(hand: Hand, scope: Scope) -> set[Ratio]:
    if len(hand) == 1:
        return {(hand[0], 1)}
    made: set[Ratio] = set()
    for few, rest in splits(hand):
        for x, y in product(values(few, scope), values(rest, scope)):
            made.update(scope(x, y))
    return made


# Two bounds, because a table for four cards is some twenty times the size of one for three.
_values_of_few = lru_cache(maxsize=2048)(_tabulate)
_values_of_many = lru_cache(maxsize=64)(_tabulate)


@lru_cache(maxsize=128)
def splits(hand: tuple[_Card, ...]) -> list[tuple[tuple[_Card, ...], tuple[_Card, ...]]]:
    """Each way to part the hand in two, the smaller part first."""
    found: dict[tuple[_Card, ...], tuple[_Card, ...]] = {}
    for size in range(1, len(hand) // 2 + 1):
        # Subsets come in lexicographic order, so their complements come in the reverse of it.
        rests = [*subsets(hand, len(hand) - size)]
        for few in subsets(hand, size):
            if (rest := rests.pop()) not in found:
                found[few] = rest
    return list(found.items())
