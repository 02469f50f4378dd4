"""The words of hints and lessons. Games, questions, Progress and reports all use these."""

from babel.lists import format_list

from bot.text.language import Language, translatable
from bot.text.markup import arithmetic, number, step
from solver import Approach, Expression, Technique, approach

_NAMES = {
    Technique.SUM: translatable("Add and take away"),
    Technique.FACTORS: translatable("Two factors"),
    Technique.CANCEL: translatable("Cards that cancel"),
    Technique.CORRECTION: translatable("Multiply, then adjust"),
    Technique.QUOTIENT: translatable("Divide, then adjust"),
    Technique.TWO_PAIRS: translatable("Two pairs"),
    Technique.OVERSHOOT: translatable("Overshoot and divide"),
    Technique.FRACTION: translatable("A fraction"),
}
_QUESTIONS = {
    Technique.SUM: translatable("How close to {target} can you get by adding and taking away?"),
    Technique.FACTORS: translatable("Which two numbers multiply to make {target}?"),
    Technique.CANCEL: translatable("Some of these cards make {target} already. Which ones?"),
    Technique.CORRECTION: translatable("Make a big number with ×. Then add or take away."),
    Technique.QUOTIENT: translatable("Make a new number with ÷. Then add or take away."),
    Technique.TWO_PAIRS: translatable("Split the cards in two. Multiply or divide in each half."),
    Technique.OVERSHOOT: translatable("Make a number much bigger than {target}. Then divide."),
    Technique.FRACTION: translatable("This one has a fraction on the way."),
}
_QUESTIONS_ABOUT_A_CARD = {
    Technique.FACTORS: translatable("Look at the {card}. What times {card} makes {target}?"),
    Technique.OVERSHOOT: translatable("Look at the {card}. What divided by {card} makes {target}?"),
}
_FEWEST_STEPS_TO_ASK = 3  # with fewer, a question about the technique leaves nothing to find
_PLANS = {
    "+": translatable("get to {a}, and add {b}."),
    "-": translatable("get to {a}, and take away {b}."),
    "*": translatable("get {a} and {b}, and multiply them."),
    "/": translatable("get to {a}, and divide by {b}."),
}


def technique_name(_: Language, technique: Technique) -> str:
    return _(_NAMES[technique])


def taught(solution: Expression) -> Expression:
    """Reorder a solution as its hints and its idea go through it."""
    return approach(solution).expression


def idea_line(_: Language, solution: Expression) -> str:
    way = approach(solution)
    name = technique_name(_, way.technique)
    return _("💡 {technique}: {idea}", technique=name, idea=_idea(_, way))


def hint_lines(_: Language, solution: Expression, taken: int) -> list[str]:
    """Word the hints taken so far: a leading question, then a goal, then the first step."""
    way = approach(solution)
    return [hint(_, way) for hint in (_question, _goal, _first_step)[:taken]]


def last_sign_hint(_: Language, solution: Expression) -> str:
    is_a_sum = solution.steps[-1].operator in "+-"
    return _("The last step is + or −.") if is_a_sum else _("The last step is × or ÷.")


def _idea(_: Language, way: Approach) -> str:
    left, right = way.parts
    last = way.expression.steps[-1]
    if way.technique is Technique.FRACTION:
        return step(last)
    if way.technique is not Technique.CANCEL:
        values = [left.value, right.value]
        a, b = sorted(values, reverse=True) if last.operator == "+" else values
        return _(_PLANS[last.operator], a=number(a), b=number(b))
    if len(left.cards) == 1:
        main = _("you have {target} already.", target=last.result)
    else:
        main = _("{cards} is {target} already.", cards=arithmetic(left), target=last.result)
    if right.value:
        spare = _("{cards} is 1, and × 1 changes nothing.", cards=arithmetic(right))
    else:
        spare = _("{cards} is 0, and + 0 changes nothing.", cards=arithmetic(right))
    return f"{main} {spare}"


def _question(_: Language, way: Approach) -> str:
    left, right = way.parts
    target, steps = way.expression.value, way.expression.steps
    if len(steps) < _FEWEST_STEPS_TO_ASK:
        return last_sign_hint(_, way.expression)
    if way.technique is Technique.SUM and any(each.operator in "*/" for each in steps):
        return _("Use a 1 up by multiplying by it. Add and take away the other cards.")
    candidates = (right, left) if way.technique is Technique.FACTORS else (right,)
    card = next((part.cards[0] for part in candidates if len(part.cards) == 1), None)
    if card and card > 1 and way.technique in _QUESTIONS_ABOUT_A_CARD:
        return _(_QUESTIONS_ABOUT_A_CARD[way.technique], card=str(card), target=target)
    return _(_QUESTIONS[way.technique], target=target)


def _goal(_: Language, way: Approach) -> str:
    larger, smaller = sorted(way.parts, key=lambda part: -len(part.cards))
    if len(larger.cards) == 1:
        return _("One step is enough.")
    goal = {"a": number(larger.value), "cards": _listed(_, larger)}
    others = _listed(_, smaller)
    if len(smaller.cards) == 1:
        return _("Keep the {card} for last. Make {a} from {cards}.", card=others, **goal)
    return _(
        "Make {a} from {cards}. Make {b} from {others}.",
        b=number(smaller.value),
        others=others,
        **goal,
    )


def _first_step(_: Language, way: Approach) -> str:
    return _("Start with {step}", step=step(way.expression.steps[0]))


def _listed(_: Language, part: Expression) -> str:
    """List the cards as "3 and 4", since a child reads "3 4" as 34."""
    return format_list([str(card) for card in part.cards], locale=_.locale)
