"""The Solve screen: hints and solutions for the cards of a real game, or a try at them."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from bot.features.solving.play import ask_at_the_table, is_quick, look_up, try_hand
from bot.features.solving.questions import Question
from bot.game.hand import RANKS, SIZES
from bot.game.scoring import MAX_HINTS
from bot.play.context import Context
from bot.text.feedback import closest_line, no_solution
from bot.text.markup import arithmetic, displayed, lines
from bot.text.teaching import hint_lines
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Endpoint, WebFeature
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


async def _solve(visit: Visit) -> Json:
    asked, _ = visit.body(Asked), visit.language

    async def note(context: Context) -> Question:
        question = await asked.question(context, visit)
        await ask_at_the_table(context, visit.person, question)
        return question

    question = await visit.write(note)
    finding = look_up(question) if is_quick(question) else await visit.slowly(look_up, question)
    reply: Json = {"hints": [], "lesson": None, "others": [], "unsolvable": None}
    if not finding.solutions:
        text = lines(
            no_solution(_, question.cards, question.rules), closest_line(_, finding.closest)
        )
        return reply | {"unsolvable": displayed(text)}
    first, *others = finding.solutions
    if asked.hints:
        return reply | {"hints": [displayed(it) for it in hint_lines(_, first, asked.hints)]}
    ways = [f"{arithmetic(it)} = {it.value}" for it in others[:_OTHERS_SHOWN]]
    return reply | {"lesson": runs.lesson(_, first), "others": ways}


async def _try(visit: Visit) -> Json:
    asked = visit.body(Cards)

    async def deal(context: Context) -> Json:
        question = await asked.question(context, visit)
        return runs.taken_up(visit, await try_hand(context, visit.person, question))

    return await visit.write(deal)


FEATURE = WebFeature(
    Path(__file__).with_name("page"),
    [
        Endpoint("POST", "solve", _solve, COST_OF_READING),
        Endpoint("POST", "chosen", _try, COST_OF_DRAWING),
    ],
)
