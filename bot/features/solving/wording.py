"""The words of an answer: solutions, hints, and verdicts on arithmetic."""

import re
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from babel.lists import format_list

from bot.features.solving.question import Finding, Question
from bot.game.hand import STANDARD
from bot.game.scoring import MAX_HINTS
from bot.text.language import Language, translatable
from bot.text.markup import (
    arithmetic,
    at_most,
    dotted,
    hand_text,
    isolated,
    level_name,
    lines,
    number,
    quoted,
    step,
    steps_text,
)
from bot.text.teaching import hint_lines, idea_line, last_sign_hint, taught
from bot.text.verdicts import fault, no_solution
from solver import (
    MAX_CARDS,
    MAX_DIGITS,
    MAX_EXTRAS_OF_SIX,
    MAX_FACTORIAL,
    Expression,
    Extra,
    Reason,
)

_SOLUTIONS_SHOWN = 12
_RULES_NAMED = 5
# Translators: these are listed after "Allowed:" and "It needs:".
_EXTRAS = {
    Extra.POWERS: translatable("powers"),
    Extra.ROOTS: translatable("square roots"),
    Extra.FACTORIALS: translatable("factorials"),
    Extra.JOINING: translatable("joined cards"),
}
_BOUNDS = translatable(
    "I tried exact steps only, with factorials up to {factorial} and powers up to {digits} digits."
)
NOT_STANDARD = {
    Reason.POWER: translatable(
        "That makes {target}, with a power, which the standard game does not allow."
    ),
    Reason.ROOT: translatable(
        "That makes {target}, with a root, which the standard game does not allow."
    ),
    Reason.FACTORIAL: translatable(
        "That makes {target}, with a factorial, which the standard game does not allow."
    ),
}


def of_finding(_: Language, question: Question, finding: Finding, *, hide: bool) -> str:
    if not finding.solutions:
        text = unsolvable(_, question, finding)
    elif question.answer:
        text = _praise(_, question, finding)
    elif question.is_yes_or_no:
        text = lines(_title(_, question), _("✅ Yes, it can be solved."))
    elif question.hints:
        first, *rest = hints(_, question, finding.solutions[0])
        count = _("💡 Hint {number} of {count}", number=question.hints, count=MAX_HINTS)
        text = lines(_title(_, question, count), first, *(_hidden(hint, hide) for hint in rest))
    else:
        facts = [_("One way to do it")]
        if finding.level:
            count = _.plural("{n} solution", "{n} solutions", len(finding.solutions))
            facts = [count, level_name(_, finding.level)]
        text = lines(_title(_, question, *facts), _worked(_, question, finding.solutions, hide))
    return lines(text, *_notes(_, question))


def of_a_miss(_: Language, question: Question) -> str:
    return lines(flaw_in(_, question), _title(_, question), *_notes(_, question))


def flaw_in(_: Language, question: Question) -> str:
    """Say what is wrong. Arithmetic with a power, a root or a factorial is worked out first."""
    verdict, target = question.verdict, question.target
    if verdict.reason not in NOT_STANDARD:
        return fault(_, verdict, target)
    further = question.with_further_operations().verdict
    if further.correct:
        return f"⚠️ {_(NOT_STANDARD[verdict.reason], target=target)}"
    return lines(fault(_, further, target), fault(_, verdict, target))


def unsolvable(_: Language, question: Question, finding: Finding) -> str:
    """One who wants no spoilers is not shown the closest value either."""
    text = [no_solution(_, question.cards, question.rules)]
    if rules := dotted(*rule_names(_, replace(question, whole=False))):
        text.append(_("Rules: {rules}", rules=rules) if question.in_order else rules)
    if set(question.extras) - {Extra.JOINING}:
        bounds = {"factorial": isolated(_, f"{MAX_FACTORIAL}!"), "digits": MAX_DIGITS}
        text.append(_(_BOUNDS, **bounds))
    if question.extras and len(question.cards) == MAX_CARDS and not question.in_order:
        text.append(_("With all six cards, I tried up to {n} such steps.", n=MAX_EXTRAS_OF_SIX))
    if finding.closest and not question.is_yes_or_no:
        way = equation(_, question, finding.closest)
        text.append(_("The closest you can get: {way}", way=way))
    return lines(*text)


