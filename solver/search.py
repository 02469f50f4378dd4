"""The search: which values a hand can make, and by which trees.

Nothing negative is ever built. That loses no solution, since `tree.without_negatives` turns any
expression into one that the search finds.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations as subsets
from itertools import product

from solver.limits import Hand
from solver.ratio import ZERO, Ratio, combinations, operations
from solver.tree import Number, Operation, Tree

# The values of five cards run to many thousands: it is quicker to split them again.
_MOST_CARDS_TABULATED = 4


def can_make(hand: Hand, target: Ratio) -> bool:
    return any(_last_steps(hand, target))


def one_tree(hand: Hand, target: Ratio) -> Tree | None:
    if len(hand) == 1:
        return Number(target)
    for few, x, rest, y in _last_steps(hand, target):
        first, second = one_tree(few, x), one_tree(rest, y)
        assert first
        assert second
        return next(_joined(first, second, target))
    return None


def all_trees(hand: Hand, target: Ratio) -> list[Tree]:
    if len(hand) == 1:
        return [Number(target)]
    return [
        tree
        for few, x, rest, y in _last_steps(hand, target)
        if few != rest or x <= y  # equal halves would give each pair twice
        for first in _subtrees(few, x)
        for second in _subtrees(rest, y)
        for tree in _joined(first, second, target)
    ]


_subtrees = lru_cache(maxsize=4096)(all_trees)


def _joined(first: Tree, second: Tree, value: Ratio) -> Iterator[Operation]:
    for operator, swapped in operations(first.value, second.value, value):
        if not swapped:
            yield Operation(value, operator, first, second)
        elif first != second:
            yield Operation(value, operator, second, first)


def _last_steps(hand: Hand, target: Ratio) -> Iterator[tuple[Hand, Ratio, Hand, Ratio]]:
    """Each split of the hand, with a value for each part, that is one operation from the target.

    Only the smaller part's values are enumerated. The inverse of an operation is an operation,
    so the other part must make one of the combinations of that value with the target.
    """
    for few, rest in _splits(hand):
        table = _values(rest) if len(rest) <= _MOST_CARDS_TABULATED else None
        for x in _values_of_few(few):
            # Zero times anything is zero.
            wanted = _values(rest) if x == ZERO == target else _partners(x, target)
            for y in wanted & table if table else (y for y in wanted if can_make(rest, y)):
                yield few, x, rest, y


@lru_cache(maxsize=1024)
def _partners(x: Ratio, target: Ratio) -> set[Ratio]:
    """The values that make the target in one operation with `x`."""
    return {target} if x == ZERO else set(combinations(x, target))


def _values(hand: Hand) -> set[Ratio]:
    """Every value that the hand can make."""
    return _values_of_few(hand) if len(hand) <= 3 else _values_of_many(hand)


def _tabulate(hand: Hand) -> set[Ratio]:
    if len(hand) == 1:
        return {(hand[0], 1)}
    values: set[Ratio] = set()
    for few, rest in _splits(hand):
        for x, y in product(_values(few), _values(rest)):
            values.update(combinations(x, y))
    return values


# Two bounds, because a table for four cards is some twenty times the size of one for three.
_values_of_few = lru_cache(maxsize=1024)(_tabulate)
_values_of_many = lru_cache(maxsize=32)(_tabulate)


@lru_cache(maxsize=1024)
def _splits(hand: Hand) -> list[tuple[Hand, Hand]]:
    """Each way to part the hand in two, the smaller part first."""
    splits: dict[Hand, Hand] = {}
    for size in range(1, len(hand) // 2 + 1):
        # Subsets come in lexicographic order, so their complements come in the reverse of it.
        rests = reversed(list(subsets(hand, len(hand) - size)))
        for few, rest in zip(subsets(hand, size), rests, strict=True):
            if rest not in splits:
                splits[few] = rest
    return list(splits.items())
