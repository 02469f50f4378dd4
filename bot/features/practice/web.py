"""Practice at the card table."""

from pathlib import Path

from bot.features.practice.play import COURSE, practise, summary_of_sitting
from bot.play.context import Context
from bot.text.markup import displayed
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, Routes, WebFeature
from bot.web.visit import Json, Visit, WithRules
from solver import Technique


class Wanted(WithRules):
    technique: Technique | None = None


routes = Routes()


@routes.writes("POST", "practice", COST_OF_DRAWING)
async def _practise(context: Context, visit: Visit) -> Json:
    asked = visit.body(Wanted)
    rules = await asked.rules_for(context, visit.person)
    taken = await practise(context, visit.person, rules, None, asked.technique, in_chat=False)
    return runs.taken_up(visit, taken)


@routes.reads("practice/{key:[0-9-]+}", 2)
async def _summary(context: Context, visit: Visit) -> Json:
    run = await context.store.runs.get(COURSE, visit.part("key"), visit.person.id)
    summary = await summary_of_sitting(visit.language, context.store, run) if run else []
    return {"summary": [displayed(line) for line in summary]}


FEATURE = WebFeature(Path(__file__).with_name("page"), routes)
