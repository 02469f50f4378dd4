"""Answers to /solve, /odds and inline queries."""

import solver
from bot.game.dealing import HAND_SIZE, TARGET
from bot.game.hand import Cards
from bot.messages import BigHandJob, Message
from bot.views.language import Language, translatable
from bot.views.markup import arithmetic, at_most, dotted, hand, level_name, lines, step
from bot.views.results import no_solution
from solver import MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, Census, Expression, Flaw

_SOLUTIONS_SHOWN = 12
_FLAWS = {
    Flaw.UNREADABLE: translatable("Cards are whole numbers, or A, J, Q and K."),
    Flaw.AMBIGUOUS: translatable("I can read that in more than one way. Put spaces between cards."),
    Flaw.CARD_COUNT: translatable("Give me {fewest} to {most} cards."),
    Flaw.CARD_RANGE: translatable("A card is from 0 to {card}."),
    Flaw.TARGET_RANGE: translatable("The target is a whole number from 0 to {target}."),
}


def solutions(_: Language, cards: Cards, target: int, *, hide: bool) -> Message:
    if len(cards) > HAND_SIZE:
        return Message(job=BigHandJob(cards, target, _.code, hide))
    found, level = solver.solve(cards, target), solver.level(cards, target)
    if level is None:
        return Message(no_solution(_, cards, target))
    count = _.plural("{n} solution", "{n} solutions", len(found))
    title = dotted(f"<b>{puzzle(cards, target)}</b>", count, level_name(_, level))
    return Message(lines(title, _worked(_, found, hide=hide)))


def one_solution(_: Language, job: BigHandJob, found: Expression | None) -> str:
    if found is None:
        return no_solution(_, job.cards, job.target)
    title = dotted(f"<b>{puzzle(job.cards, job.target)}</b>", _("One way to do it"))
    return lines(title, _worked(_, (found,), hide=job.hide))


def puzzle(cards: Cards, target: int) -> str:
    return hand(cards) if target == TARGET else f"{hand(cards)} → {target}"


def flaw(_: Language, found: Flaw, example: str) -> str:
    fault = _(_FLAWS[found], fewest=MIN_CARDS, most=MAX_CARDS, card=MAX_CARD, target=MAX_TARGET)
    return lines(fault, _("For example: <code>{example}</code>", example=example))


def inline_title(_: Language, cards: Cards, target: int) -> str:
    return _("Solve {hand}", hand=puzzle(cards, target))


def inline_advice(_: Language) -> str:
    return _("Type cards, like 3 3 8 8")


def odds(_: Language, target: int, census: Census) -> str:
    share = f"{census.solvable_draws / census.draws:.2%}"
    return lines(
        _("🎲 <b>{share}</b> of four-card draws can make {target}", share=share, target=target),
        _("{some:,} of {all:,} draws", some=census.solvable_draws, all=census.draws),
        _("{some:,} of {all:,} distinct hands", some=census.solvable_hands, all=census.hands),
    )


def _worked(_: Language, found: tuple[Expression, ...], *, hide: bool) -> str:
    mark = "{}" if hide else "<code>{}</code>"  # code cannot sit inside a spoiler
    ways = [mark.format(f"{arithmetic(each)} = {each.value}") for each in found]
    steps = [mark.format(step(each)) for each in found[0].steps]
    html = lines(*at_most(_, ways, _SOLUTIONS_SHOWN), "", _("Step by step:"), *steps)
    return f"<tg-spoiler>{html}</tg-spoiler>" if hide else html
