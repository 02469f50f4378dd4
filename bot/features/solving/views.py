"""Answers to /solve, /odds and inline queries."""

from dataclasses import dataclass

import solver
from bot.chat.messages import Job, Message, Rendered
from bot.chat.views.markup import arithmetic, at_most, cards_text, dotted, level_name, lines, step
from bot.chat.views.results import no_solution
from bot.chat.workshop import Workshop
from bot.game.hand import HAND_SIZE, TARGET, Cards
from bot.language import Language, translatable
from solver import MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, Census, Expression, Flaw

_SOLUTIONS_SHOWN = 12
_FLAWS = {
    Flaw.UNREADABLE: translatable("Cards are whole numbers, or A, J, Q and K."),
    Flaw.AMBIGUOUS: translatable("I can read that in more than one way. Put spaces between cards."),
    Flaw.CARD_COUNT: translatable("Give me {fewest} to {most} cards."),
    Flaw.CARD_RANGE: translatable("A card is from 0 to {card}."),
    Flaw.TARGET_RANGE: translatable("The target is a whole number from 0 to {target}."),
}


@dataclass(frozen=True)
class BigHandJob(Job):
    name = "big_hand"
    cards: Cards
    target: int
    language: str
    hide: bool

    async def render(self, html: str, workshop: Workshop) -> Rendered:
        found = await workshop.search(solver.solve_one, self.cards, self.target)
        return Rendered(_one_solution(workshop.languages.closest(self.language), self, found))


@dataclass(frozen=True)
class OddsJob(Job):
    name = "odds"
    target: int
    language: str

    async def render(self, html: str, workshop: Workshop) -> Rendered:
        census = await workshop.search(solver.census, self.target)
        return Rendered(_odds(workshop.languages.closest(self.language), self.target, census))


def solutions(_: Language, cards: Cards, target: int, *, hide: bool) -> Message:
    if len(cards) > HAND_SIZE:
        return Message(job=BigHandJob(cards, target, _.code, hide))
    found, level = solver.solve(cards, target), solver.level(cards, target)
    if level is None:
        return Message(no_solution(_, cards, target))
    count = _.plural("{n} solution", "{n} solutions", len(found))
    title = dotted(f"<b>{puzzle(cards, target)}</b>", count, level_name(_, level))
    return Message(lines(title, _worked(_, found, hide=hide)))


def _one_solution(_: Language, job: BigHandJob, found: Expression | None) -> str:
    if found is None:
        return no_solution(_, job.cards, job.target)
    title = dotted(f"<b>{puzzle(job.cards, job.target)}</b>", _("One way to do it"))
    return lines(title, _worked(_, (found,), hide=job.hide))


def puzzle(cards: Cards, target: int) -> str:
    return cards_text(cards) if target == TARGET else f"{cards_text(cards)} → {target}"


def flaw(_: Language, found: Flaw, example: str) -> str:
    fault = _(_FLAWS[found], fewest=MIN_CARDS, most=MAX_CARDS, card=MAX_CARD, target=MAX_TARGET)
    return lines(fault, _("For example: <code>{example}</code>", example=example))


def inline_title(_: Language, cards: Cards, target: int) -> str:
    return _("Solve {hand}", hand=puzzle(cards, target))


def inline_advice(_: Language) -> str:
    return _("Type cards, like 3 3 8 8")


def _odds(_: Language, target: int, census: Census) -> str:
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
