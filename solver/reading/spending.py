"""Which cards some arithmetic spends: to check it with no hand in mind, or one step at a time."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from solver.limits import MAX_CARD, MAX_CARDS, MIN_CARDS, Extra, Hand, checked_extras, checked_hand
from solver.ratio import Ratio
from solver.reading.readings import readings_of, usual_reading, versions_of
from solver.reading.verdict import MAX_LENGTH, ParseError
from solver.reading.working import OPERATOR, sides_of, starts_with
from solver.tree import Number, Operation, Tree, Unary, has_fraction


class Answer(NamedTuple):
    text: str
    """The arithmetic without the words around it, for `check`."""
    cards: Hand
    claimed: Fraction | None
    """What its last step is said to make."""


class _Step(NamedTuple):
    tree: Tree
    claimed: Ratio | None


def read_answer(text: str, *, extras: Iterable[str] = ()) -> Answer | None:
    """Find an expression or worked steps, right or wrong, and the 2 to 6 cards that they use.

    A number that an earlier step has made is no card. No text makes this raise.
    """
    answers = _answers_in(text, checked_extras(extras)) if len(text) <= MAX_LENGTH else ()
    return max(answers, key=lambda answer: len(answer.cards), default=None)


def left_after(
    text: str, cards: Iterable[int], *, whole: bool = False
) -> tuple[Fraction, ...] | None:
    """The values that are left of a hand after these steps, in rising order.

    It gives `None` unless the text is only true steps with the hand's own cards. Limits as for
    `check`.
    """
    hand = checked_hand(cards)
    for version in versions_of(text) if len(text) <= MAX_LENGTH else ():
        with suppress(ParseError):
            steps, values = _steps_in(usual_reading(version)), Counter((it, 1) for it in hand)
            is_true = all(claimed in (None, tree.value) for tree, claimed in steps)
            is_allowed = not (whole and any(has_fraction(tree) for tree, _ in steps))
            if steps and is_true and is_allowed and not _spend(steps, values):
                return tuple(sorted(Fraction(*value) for value in values.elements()))
    return None


def _answers_in(text: str, extras: frozenset[Extra]) -> Iterator[Answer]:
    for spelled in readings_of(versions_of(text), extras):
        with suppress(ParseError):
            steps = _steps_in(spelled, extras)
            cards = _spend(steps, Counter())
            if MIN_CARDS <= len(cards) <= MAX_CARDS and all(map(_is_card, cards)):
                first = re.match(r" ?(\d+) ?=", spelled)  # the target may come first
                claimed = steps[-1].claimed or (first and (int(first[1]), 1))
                hand = tuple(sorted(top for top, _ in cards))
                yield Answer(spelled, hand, Fraction(*claimed) if claimed else None)


def _is_card(value: Ratio) -> bool:
    return value[1] == 1 and value[0] <= MAX_CARD


def _steps_in(spelled: str, extras: frozenset[Extra] = frozenset()) -> list[_Step]:
    steps: list[_Step] = []
    for side, tree, before in sides_of(spelled, extras):
        is_new = before is None or isinstance(before, Number) or starts_with(tree, before.value)
        if is_new and OPERATOR.search(side):
            steps.append(_Step(tree, None))
        elif before is not None and steps:
            steps[-1] = steps[-1]._replace(claimed=tree.value)
    return steps


def _spend(steps: list[_Step], values: Counter[Ratio]) -> list[Ratio]:
    """Each step takes its numbers from the values, and adds its result. Gives those it lacked."""
    lacking: list[Ratio] = []
    for tree, claimed in steps:
        waiting = [tree]
        while waiting:
            node = waiting.pop()
            top, bottom = node.value
            is_written_result = node is not tree and (bottom > 1 or top < 0)  # such as `(1/3)`
            if values[node.value] and (isinstance(node, Number) or is_written_result):
                values[node.value] -= 1
            elif isinstance(node, Operation):
                waiting += node.left, node.right
            elif isinstance(node, Unary):
                waiting.append(node.operand)
            else:
                lacking.append(node.value)
        values[claimed or tree.value] += 1
    return lacking
