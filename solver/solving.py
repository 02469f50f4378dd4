"""Finding solutions, and telling them apart."""

from collections.abc import Iterable
from functools import lru_cache

from solver.effort import effort, has_fraction, least_awkward, soft_minimum
from solver.expression import Expression
from solver.limits import MAX_CARDS_TO_LIST, Hand, checked_hand, checked_target
from solver.sameness import Form, form, group_by_idea
from solver.search import all_trees, one_tree
from solver.tree import Tree, left_to_right, without_negatives


def solve(cards: Iterable[int], target: int = 24) -> tuple[Expression, ...]:
    """Every distinct solution once, easiest first, with no negative value on the way.

    Takes 2 to 5 cards from 0 to 999, in any order, and a target from 0 to 9,999. Anything else
    raises `ValueError`, or `TypeError` if it is not an int.
    """
    hand = checked_hand(cards, MAX_CARDS_TO_LIST)
    ranked = sorted(_rank(trees, target) for trees in _ideas(hand, checked_target(target)))
    return tuple(Expression(tree) for *_, tree in ranked)


def _rank(trees: list[Tree], target: int) -> tuple[bool, float, Tree]:
    """What an idea is sorted by, and the tree that stands for it."""
    efforts = [effort(tree, target) for tree in trees]
    best = least_awkward([tree for _, tree in sorted(zip(efforts, trees, strict=True))])
    return has_fraction(best), soft_minimum(efforts), left_to_right(best)


def solve_one(cards: Iterable[int], target: int = 24) -> Expression | None:
    """Some solution, quickly, or `None`. Limits as for `solve`, but with up to 6 cards."""
    tree = one_tree(checked_hand(cards), (checked_target(target), 1))
    return Expression(left_to_right(tree)) if tree else None


def same_solution(a: Expression, b: Expression) -> bool:
    """Whether two expressions are one idea. Those with different cards or values never are.

    The cards and the value must be within the limits of `solve`, or this raises `ValueError`.
    """
    if a.cards != b.cards or a.value != b.value:
        return False
    if a.value.denominator > 1:
        raise ValueError(f"the target must be a whole number, got {a.value}")
    ideas = _idea_numbers(checked_hand(a.cards, MAX_CARDS_TO_LIST), checked_target(int(a.value)))
    return ideas[form(without_negatives(a._tree))] == ideas[form(without_negatives(b._tree))]


@lru_cache(maxsize=64)
def _idea_numbers(hand: Hand, target: int) -> dict[Form, int]:
    ideas = enumerate(_ideas(hand, target))
    return {form(tree): number for number, trees in ideas for tree in trees}


@lru_cache(maxsize=8)  # `solve` and `same_solution` tend to be asked about one hand in turn
def _ideas(hand: Hand, target: int) -> list[list[Tree]]:
    return group_by_idea(all_trees(hand, (target, 1)))