def hints(_: Language, question: Question, solution: Expression) -> list[str]:
    """The techniques are those of the standard game, so other puzzles get hints of their own."""
    if question.standard_cards:
        return hint_lines(_, solution, question.hints)
    worked = steps(_, question, solution)
    first = last_sign_hint(_, solution) if worked else _("It takes no arithmetic.")
    later = [_("End with {step}", step=last) for last in worked[-1:]]
    later += [_("Start with {step}", step=start) for start in worked[:-1][:1]]
    return [needs(_, solution) or first, *later][: question.hints]


def needs(_: Language, solution: Expression) -> str | None:
    return _("It needs: {extras}", extras=_listed(_, solution.extras)) if solution.extras else None


def equation(_: Language, question: Question, way: Expression) -> str:
    text = f"{arithmetic(way)} = {number(way.value)}"
    for card in question.cards:
        if isinstance(card, Fraction):  # it keeps its slash
            text = text.replace(arithmetic(f"({card})"), number(f"({card})"))
    return text if question.standard_cards else isolated(_, text)


def steps(_: Language, question: Question, way: Expression) -> list[str]:
    if question.standard_cards:
        return [step(each) for each in taught(way).steps]
    worked = [step(each) for each in way.steps]
    if any(isinstance(card, Decimal) for card in question.cards):
        worked = [re.sub(r"\((\d+/\d+)\)|(\d+/\d+)", _as_a_decimal, each) for each in worked]
    return [isolated(_, each) for each in worked]


def _as_a_decimal(fraction: re.Match[str]) -> str:
    value = Fraction(fraction[1] or fraction[2])
    is_short = (value * 10_000).denominator == 1
    return f"{Decimal(value.numerator) / value.denominator:f}" if is_short else fraction[0]


def rule_names(_: Language, question: Question) -> list[str]:
    names = [
        _("In this order") if question.in_order else None,
        _("Not every card is needed") if question.some_cards else None,
        _("Allowed: {extras}", extras=_listed(_, question.extras)) if question.extras else None,
        steps_text(_, question.rules),
        *(isolated(_, faces) for faces in question.faces),
    ]
    return list(filter(None, names))


def unknown_rules(_: Language, question: Question) -> str | None:
    if not question.unknown_rules:
        return None
    rules = ", ".join(map(quoted, question.unknown_rules[:_RULES_NAMED]))
    return _("⚠️ I have no such rule, so I did not apply it: {rules}", rules=rules)


def puzzle(_: Language, question: Question) -> str:
    is_usual = question.target == STANDARD.target
    return hand_text(_, question.cards) if is_usual else aimed(_, question)


def aimed(_: Language, question: Question) -> str:
    text = f"{hand_text(_, question.cards)} → {question.target}"
    return text if question.standard_cards else isolated(_, re.sub("[\u2066\u2069]", "", text))


def _notes(_: Language, question: Question) -> list[str | None]:
    numbers = f"<code>{' '.join(question.left_out)}</code>"
    left_out = _("I left out: {numbers}", numbers=numbers) if question.left_out else None
    return [unknown_rules(_, question), left_out]


def _listed(_: Language, extras: tuple[Extra, ...]) -> str:
    return format_list([_(_EXTRAS[extra]) for extra in extras], locale=_.locale)


def _praise(_: Language, question: Question, finding: Finding) -> str:
    own = question.verdict.expression
    assert own
    others = len(finding.solutions) - 1
    ways = _.plural("There is {n} other way.", "There are {n} other ways.", others)
    return lines(
        f"✅ <code>{equation(_, question, own)}</code>",
        _title(_, question),
        idea_line(_, own) if question.standard_cards else None,
        (ways if others else _("That's the only way.")) if finding.is_complete else None,
    )


def _title(_: Language, question: Question, *facts: str) -> str:
    return dotted(f"<b>{puzzle(_, question)}</b>", *facts, *rule_names(_, question))


def _worked(_: Language, question: Question, found: tuple[Expression, ...], hide: bool) -> str:
    mark = "{}" if hide else "<code>{}</code>"  # code cannot sit inside a spoiler
    ways = [mark.format(equation(_, question, way)) for way in found]
    worked = [mark.format(each) for each in steps(_, question, found[0])]
    lesson = ["", _("Step by step:"), *worked] if worked else []
    idea = idea_line(_, found[0]) if question.standard_cards else None
    return _hidden(lines(*at_most(_, ways, _SOLUTIONS_SHOWN), *lesson, idea), hide)


def _hidden(html: str, hide: bool) -> str:
    return f"<tg-spoiler>{html}</tg-spoiler>" if hide else html
