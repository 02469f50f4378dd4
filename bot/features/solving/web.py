"""The Solve screen: hints and solutions for the cards of a real game, or a try at them."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from babel.lists import format_list
from pydantic import Field

from bot.features.daily import play as daily
from bot.features.solving import wording
from bot.features.solving.peeking import peeks_in
from bot.features.solving.play import hand_at_stake, protect_runs, try_hand
from bot.features.solving.question import Question, is_light, is_quick, look_further, look_up
from bot.game.hand import RANKS, SIZES
from bot.game.scoring import MAX_HINTS
from bot.play.context import Context
from bot.play.reveals import reveal
from bot.text.language import Language
from bot.text.markup import arithmetic, cards_text, displayed
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Routes, WebFeature, under_way
from bot.web.visit import Json, Visit, WithRules, within
from solver import Expression

_OTHERS_SHOWN = 12


class Cards(WithRules):
    cards: Annotated[
        list[Annotated[int, within(RANKS)]], Field(min_length=SIZES[0], max_length=SIZES[-1])
    ]

    async def question(self, context: Context, visit: Visit) -> Question:
        rules = await self.rules_for(context, visit.person)
        return Question(tuple(self.cards), rules.target, rules.whole)


class Asked(Cards):
    hints: Annotated[int, Field(ge=0, le=MAX_HINTS)] = 0
    """With none, the solution is wanted."""
    further_operations: bool = False

    async def question(self, context: Context, visit: Visit) -> Question:
        asked = replace(await super().question(context, visit), hints=self.hints)
        return asked.with_further_operations() if self.further_operations else asked


routes = Routes()


@routes.handles("POST", "solve", COST_OF_READING)
async def _solve(visit: Visit) -> Json:
    asked = visit.body(Asked)
    _ = visit.language
    question = await visit.write(_note_question, visit, asked)
    finding = look_up(question) if is_quick(question) else None
    if not (finding and finding.solutions):
        finding = await visit.slowly(look_further, question, is_light=is_light(question))
    reply: Json = {"hints": [], "lesson": None, "others": [], "unsolvable": None}
    reply["needs_further_operations"] = finding.needs_further_operations
    if not finding.solutions:
        return reply | {"unsolvable": displayed(wording.unsolvable(_, question, finding))}
    first, *others = finding.solutions
    if asked.hints:
        return reply | {"hints": [displayed(hint) for hint in wording.hints(_, question, first)]}
    ways = [f"{arithmetic(way)} = {way.value}" for way in others[:_OTHERS_SHOWN]]
    return reply | {"lesson": _lesson(_, question, first), "others": ways}


def _lesson(_: Language, question: Question, solution: Expression) -> Json:
    if not solution.extras:
        return runs.lesson(_, solution)
    return {
        "cards": solution.cards,
        "solution": wording.equation(_, question, solution),
        "steps": wording.steps(_, question, solution),
        "idea": wording.needs(_, solution),
    }


async def _note_question(context: Context, visit: Visit, asked: Cards) -> Question:
    """Record that the person is about to see the hand, so that they cannot score it."""
    question = await asked.question(context, visit)
    await protect_runs(context, visit.person, question)
    await reveal(context, visit.person.id, visit.person.id, peeks_in(question))
    return question


@routes.handles("POST", "solve/warning", 2)
async def _warn(visit: Visit) -> Json:
    return {"warning": await visit.read(_warning, visit, visit.body(Cards))}


async def _warning(context: Context, visit: Visit, asked: Cards) -> str | None:
    """About hands that the person has not seen, it says the same for any cards.

    Otherwise trying cards one after another would find those hands out, at no cost.
    """
    _, person = visit.language, visit.person
    if hand := await hand_at_stake(context, person, await asked.question(context, visit)):
        text = _(
            "You are playing {hand}. Looking this up forfeits it.", hand=cards_text(hand.cards)
        )
        return displayed(text)
    games = [_("Daily")] if await daily.has_hands_to_come(context, person.id) else []
    games += [game.title for game in await under_way(context, visit) if game.has_hands_to_come]
    if not games:
        return None
    return _(
        "You still have hands to play in: {games}. If your cards happen to be one of them, or"
        " close to one, looking them up forfeits that hand.",
        games=format_list(games, locale=_.locale),
    )


@routes.writes("POST", "chosen", COST_OF_DRAWING)
async def _try(context: Context, visit: Visit) -> Json:
    question = await visit.body(Cards).question(context, visit)
    return runs.taken_up(visit, await try_hand(context, visit.person, question))


FEATURE = WebFeature(Path(__file__).with_name("page"), routes)
