"""Practice at the card table."""

from pathlib import Path

from bot.features.practice.play import COURSE, practise, summary_of_sitting
from bot.play.context import Context
from bot.text.markup import displayed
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


async def _summary(visit: Visit) -> Json:
    async def read(context: Context) -> Json:
        run = await context.store.runs.get(COURSE, visit.part("key"), visit.person.id)
        summary = await summary_of_sitting(visit.language, context.store, run) if run else []
        return {"summary": [displayed(line) for line in summary]}

    return await visit.read(read)


_ENDPOINTS = (
    Endpoint("POST", "practice", _practise, COST_OF_DRAWING),
    Endpoint("GET", "practice/{key:[0-9-]+}", _summary, 2),
)
FEATURE = WebFeature(Path(__file__).with_name("page"), _ENDPOINTS)
