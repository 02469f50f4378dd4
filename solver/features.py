"""What makes a step, or a whole hand, quick or slow for a person to see."""

from collections.abc import Iterator
from math import log1p

from solver.limits import Hand
from solver.ratio import ONE, ZERO
from solver.search import can_make
from solver.tree import Number, Operation

Features = Iterator[tuple[str, float]]

_NAMES = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_NEAR = 4


def step_features(step: Operation, target: int, *, last: bool) -> Features:
    if step.right.value == (ZERO if step.operator in "+-" else ONE):
        if last:
            yield "last_idle", 1
        else:
            yield "idle_card" if isinstance(step.right, Number) else "idle_part", 1
        return
    yield from _shape_features(step)
    yield from _last_step_features(step, target) if last else _early_step_features(step, target)


def _shape_features(step: Operation) -> Features:
    """How the step builds on the steps before it."""
    for part in (step.left, step.right):
        if not isinstance(part, Operation):
            continue
        if step.operator in "+-":
            if part.operator in "*/" and part.right.value != ONE:
                yield "sum_of_product", 1
        elif part.operator in "+-":
            yield "product_of_sum", 1
        elif part.operator != step.operator:
            yield "multiply_and_divide", 1
    if step.operator == "-" and isinstance(step.right, Operation):
        yield "subtracts_part", 1


def _last_step_features(step: Operation, target: int) -> Features:
    yield f"last_{_NAMES[step.operator]}_size", log1p(step.left.value[0])
    if step.operator in "+-" and target % step.right.value[0] == 0:
        yield "last_adjusts_by_divisor", 1


def _early_step_features(step: Operation, target: int) -> Features:
    top, bottom = step.value
    yield _NAMES[step.operator], 1
    if step.operator in "+-" and step.right.value == ONE:
        yield f"{_NAMES[step.operator]}_one", 1
    if isinstance(step.left, Number) and isinstance(step.right, Number):
        if step.operator in "+-":
            yield "sum_of_cards", 1
        if step.left == step.right:
            yield "equal_cards", 1
    if bottom > 1:
        yield "fraction", 1
        return
    yield "size", log1p(min(top, target))
    if top and target % top == 0:
        yield "makes_divisor", 1


def hand_features(hand: Hand, target: int) -> Features:
    yield "constant", 1
    yield "distinct_ranks", len(set(hand))
    yield "aces", hand.count(1)
    yield "even_cards", sum(card % 2 == 0 for card in hand)
    yield "sums_to_target", sum(hand) == target
    # A hand that also makes the values around the target offers many false trails.
    nearby = range(max(0, target - _NEAR), target + _NEAR + 1)
    yield "near_misses", log1p(sum(can_make(hand, (value, 1)) for value in nearby))
