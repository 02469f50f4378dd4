"""Listing solutions, and telling them apart."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from solver.arranging import plainest
from solver.effort import soft_minimum
from solver.expression import Expression
from solver.forms import Form, form
from solver.limits import MAX_CARDS_TO_LIST, Hand, checked_hand, checked_target
from solver.sameness import Idea, group_by_idea, stands_alone
from solver.scope import scope_for
from solver.tree import Tree, has_fraction, without_negatives
from solver.ways import all_ways


def solve(cards: Iterable[int], target: int = 24, *, whole: bool = False) -> tuple[Expression, ...]:
    """Every distinct solution once, easiest first, with no negative value on the way.

    Takes 2 to 5 cards from 0 to 999, in any order, and a target from 0 to 9,999. Anything else
    raises `ValueError`, or `TypeError` if it is not an int. With `whole`, no step makes a fraction.
    """
    ideas = _ideas(checked_hand(cards, MAX_CARDS_TO_LIST), checked_target(target), whole)
    if len(ideas) == 1:
        return (Expression(plainest(ideas[0])),)  # nothing to rank it against
    return tuple([Expression(tree) for _, _, tree in sorted(map(_rank, ideas))])


def _rank(idea: Idea) -> tuple[bool, float, Tree]:
    """What an idea is sorted by, and the tree that stands for it."""
    shown = plainest(idea)
    return has_fraction(shown), soft_minimum(chain(*idea.values())), shown


def same_solution(a: Expression, b: Expression, *, whole: bool = False) -> bool:
    """Whether two expressions are one idea. Those with different cards or values never are.

    With `whole`, nor are they if either has a fractional step. The cards and the value must be
    within the limits of `solve`, or this raises `ValueError`.
    """
    cards, value = a.cards, a.value
    if cards != b.cards or value != b.value:
        return False
    if value.denominator > 1:
        raise ValueError(f"the target must be a whole number, got {value}")
    trees = without_negatives(a._tree), without_negatives(b._tree)
    hand, target = checked_hand(map(int, cards), MAX_CARDS_TO_LIST), checked_target(int(value))
    if whole and any(map(has_fraction, trees)):
        return False
    first, second = map(form, trees)
    if first == second:
        return True
    if stands_alone(first) or stands_alone(second):
        return False
    numbers = _idea_numbers(hand, target, whole)  # only a chain of links needs the whole search
    return numbers[first] == numbers[second]


@lru_cache(maxsize=64)
def _idea_numbers(hand: Hand, target: int, whole: bool) -> dict[Form, int]:
    return {each: n for n, idea in enumerate(_ideas(hand, target, whole)) for each in idea}


@lru_cache(maxsize=8)  # `solve` and `same_solution` tend to be asked about one hand in turn
def _ideas(hand: Hand, target: int, whole: bool) -> list[Idea]:
    return group_by_idea(all_ways(hand, target, scope_for(whole)))
