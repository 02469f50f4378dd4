"""Practice at the card table."""

from pathlib import Path

from bot.features.practice.play import practise
from bot.play.context import Context
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, Endpoint, WebFeature
from bot.web.visit import Json, Visit, WithRules
from solver import Technique


class Wanted(WithRules):
    technique: Technique | None = None


async def _practise(visit: Visit) -> Json:
    asked = visit.body(Wanted)

    async def take_up(context: Context) -> Json:
        rules = await asked.rules_for(context, visit.person)
        taken = await practise(context, visit.person, rules, None, asked.technique, in_chat=False)
        return runs.taken_up(visit, taken)

    return await visit.write(take_up)


FEATURE = WebFeature(
    Path(__file__).with_name("page"), [Endpoint("POST", "practice", _practise, COST_OF_DRAWING)]
)
