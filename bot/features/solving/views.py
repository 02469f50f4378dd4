"""Answers to /solve, /odds and inline queries."""

from dataclasses import dataclass, replace
from functools import partial

import solver
from bot.chat.outgoing.messages import Job, Message, Rendered
from bot.engine.slow import SlowWork
from bot.game.rules import STANDARD, Cards, Rules
from bot.play.refusals import Cause, Refused
from bot.storage.database import Database
from bot.text.language import Language, load_languages, translatable
from bot.text.markup import (
    arithmetic,
    at_most,
    cards_text,
    dotted,
    level_name,
    lines,
    rules_text,
    step,
    steps_text,
)
from bot.text.verdicts import no_solution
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
    whole: bool = False

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        _, rules = load_languages().closest(self.language), Rules(self.target, whole=self.whole)
        solve_one = partial(solver.solve_one, whole=self.whole)
        found = await slow.in_process(solve_one, self.cards, self.target)
        if found is None:
            return Rendered(no_solution(_, self.cards, rules))
        title = _title(_, self.cards, rules, _("One way to do it"))
        return Rendered(lines(title, _worked(_, (found,), hide=self.hide)))


@dataclass(frozen=True)
class OddsJob(Job):
    name = "odds"
    target: int
    language: str
    deck: Rules = STANDARD
    """It gives all but the target, which may be beyond a game's."""

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        count = partial(solver.census, size=self.deck.size, whole=self.deck.whole)
        census = await slow.in_process(count, self.target, self.deck.ranks)
        return Rendered(_odds(load_languages().closest(self.language), self, census))


def solutions(_: Language, cards: Cards, rules: Rules, *, hide: bool) -> Message:
    target, whole = rules.target, rules.whole
    if len(cards) > STANDARD.size:
        return Message(job=BigHandJob(cards, target, _.code, hide, whole))
    found = solver.solve(cards, target, whole=whole)
    level = solver.level(cards, target, whole=whole)
    if level is None:
        return Message(no_solution(_, cards, rules))
    count = _.plural("{n} solution", "{n} solutions", len(found))
    title = _title(_, cards, rules, count, level_name(_, level))
    return Message(lines(title, _worked(_, found, hide=hide)))


def flaw(found: Flaw) -> Refused:
    limits = {"fewest": MIN_CARDS, "most": MAX_CARDS, "card": MAX_CARD, "target": MAX_TARGET}
    return Refused(_FLAWS[found], Cause.MISREAD, **limits)


def inline_title(_: Language, cards: Cards, rules: Rules) -> str:
    return _("Solve {hand}", hand=_puzzle(cards, rules))


def inline_advice(_: Language) -> str:
    return _("Type cards, like 3 3 8 8")


def _title(_: Language, cards: Cards, rules: Rules, *facts: str) -> str:
    return dotted(f"<b>{_puzzle(cards, rules)}</b>", *facts, steps_text(_, rules))


def _puzzle(cards: Cards, rules: Rules) -> str:
    return cards_text(cards) + ("" if rules.target == STANDARD.target else f" → {rules.target}")


def _odds(_: Language, job: OddsJob, census: Census) -> str:
    share, target = census.solvable_draws / (census.draws or 1), job.target
    if replace(job.deck, target=STANDARD.target) == STANDARD:
        title = _(
            "🎲 <b>{share:.2%}</b> of four-card draws can make {target}", share=share, target=target
        )
    else:
        odds = _("🎲 <b>{share:.2%}</b> of draws can be solved", share=share)
        title = lines(odds, rules_text(_, replace(job.deck, target=target)))
    return lines(
        title,
        _("{some:,} of {all:,} draws", some=census.solvable_draws, all=census.draws),
        _("{some:,} of {all:,} distinct hands", some=census.solvable_hands, all=census.hands),
    )


def _worked(_: Language, found: tuple[Expression, ...], *, hide: bool) -> str:
    mark = "{}" if hide else "<code>{}</code>"  # code cannot sit inside a spoiler
    ways = [mark.format(f"{arithmetic(each)} = {each.value}") for each in found]
    steps = [mark.format(step(each)) for each in found[0].steps]
    html = lines(*at_most(_, ways, _SOLUTIONS_SHOWN), "", _("Step by step:"), *steps)
    return f"<tg-spoiler>{html}</tg-spoiler>" if hide else html
