"""The Solve screen: hints and solutions for the cards of a real game, or a try at them."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from bot.features.solving.play import is_quick, look_up, peeks_in, protect_runs, try_hand
from bot.features.solving.questions import Question
from bot.game.hand import RANKS, SIZES
from bot.game.scoring import MAX_HINTS
from bot.play.context import Context
from bot.play.reveals import reveal
from bot.text.feedback import no_solution
from bot.text.markup import arithmetic, displayed
from bot.text.teaching import hint_lines
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Routes, WebFeature
from bot.web.visit import Json, Visit, WithRules, within

_OTHERS_SHOWN = 12


class Cards(WithRules):
    cards: Annotated[
        list[Annotated[int, within(RANKS)]], Field(min_length=SIZES[0], max_length=SIZES[-1])
    ]

    async def question(self, context: Context, visit: Visit) -> Question:
        rules = await self.rules_for(context, visit.person)
        return Question(tuple(sorted(self.cards)), rules.target, rules.whole)


class Asked(Cards):
    hints: Annotated[int, Field(ge=0, le=MAX_HINTS)] = 0
    """With none, the solution is wanted."""


routes = Routes()


@routes.handles("POST", "solve", COST_OF_READING)
async def _solve(visit: Visit) -> Json:
    asked = visit.body(Asked)
    _ = visit.language
    question = await visit.write(_note_question, visit, asked)
    finding = look_up(question) if is_quick(question) else await visit.slowly(look_up, question)
    reply: Json = {"hints": [], "lesson": None, "others": [], "unsolvable": None}
    if not finding.solutions:
        text = no_solution(_, question.cards, question.rules, finding.closest)
        return reply | {"unsolvable": displayed(text)}
    first, *others = finding.solutions
    if asked.hints:
        return reply | {"hints": [displayed(hint) for hint in hint_lines(_, first, asked.hints)]}
    ways = [f"{arithmetic(way)} = {way.value}" for way in others[:_OTHERS_SHOWN]]
    return reply | {"lesson": runs.lesson(_, first), "others": ways}


async def _note_question(context: Context, visit: Visit, asked: Cards) -> Question:
    """Record that the person is about to see the hand, so that they cannot score it."""
    question = await asked.question(context, visit)
    await protect_runs(context, visit.person, question)
    await reveal(context, visit.person.id, visit.person.id, peeks_in(question))
    return question


@routes.writes("POST", "chosen", COST_OF_DRAWING)
async def _try(context: Context, visit: Visit) -> Json:
    question = await visit.body(Cards).question(context, visit)
    return runs.taken_up(visit, await try_hand(context, visit.person, question))


FEATURE = WebFeature(Path(__file__).with_name("page"), routes)
