"""A slow solver that shares no code and no method with the real one.

It tries every order, bracketing and operator over `Fraction`, and tells rational functions apart
by evaluating them at a random point.
"""

import operator
import random
from fractions import Fraction
from functools import cache
from itertools import permutations, product

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
POINT = [Fraction(number) for number in random.Random(24).sample(range(10**9, 10**10), 6)]


def trees(slots, cards):
    """Every tree over the slots in this order that does not divide by zero, with its value."""
    if len(slots) == 1:
        yield slots[0], Fraction(cards[slots[0]])
    for cut in range(1, len(slots)):
        for (left, a), (right, b) in product(trees(slots[:cut], cards), trees(slots[cut:], cards)):
            for sign, operate in OPERATORS.items():
                if b or sign != "/":
                    yield (sign, left, right), operate(a, b)


def value(tree, numbers):
    if isinstance(tree, int):
        return Fraction(numbers[tree])
    sign, left, right = tree
    return OPERATORS[sign](value(left, numbers), value(right, numbers))


def text(tree, cards):
    if isinstance(tree, int):
        return str(cards[tree])
    return f"({text(tree[1], cards)}{tree[0]}{text(tree[2], cards)})"


def solutions(cards, target):
    for order in permutations(range(len(cards))):
        yield from (tree for tree, made in trees(order, cards) if made == target)


def never_negative(tree, cards):
    return isinstance(tree, int) or (
        value(tree, cards) >= 0 and all(never_negative(part, cards) for part in tree[1:])
    )


def is_whole(tree, cards):
    return isinstance(tree, int) or (
        value(tree, cards).denominator == 1 and all(is_whole(part, cards) for part in tree[1:])
    )


@cache
def makes_in_whole_numbers(numbers, target):
    """Replaces any two numbers by a result, negative or not: quick enough for a whole deck."""
    if len(numbers) == 1:
        return numbers[0] == target
    for i, j in permutations(range(len(numbers)), 2):
        a, b = numbers[i], numbers[j]
        others = [number for k, number in enumerate(numbers) if k not in (i, j)]
        for result in (a + b, a - b, a * b, *([a // b] if b and a % b == 0 else [])):
            if makes_in_whole_numbers(tuple(sorted([*others, result])), target):
                return True
    return False


def without_idle_parts(tree, cards):
    if isinstance(tree, int):
        return tree
    sign, left, right = tree
    idle = sign in "*/"
    if value(right, cards) == idle:
        return without_idle_parts(left, cards)
    if value(left, cards) == idle and sign in "+*":
        return without_idle_parts(right, cards)
    return sign, without_idle_parts(left, cards), without_idle_parts(right, cards)


def function(tree, cards):
    return min(
        value(tree, [POINT[slot] for slot in order])
        for order in permutations(range(len(cards)))
        if tuple(cards[slot] for slot in order) == tuple(cards)
    )


def ideas(cards, target):
    """The solutions as text, grouped by idea."""
    groups = []
    for tree in solutions(cards, target):
        if never_negative(tree, cards):
            keys = {function(tree, cards), function(without_idle_parts(tree, cards), cards)}
            texts = {text(tree, cards)}
            for group in [group for group in groups if group[0] & keys]:
                groups.remove(group)
                keys, texts = keys | group[0], texts | group[1]
            groups.append((keys, texts))
    return [sorted(texts) for _, texts in groups]
