"""Judging a message: is it an attempt at the hand, and is it right?"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import factorial, isqrt

from solver.limits import MAX_CARDS, Hand, checked_hand, checked_target
from solver.reading.parser import PROSE, read_tree
from solver.reading.spelling import respell
from solver.reading.verdict import MAX_LENGTH, ParseError, Reason, Verdict
from solver.reading.working import OPERATOR, judge_working

_NUMBERED_LINES = re.compile(r"1[)）、].*\n2[)）、]")
_LINE_NUMBER = re.compile(r"^\d[)）、]", re.MULTILINE)
_FRACTION_AS_RESULT = re.compile(r"= ?(\d+/\d+)")


def check(
    text: str,
    cards: Iterable[int],
    target: int = 24,
    *,
    among_words: bool = False,
    whole: bool = False,
) -> Verdict:
    """Judge an answer as a person typed it. No text makes this raise.

    The cards and the target have the limits of `solve_one`. With `among_words`, a right answer
    counts even with words around it. With `whole`, no step may make a fraction.
    """
    verdict = _find_answer(text, checked_hand(cards), checked_target(target), among_words)
    return _refuse_fractions(verdict) if whole else verdict


def _refuse_fractions(verdict: Verdict) -> Verdict:
    for step in verdict.expression.steps if verdict.expression else ():
        if step.result.denominator > 1:
            return Verdict(reason=Reason.FRACTION, value=step.result)
    return verdict


def _find_answer(text: str, hand: Hand, target: int, among_words: bool) -> Verdict:
    verdict = _check(text, hand, target)
    if not among_words or verdict.reason is not Reason.NOT_ARITHMETIC:
        return verdict
    pieces = filter(OPERATOR.search, PROSE.split(respell(text)))
    return next(filter(None, (_check(piece, hand, target) for piece in pieces)), verdict)


def _check(text: str, hand: Hand, target: int) -> Verdict:
    if len(text) > MAX_LENGTH:
        is_arithmetic = _is_arithmetic(respell(text[:MAX_LENGTH]))
        return Verdict(reason=Reason.TOO_LONG, is_arithmetic=is_arithmetic, is_attempt=False)
    readings = list(_readings(text))
    verdicts = [_judge(reading, hand, target) for reading in readings]
    for verdict in verdicts:
        if verdict.correct:
            return verdict
    spelled, verdict = readings[0], verdicts[0]
    is_arithmetic = _is_arithmetic(spelled)
    is_attempt = is_arithmetic and (
        verdict.reason is Reason.WRONG_VALUE or _is_about(spelled, hand, target)
    )
    return replace(verdict, is_arithmetic=is_arithmetic, is_attempt=is_attempt)


def might_be_answer(text: str) -> bool:
    """Whether some hand could make this right or an attempt. If not, it is surely chat."""
    arithmetic, *_ = PROSE.split(respell(text[:MAX_LENGTH]), maxsplit=1)
    return bool(OPERATOR.search(arithmetic))


def _readings(text: str) -> Iterator[str]:
    """What the text may mean. The first reading is the one to explain if none is right."""
    spelled = respell(_LINE_NUMBER.sub("", text) if _NUMBERED_LINES.match(text) else text)
    if spelled.count(",") == 1 and re.match(r"[^=]*\d,\d", text):
        yield spelled.replace(",", ".")  # a decimal comma
    if spelled.endswith("!") and not re.search(r"= ?\d+!$", spelled):
        yield spelled  # a factorial
    yield spelled.removesuffix("!")
    if "—" in text:  # what some keyboards make of two hyphens
        yield respell(text.replace("—", "--")).removesuffix("!")
    for fraction in set(_FRACTION_AS_RESULT.findall(spelled)[:MAX_CARDS]):
        # After `3-8/3=1/3`, `8/1/3` divides by the third.
        yield re.sub(rf"/ ?{fraction}(?!\d)", f"/({fraction})", spelled).removesuffix("!")


def _judge(spelled: str, hand: Hand, target: int) -> Verdict:
    try:
        return judge_working(re.sub(r"^ ?\d+ ?=", "", spelled), hand, target)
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
