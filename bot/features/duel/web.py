"""Duels at the card table."""

from dataclasses import asdict
from pathlib import Path

from bot.features.duel import play, wording
from bot.features.duel.storage import Duels, Terms
from bot.play.context import Context
from bot.text.markup import displayed
from bot.text.refusals import explain
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, Routes, UnderWay, WebFeature
from bot.web.visit import Json, Nonce, Visit, WithRules
from solver import Level

_MOST_LISTED = 5


class NewDuel(WithRules):
    nonce: Nonce
    level: Level | None = None


routes = Routes()


@routes.writes("POST", "duels", COST_OF_DRAWING)
async def _create(context: Context, visit: Visit) -> Json:
    asked = visit.body(NewDuel)
    terms = Terms(await asked.rules_for(context, visit.person), asked.level)
    duel = await play.offer(context, visit.code_for(asked.nonce), terms, visit.person.id)
    await play.seat(context, duel.code, visit.person)
    return {"code": duel.code}


@routes.reads("duels/{code}", 2, is_open=True)
async def _show(context: Context, visit: Visit) -> Json:
    _, person_id = visit.language, visit.person.id
    duel = await play.find(context.store, visit.part("code"))
    seat = duel.seat_of(person_id)
    run = await context.store.runs.get(duel.name, duel.code, person_id)
    obstacle = duel.obstacle(person_id, context.now)
    return {
        "code": duel.code,
        "lines": displayed(wording.standing(_, duel)).splitlines(),
        "count": duel.count,
        "terms": asdict(duel.terms),
        "obstacle": obstacle and displayed(explain(_, obstacle)),
        "is_over": duel.is_over,
        "has_free_seat": duel.has_free_seat,
        "is_seated": seat is not None,
        "has_begun": bool(run and (run.played or run.round)),
        "has_finished": bool(seat and duel.has_finished(seat)),
        "misses": [runs.lesson(_, hand.easiest_solution) for hand in duel.missed_by(run)],
    }


@routes.writes("POST", "duels/{code}", 2)
async def _sit_down(context: Context, visit: Visit) -> Json:
    taken = await play.sit_down(context, visit.part("code"), visit.person, in_chat=False)
    return runs.taken_up(visit, taken)


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    """A duel that has ended is listed for as long as it is kept, since a guest gets no message."""
    _, person_id = visit.language, visit.person.id
    found = []
    for code in (await Duels(context.store).codes_for(person_id))[-_MOST_LISTED:]:
        duel = await play.find(context.store, code)
        rival = next((seat.name for seat in duel.seats if seat.person_id != person_id), None)
        title = _("Duel over") if duel.is_over else _("Duel")
        found.append(UnderWay(f"duel-{code}", title, rival or ""))
    return found


FEATURE = WebFeature(Path(__file__).with_name("page"), routes, under_way=_under_way)
