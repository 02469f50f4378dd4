"""How much effort a solution, and so a hand, takes a person to find: a sum of weighted features."""

from collections.abc import Iterable, Mapping
from math import exp, log, log1p
from typing import Literal

from solver.limits import Hand
from solver.ratio import ONE, ZERO, Operator, Ratio
from solver.scope import Scope
from solver.search import can_make
from solver.weights import HAND_WEIGHTS, SOLUTIONS_WEIGHT, STEP_WEIGHTS

Origin = Operator | Literal["card", "*1", "/1"]
"""How a value came about, which is all that a step's features ask of the steps before it."""

Move = tuple[Ratio, Origin, Operator, Ratio, Origin, Ratio]
"""A step: the left value and its origin, the operator, the same on the right, and the result."""

Weights = Mapping[str, float]

_NAMES = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_LAST_SIZES = {operator: f"last_{name}_size" for operator, name in _NAMES.items()}
_NEAR = 4

# The feature, if any, of a step that builds on an earlier one: by its operator, then that origin.
_IN_SUM = {"*": "sum_of_product", "/": "sum_of_product"}
_IN_PRODUCT = {"+": "product_of_sum", "-": "product_of_sum"}
_SHAPES = {
    "+": _IN_SUM,
    "-": _IN_SUM,
    "*": _IN_PRODUCT | {"/": "multiply_and_divide", "/1": "multiply_and_divide"},
    "/": _IN_PRODUCT | {"*": "multiply_and_divide", "*1": "multiply_and_divide"},
}


def effort_after(
    effort: float, move: Move, target: int, last: bool, weights: Weights = STEP_WEIGHTS
) -> float:
    """The effort so far, with one more step's. It is linear in the weights, as the fit assumes."""
    x, left, operator, y, right, _ = move
    is_sum = operator in "+-"
    if y == (ZERO if is_sum else ONE):
        idle = "last_idle" if last else "idle_card" if right == "card" else "idle_part"
        return effort + weights[idle]
    shapes = _SHAPES[operator]
    if left in shapes:
        effort += weights[shapes[left]]
    if right in shapes:
        effort += weights[shapes[right]]
    if operator == "-" and right != "card":
        effort += weights["subtracts_part"]
    if not last:
        return _after_early_step(effort, move, target, weights)
    effort += weights[_LAST_SIZES[operator]] * log1p(x[0])
    if is_sum and target % y[0] == 0:
        effort += weights["last_adjusts_by_divisor"]
    return effort


def _after_early_step(effort: float, move: Move, target: int, weights: Weights) -> float:
    x, left, operator, y, right, (top, bottom) = move
    effort += weights[_NAMES[operator]]
    if operator in "+-" and y == ONE:
        effort += weights[f"{_NAMES[operator]}_one"]
    if left == right == "card":
        if operator in "+-":
            effort += weights["sum_of_cards"]
        if x == y:
            effort += weights["equal_cards"]
    if bottom > 1:
        return effort + weights["fraction"]
    effort += weights["size"] * log1p(top if top < target else target)
    if top and target % top == 0:
        effort += weights["makes_divisor"]
    return effort


def hand_features(hand: Hand, target: int, scope: Scope) -> dict[str, float]:
    # A hand that also makes the values around the target offers many false trails.
    nearby = range(max(0, target - _NEAR), target + _NEAR + 1)
    return {
        "constant": 1,
        "distinct_ranks": len(set(hand)),
        "aces": hand.count(1),
        "even_cards": sum(card % 2 == 0 for card in hand),
        "sums_to_target": sum(hand) == target,
        "near_misses": log1p(sum(can_make(hand, (value, 1), scope) for value in nearby)),
    }


def soft_minimum(efforts: Iterable[float]) -> float:
    """The effort to find any of several trees: below the least, since each is another way in."""
    return -log(sum([exp(-each) for each in efforts]))


def effort_of_hand(hand: Hand, target: int, scope: Scope, efforts: Iterable[float]) -> float:
    features = hand_features(hand, target, scope)
    own = sum(HAND_WEIGHTS[name] * amount for name, amount in features.items())
    return own + SOLUTIONS_WEIGHT * soft_minimum(efforts)
