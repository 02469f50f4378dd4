"""How much effort a solution, and so a hand, takes to find."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, log

from solver.features import hand_features, step_features
from solver.limits import Hand
from solver.tree import Operation, Tree
from solver.weights import HAND_WEIGHTS, SOLUTIONS_WEIGHT, STEP_WEIGHTS


def effort(tree: Tree, target: int, *, last: bool = True) -> float:
    """The sum of the weighted features of each step."""
    if not isinstance(tree, Operation):
        return 0.0
    total = _effort_of_part(tree.left, target) + _effort_of_part(tree.right, target)
    for name, amount in step_features(tree, target, last=last):
        total += STEP_WEIGHTS[name] * amount
    return total


@lru_cache(maxsize=8192)
def _effort_of_part(tree: Tree, target: int) -> float:
    return effort(tree, target, last=False)


def soft_minimum(efforts: Iterable[float]) -> float:
    """The effort to find any of several trees: below the least, since each is another way in."""
    return -log(sum(exp(-each) for each in efforts))


def effort_of_hand(hand: Hand, target: int, trees: list[Tree]) -> float:
    own = sum(HAND_WEIGHTS[name] * amount for name, amount in hand_features(hand, target))
    return own + SOLUTIONS_WEIGHT * soft_minimum(effort(tree, target) for tree in trees)


@lru_cache(maxsize=8192)
def awkwardness(tree: Tree) -> tuple[bool, int]:
    """Whether a fraction arises, and how often `a-(b-c)` or `a/(b/c)` stands for a flat chain."""
    if not isinstance(tree, Operation):
        return False, 0
    (_, bottom), operator, left, right = tree
    left_fraction, left_nested = awkwardness(left)
    right_fraction, right_nested = awkwardness(right)
    nested = isinstance(right, Operation) and operator + right.operator in ("-+", "--", "/*", "//")
    return bottom > 1 or left_fraction or right_fraction, nested + left_nested + right_nested


def least_awkward(trees: list[Tree]) -> Tree:
    """The first such. Most lists begin with a tree that is not awkward at all."""
    return min(trees, key=awkwardness) if any(awkwardness(trees[0])) else trees[0]


def has_fraction(tree: Tree) -> bool:
    return awkwardness(tree)[0]
