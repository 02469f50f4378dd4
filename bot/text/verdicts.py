"""What is wrong with an answer, or with a hand. It needs none of the rules of play."""

from collections.abc import Sequence

from bot.game.hand import Rules
from bot.text.language import Language, translatable
from bot.text.markup import cards_text, dotted, hand_text, number
from solver import MAX_LENGTH, MAX_NESTING, Card, Reason, Verdict

_LONGEST_NUMBERS = 40
_FAULTS = {
    Reason.NOT_ARITHMETIC: translatable("I need arithmetic here, like <code>(1+2+3)*4</code>"),
    Reason.MALFORMED: translatable("I can't read that: is a number or a sign missing?"),
    Reason.UNBALANCED_BRACKETS: translatable("The brackets don't match"),
    Reason.TOO_LONG: translatable("That's too long: at most {length} characters"),
    Reason.TOO_DEEP: translatable("Too many brackets: at most {nesting} deep"),
    Reason.POWER: translatable("No powers: only + − × ÷"),
    Reason.FACTORIAL: translatable("No factorials: only + − × ÷"),
    Reason.ROOT: translatable("No roots: only + − × ÷"),
    Reason.FLOOR_DIVISION: translatable("No floor division (//): only + − × ÷"),
    Reason.DECIMAL: translatable("No decimals: use the cards as they are"),
    Reason.JOINED_CARDS: translatable("Cards can't be joined into one number"),
    Reason.OUT_OF_ORDER: translatable("That makes {target}, but the cards must keep their order"),
    Reason.NEGATION: translatable("That makes {target}, but it changes the sign of a number"),
    Reason.OUT_OF_BOUNDS: translatable("I can't work that out: a step is too big, or not exact"),
    Reason.DIVIDES_BY_ZERO: translatable("That divides by zero"),
    Reason.FALSE_STEP: translatable("One step makes {value}, not {claimed}"),
    Reason.FRACTION: translatable("That works, but one step makes {value}: whole numbers only"),
    Reason.WRONG_VALUE: translatable("That makes {value}, not {target}"),
}


def no_solution(_: Language, cards: Sequence[Card], rules: Rules) -> str:
    hand, target = hand_text(_, cards), rules.target
    if rules.whole:
        return _("<b>{hand}</b> can't make {target} with whole numbers.", hand=hand, target=target)
    return _("<b>{hand}</b> has no solution for {target}.", hand=hand, target=target)


def fault(_: Language, verdict: Verdict, target: int) -> str:
    mark = "⚠️" if verdict.reason is Reason.OUT_OF_BOUNDS else "❌"
    return f"{mark} {_reason(_, verdict, target)}"


def _reason(_: Language, verdict: Verdict, target: int) -> str:
    if verdict.is_step:
        return _("Send all the steps in one message")
    if verdict.reason is Reason.WRONG_CARDS:
        return dotted(
            _("Use each card once"),
            _("unused: {cards}", cards=cards_text(verdict.unused)) if verdict.unused else None,
            _("extra: {cards}", cards=_short(cards_text(verdict.extra))) if verdict.extra else None,
        )
    return _(
        _FAULTS[verdict.reason],
        value=_short(number(verdict.value)),
        claimed=_short(number(verdict.claimed)),
        target=target,
        length=MAX_LENGTH,
        nesting=MAX_NESTING,
    )


def _short(numbers: str) -> str:
    return numbers if len(numbers) <= _LONGEST_NUMBERS else f"{numbers[:_LONGEST_NUMBERS]}…"
