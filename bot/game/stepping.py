"""Working a hand out one message at a time, where nobody else is playing."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.game.round import Round
from solver import Reason, Verdict, check, left_after, read_answer


@dataclass(frozen=True, slots=True)
class Stepped:
    """True steps that leave the hand unfinished."""

    working: str
    left: tuple[Fraction, ...]


def judge(round_: Round, text: str) -> Verdict | Stepped:
    """The text may be a whole answer, the next step, or a new first step."""
    hand = round_.hand
    if alone := hand.check(text):
        return alone
    onward = f"{round_.working}\n{text}" if round_.working else None
    for working in filter(None, (onward, text if re.search("[=＝]", text) else None)):
        verdict = hand.check(working)
        if verdict or verdict.reason is Reason.FRACTION:
            return verdict
        if left := left_after(working, hand.cards, whole=hand.rules.whole):
            return Stepped(working, left) if len(left) > 1 else verdict
    # A false step is named before the cards that it leaves unused.
    step = read_answer(text) if alone.reason is Reason.WRONG_CARDS else None
    if step and step.claimed is not None:
        value = check(text, step.cards).value
        if value not in (None, step.claimed):
            return Verdict(reason=Reason.FALSE_STEP, value=value, claimed=step.claimed)
    return replace(alone, is_step=False)
