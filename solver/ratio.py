"""Exact arithmetic on reduced pairs of integers, several times quicker than `Fraction`."""

from functools import lru_cache
from math import gcd
from typing import Literal

Ratio = tuple[int, int]
"""A numerator and a positive denominator, in lowest terms."""

Operator = Literal["+", "-", "*", "/", "^", ""]
"""The empty one joins cards into a number."""

ZERO: Ratio = (0, 1)
ONE: Ratio = (1, 1)


def calculate(left: Ratio, operator: Operator, right: Ratio) -> Ratio:
    """Apply one of the four signs. Raises `ZeroDivisionError`."""
    (a, b), (c, d) = left, right
    if operator == "+":
        top, bottom = a * d + c * b, b * d
    elif operator == "-":
        top, bottom = a * d - c * b, b * d
    elif operator == "*":
        top, bottom = a * c, b * d
    elif c:
        top, bottom = (a * d, b * c) if c > 0 else (-a * d, -b * c)
    else:
        raise ZeroDivisionError
    common = gcd(top, bottom)
    return top // common, bottom // common


def combinations(left: Ratio, right: Ratio) -> list[Ratio]:
    """Every value that one operation makes of two values, with nothing negative in or out."""
    (a, b), (c, d) = left, right
    if b == d == 1 and a and c:  # by far the commonest case, and one that needs little reducing
        common = gcd(a, c)
        top, bottom = a // common, c // common
        return [(a + c, 1), (abs(a - c), 1), (a * c, 1), (top, bottom), (bottom, top)]
    ad, cb, ac, bd = a * d, c * b, a * c, b * d
    made = []
    for top, bottom in ((ad + cb, bd), (abs(ad - cb), bd), (ac, bd), (ad, cb), (cb, ad)):
        if bottom:
            common = gcd(top, bottom)
            made.append((top // common, bottom // common))
    return made


@lru_cache(maxsize=1024)
def operations(x: Ratio, y: Ratio, result: Ratio) -> list[tuple[Operator, bool]]:
    """Each operator that makes `result` of `x` and `y`, and whether `y` is then on the left.

    Sums and products have the larger value on the left, and both orders if the two are equal.
    """
    (a, b), (c, d), (top, bottom) = x, y, result
    ad, cb, bd = a * d, c * b, b * d
    orders = (False, True) if ad == cb else (ad < cb,)
    found: list[tuple[Operator, bool]] = []
    if (ad + cb) * bottom == top * bd:
        found += [("+", swapped) for swapped in orders]
    if abs(ad - cb) * bottom == top * bd:
        found += [("-", swapped) for swapped in orders]
    if a * c * bottom == top * bd:
        found += [("*", swapped) for swapped in orders]
    if cb and ad * bottom == top * cb:
        found.append(("/", False))
    if ad and cb * bottom == top * ad:
        found.append(("/", True))
    return found
