"""A slow search for puzzles with other rules. It shares no code and no method with the solver.

It keeps a row of `Fraction`s, and replaces one or two of them by a result until one is left.
"""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from math import factorial, isqrt

LARGEST = 10**19


def reachable(cards, *, whole=False, in_order=False, some_cards=False, extras=(), budget=0):
    """Each value, with the fewest extra operations that make it and then the fewest cards."""
    best = {}
    for count in range(1 if some_cards else len(cards), len(cards) + 1):
        for chosen in set(combinations(map(Fraction, cards), count)):
            for order in {chosen} if in_order else set(permutations(chosen)):
                for row, joins in rows(order, "joining" in extras):
                    for value, spent in results(row, whole, frozenset(extras), budget - joins):
                        cost = spent + joins, count
                        best[value] = min(cost, best.get(value, cost))
    return best


def rows(cards, may_join):
    for gaps in product(("", " ") if may_join else (" ",), repeat=len(cards) - 1):
        words = "".join(map("{}{}".format, cards, (*gaps, ""))).split()
        is_joined = [word not in map(str, cards) for word in words]
        if all(w.isdigit() and w[0] != "0" for w, new in zip(words, is_joined, strict=True) if new):
            yield tuple(map(Fraction, words)), gaps.count("")


@cache
def results(row, whole, extras, budget):
    if budget < 0:
        return set()
    found = {(row[0], 0)} if len(row) == 1 else set()
    for at in range(len(row)):
        moves = [(value, 1, 1) for value in unary(row[at], extras)]
        if at + 1 < len(row):
            moves += [(value, 2, cost) for value, cost in binary(row[at], row[at + 1], extras)]
        for value, width, cost in moves:
            if value.denominator == 1 or not whole:
                rest = results((*row[:at], value, *row[at + width :]), whole, extras, budget - cost)
                found |= {(made, spent + cost) for made, spent in rest}
    return found


def unary(a, extras):
    if "factorials" in extras and a in range(21) and a not in (1, 2):
        yield Fraction(factorial(int(a)))
    if "roots" in extras and a > 0 and a != 1 and is_small(a):
        root = Fraction(isqrt(a.numerator), isqrt(a.denominator))
        if root * root == a:
            yield root


def binary(a, b, extras):
    yield from ((a + b, 0), (a - b, 0), (a * b, 0))
    if b:
        yield a / b, 0
    if "powers" not in extras:
        return
    if a == 1 or (a == 0 and b > 0):
        yield a, 1
    elif a == -1 and b.denominator == 1:
        yield a ** (b % 2), 1
    elif a and is_small(a) and abs(b) < 64 and b.denominator <= (10 if a > 0 else 1):
        top, bottom = (round(abs(part) ** (1 / b.denominator)) for part in a.as_integer_ratio())
        base = a if b.denominator == 1 else Fraction(top, bottom)
        if base**b.denominator == a and is_small(made := base**b.numerator):
            yield made, 1


def is_small(value):
    return max(abs(value.numerator), value.denominator) < LARGEST
