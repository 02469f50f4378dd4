"""Which hands of a deck can be solved: one search for all of them, backwards from the target."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement, product

from solver.limits import Hand
from solver.ratio import ZERO, Ratio
from solver.scope import Scope
from solver.search import partners, splits, values


def solvable_hands(ranks: Sequence[int], size: int, target: Ratio, scope: Scope) -> set[Hand]:
    """Every solution has a step on two cards. So ask what the other cards need that pair to make.

    The ranks are in rising order, and a hand may repeat one any number of times.
    """

    def needs(cards: Hand) -> set[Ratio] | None:
        """The values that make the target together with all these cards; `None` if any does."""
        if not cards:
            return {target}
        needed: set[Ratio] = set()
        halves = splits(cards)
        for near, far in [(cards, ()), *halves, *((rest, few) for few, rest in halves)]:
            operands, results = values(near, scope), needs_of_fewer(far)
            if results is None or (ZERO in operands and ZERO in results):
                return None  # zero times anything is zero
            for operand, result in product(operands, results):
                needed |= partners(operand, result, scope)
        return needed

    needs_of_fewer = cache(needs)
    pairs = {pair: values(pair, scope) for pair in combinations_with_replacement(ranks, 2)}
    solvable: set[Hand] = set()
    for others in combinations_with_replacement(ranks, size - 2):
        needed = needs(others)
        solvable.update(
            tuple(sorted(others + pair))
            for pair, made in pairs.items()
            if needed is None or not needed.isdisjoint(made)
        )
    return solvable
