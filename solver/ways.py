"""Every way to make a target, with its forms and its effort worked out as it is built."""

from functools import lru_cache

from solver.effort import Origin, effort_after
from solver.forms import Form, joined
from solver.limits import Hand
from solver.ratio import ONE, ZERO, Operator, Ratio, operations
from solver.scope import Scope
from solver.search import last_steps

Way = tuple[Form, Form, float, Ratio, Origin, "Way | None", "Way | None"]
"""A tree's form, form without idle parts, effort, value, origin, and left and right parts.

It is a plain tuple because a named one is several times slower to make.
"""

_BY_ONE: dict[Operator, Origin] = {"+": "+", "-": "-", "*": "*1", "/": "/1"}


def all_ways(hand: Hand, target: int, scope: Scope) -> list[Way]:
    return _ways(hand, (target, 1), scope, target, last=True)


def _ways(hand: Hand, value: Ratio, scope: Scope, target: int, last: bool = False) -> list[Way]:
    if len(hand) == 1:
        card: Form = hand[0], (), ()
        return [(card, card, 0.0, value, "card", None, None)]
    ways = []
    for few, x, rest, y in last_steps(hand, value, scope):
        if few == rest and x > y:
            continue  # equal halves would give each pair twice
        seconds, joins = _ways_of_part(rest, y, scope, target), operations(x, y, value)
        for first in _ways_of_part(few, x, scope, target):
            for second in seconds:
                for operator, swapped in joins:
                    if not swapped:
                        ways.append(_join(first, operator, second, value, target, last))
                    elif first != second:
                        ways.append(_join(second, operator, first, value, target, last))
    return ways


# Parts recur from hand to hand. A larger cache costs the garbage collector more than it saves.
_ways_of_part = lru_cache(maxsize=1024)(_ways)


def _join(left: Way, operator: Operator, right: Way, value: Ratio, target: int, last: bool) -> Way:
    left_form, left_busy, left_effort, x, left_origin, _, _ = left
    right_form, right_busy, right_effort, y, right_origin, _, _ = right

    form = joined(left_form, operator, right_form)
    idle = ZERO if operator in "+-" else ONE
    if y == idle:
        busy = left_busy
    elif x == idle and operator in "+*":
        busy = right_busy
    elif left_busy is left_form and right_busy is right_form:
        busy = form  # the same object, which tells later steps that nothing was dropped
    else:
        busy = joined(left_busy, operator, right_busy)

    move = x, left_origin, operator, y, right_origin, value
    effort = effort_after(left_effort + right_effort, move, target, last)
    return form, busy, effort, value, _BY_ONE[operator] if y == ONE else operator, left, right
