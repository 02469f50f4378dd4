"""Judging a message: is it an attempt at the hand, and is it right?"""

import re
from collections.abc import Iterable
from dataclasses import replace

from solver.limits import Card, Extra, Variant, checked_puzzle, checked_target
from solver.reading.fractions import with_cards_marked, without_vulgar_fractions
from solver.reading.parser import PROSE, read_tree
from solver.reading.readings import readings_of, usual_reading, versions_of
from solver.reading.verdict import MAX_LENGTH, ParseError, Reason, Verdict
from solver.reading.working import OPERATOR, Cards, could_be_right, judge_working
from solver.tree import Unary, as_number, nodes

_MAY_BE_MISREAD = {
    Reason.MALFORMED,
    Reason.UNBALANCED_BRACKETS,
    Reason.FALSE_STEP,
    Reason.POWER,
    Reason.WRONG_CARDS,
}
_MOST_VERSIONS_TO_EXPLAIN = 4


def check(
    text: str,
    cards: Iterable[Card],
    target: int = 24,
    *,
    whole: bool = False,
    in_order: bool = False,
    some_cards: bool = False,
    extras: Iterable[str] = (),
) -> Verdict:
    """Judge an answer as a person typed it. No text makes this raise.

    A right answer counts whatever words stand around it. The cards, the target and the keywords
    are those of `solve_one`.
    """
    leaves, variant = checked_puzzle(cards, whole, in_order, some_cards, extras)
    hand, target = tuple(as_number(leaf.value) for leaf in leaves), checked_target(target)
    if len(text) > MAX_LENGTH:
        return Verdict(reason=Reason.TOO_LONG, is_arithmetic=False, is_attempt=False)
    has_fractions = any(card.denominator > 1 for card in hand)
    versions = versions_of(without_vulgar_fractions(text) if has_fractions else text)
    refusal, any_order = None, variant._replace(in_order=False)
    for reading in readings_of(versions, variant.extras):
        for spelled in with_cards_marked(reading, hand):
            if verdict := _judge(spelled, hand, target, any_order):
                if verdict := _held_to_the_rules(verdict, spelled, hand, variant):
                    return verdict
                refusal = verdict
    return _explain(text, versions, hand, target, any_order) if refusal is None else refusal


def might_be_answer(text: str) -> bool:
    """Whether some hand could make this right or an attempt. If not, it is surely chat.

    Among words, it looks only for answers with three cards or more.
    """
    if len(text) > MAX_LENGTH:
        return False
    versions = versions_of(text)
    spelled = usual_reading(versions[0])
    opening, *prose = PROSE.split(spelled, maxsplit=1)
    finished_steps = re.sub(r"[^=,]*$", "", opening) if prose else opening
    return bool(OPERATOR.search(finished_steps)) or any(map(could_be_right, readings_of(versions)))


def _held_to_the_rules(verdict: Verdict, spelled: str, hand: Cards, variant: Variant) -> Verdict:
    """Judge an answer that has the right cards and the right value by the other rules."""
    if variant.in_order:
        verdict = _judge(spelled, hand, int(verdict.value or 0), variant)
    if not verdict.expression:
        return Verdict(reason=Reason.OUT_OF_ORDER)
    if variant.in_order or min(hand) < 0:  # elsewhere, a sign can always be rearranged away
        parts = nodes(verdict.expression._tree)
        if any(isinstance(part, Unary) and part.function == "-" for part in parts):
            return Verdict(reason=Reason.NEGATION)
    for step in verdict.expression.steps if variant.whole else ():
        if step.result.denominator > 1:
            return Verdict(reason=Reason.FRACTION, value=step.result)
    return verdict


def _explain(text: str, versions: list[str], hand: Cards, target: int, variant: Variant) -> Verdict:
    """What is wrong with the text as a whole. So wrong arithmetic among words is no attempt."""
    spelled = usual_reading(versions[0])
    if spelled.count(",") == 1 and re.match(r"[^=]*\d,\d", text):
        spelled = spelled.replace(",", ".")  # a decimal comma
    verdict = _judge(next(with_cards_marked(spelled, hand)), hand, target, variant)
    if verdict.correct:  # but for the words after it, such as "then add 5"
        verdict = Verdict(reason=Reason.NOT_ARITHMETIC)
    if not _is_arithmetic(spelled):
        return replace(verdict, is_arithmetic=False, is_attempt=False, is_step=False)
    if verdict.reason in _MAY_BE_MISREAD:
        for reading in map(usual_reading, versions[1:_MOST_VERSIONS_TO_EXPLAIN]):
            other = _judge(next(with_cards_marked(reading, hand)), hand, target, variant)
            if other.reason is Reason.WRONG_VALUE:
                return other
    is_attempt = verdict.reason is Reason.WRONG_VALUE or _is_about(spelled, hand, target)
    return replace(verdict, is_attempt=is_attempt)


def _judge(spelled: str, hand: Cards, target: int, variant: Variant) -> Verdict:
    try:
        return judge_working(spelled, hand, target, variant)
    except ParseError as error:
        return Verdict(reason=error.reason)


def _is_arithmetic(spelled: str) -> bool:
    return bool(not PROSE.search(spelled) and OPERATOR.search(spelled) and _numbers(spelled))


def _is_about(spelled: str, hand: Cards, target: int) -> bool:
    """Whether it uses exactly the cards, or makes or claims the target."""
    parts = re.split("[=,]", spelled)
    steps = [part for part in parts if OPERATOR.search(part)]
    return (
        any(_numbers(text) == sorted(hand) for text in (*steps, " ".join(steps)))
        or ("=" in spelled and any(part.strip(" !") == str(target) for part in parts))
        or any(_makes_with_any_operator(step, target) for step in steps)
    )


def _numbers(spelled: str) -> list[int]:
    return sorted(int(digits) for digits in re.findall(r"\d+", spelled))


def _makes_with_any_operator(step: str, target: int) -> bool:
    """Mends brackets and allows every operation, to see what was meant."""
    step = step.replace(" ", "").replace("//", "/")
    unclosed = step.count("(") - step.count(")")
    try:
        tree = read_tree("(" * -unclosed + step + ")" * unclosed, frozenset(Extra))
    except ParseError:
        return False
    return tree.value == (target, 1)
