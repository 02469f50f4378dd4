"""Judging a message: is it an attempt at the hand, and is it right?"""

import re
from collections.abc import Iterable
from dataclasses import replace
from math import factorial, isqrt

from solver.limits import Hand, checked_hand, checked_target
from solver.reading.parser import PROSE, read_tree
from solver.reading.readings import readings_of, usual_reading, versions_of
from solver.reading.verdict import MAX_LENGTH, ParseError, Reason, Verdict
from solver.reading.working import OPERATOR, could_be_right, judge_working

_MAY_BE_MISREAD = {
    Reason.MALFORMED,
    Reason.UNBALANCED_BRACKETS,
    Reason.FALSE_STEP,
    Reason.POWER,
    Reason.WRONG_CARDS,
}
_MOST_VERSIONS_TO_EXPLAIN = 4


def check(text: str, cards: Iterable[int], target: int = 24, *, whole: bool = False) -> Verdict:
    """Judge an answer as a person typed it. No text makes this raise.

    A right answer counts whatever words stand around it. The cards and the target have the limits
    of `solve_one`. With `whole`, no step may make a fraction.
    """
    hand, target = checked_hand(cards), checked_target(target)
    if len(text) > MAX_LENGTH:
        return Verdict(reason=Reason.TOO_LONG, is_arithmetic=False, is_attempt=False)
    versions, refusal = versions_of(text), None
    for verdict in filter(None, (_judge(each, hand, target) for each in readings_of(versions))):
        refusal = _refusal_of_fractions(verdict) if whole else None
        if refusal is None:
            return verdict
    return _explain(text, versions, hand, target) if refusal is None else refusal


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


def _refusal_of_fractions(verdict: Verdict) -> Verdict | None:
    for step in verdict.expression.steps if verdict.expression else ():
        if step.result.denominator > 1:
            return Verdict(reason=Reason.FRACTION, value=step.result)
    return None


def _explain(text: str, versions: list[str], hand: Hand, target: int) -> Verdict:
    """What is wrong with the text as a whole. So wrong arithmetic among words is no attempt."""
    spelled = usual_reading(versions[0])
    if spelled.count(",") == 1 and re.match(r"[^=]*\d,\d", text):
        spelled = spelled.replace(",", ".")  # a decimal comma
    verdict = _judge(spelled, hand, target)
    if verdict.correct:  # but for the words after it, such as "then add 5"
        verdict = Verdict(reason=Reason.NOT_ARITHMETIC)
    if not _is_arithmetic(spelled):
        return replace(verdict, is_arithmetic=False, is_attempt=False, is_step=False)
    if verdict.reason in _MAY_BE_MISREAD:
        for version in versions[1:_MOST_VERSIONS_TO_EXPLAIN]:
            if (other := _judge(usual_reading(version), hand, target)).reason is Reason.WRONG_VALUE:
                return other
    is_attempt = verdict.reason is Reason.WRONG_VALUE or _is_about(spelled, hand, target)
    return replace(verdict, is_attempt=is_attempt)


def _judge(spelled: str, hand: Hand, target: int) -> Verdict:
    try:
        return judge_working(spelled, hand, target)
    except ParseError as error:
        return Verdict(reason=error.reason)


def _is_arithmetic(spelled: str) -> bool:
    return bool(not PROSE.search(spelled) and OPERATOR.search(spelled) and _numbers(spelled))


def _is_about(spelled: str, hand: Hand, target: int) -> bool:
    """Whether it uses exactly the cards, or makes or claims the target."""
    parts = re.split("[=,]", spelled)
    steps = [part for part in parts if OPERATOR.search(part)]
    return (
        any(_numbers(text) == hand for text in (*steps, " ".join(steps)))
        or ("=" in spelled and any(part.strip(" !") == str(target) for part in parts))
        or any(_makes_with_any_operator(step, target) for step in steps)
    )


def _numbers(spelled: str) -> Hand:
    return tuple(sorted(int(digits) for digits in re.findall(r"\d+", spelled)))


def _makes_with_any_operator(step: str, target: int) -> bool:
    """Mends brackets and works out small powers, factorials and roots, to see what was meant."""
    step = step.replace(" ", "").replace("//", "/")
    step = re.sub(r"√(\(\d+\)|\d+)", lambda root: str(isqrt(int(root[1].strip("()")))), step)
    step = re.sub(r"(?<!\d)(\d)!", lambda small: str(factorial(int(small[1]))), step)
    step = re.sub(r"(?<!\d)(\d\d?)\^(\d)(?!\d)", lambda p: str(int(p[1]) ** int(p[2])), step)
    unclosed = step.count("(") - step.count(")")
    try:
        return read_tree("(" * -unclosed + step + ")" * unclosed).value == (target, 1)
    except ParseError:
        return False
