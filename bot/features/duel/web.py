"""Duels at the card table."""

from pathlib import Path

from bot.features.duel import play, wording
from bot.features.duel.play import Terms
from bot.features.race.storage import DUEL
from bot.play.context import Context
from bot.text.markup import displayed
from bot.text.refusals import explain
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, Endpoint, UnderWay, WebFeature
from bot.web.visit import Json, Nonce, Visit, WithRules

_MOST_LISTED = 5


class NewDuel(WithRules):
    nonce: Nonce


async def _create(visit: Visit) -> Json:
    asked, person = visit.body(NewDuel), visit.person

    async def create(context: Context) -> Json:
        terms = Terms(await asked.rules_for(context, person))
        challenge = await play.offer(context, visit.code_for(asked.nonce), terms)
        if (await play.seat(context, challenge.code, person)).race is None:
            await play.draw(context, challenge, person.id)
        return {"code": challenge.code}

    return await visit.write(create)


async def _show(visit: Visit) -> Json:
    async def read(context: Context) -> Json:
        _, duel = visit.language, await play.find(context.store, visit.part("code"))
        own, obstacle = (
            duel.player(visit.person.id),
            play.obstacle(duel, visit.person.id, context.now),
        )
        missed = duel.missed_by(own.run) if own else []
        return {
            "code": duel.challenge.code,
            "lines": displayed(wording.standing(_, duel)).splitlines(),
            "count": len(duel.race.hands) if duel.race else play.HANDS,
            "obstacle": obstacle and displayed(explain(_, obstacle)),
            "is_over": duel.is_over,
            "has_free_seat": len(duel.players) < play.PLAYERS,
            "is_seated": own is not None,
            "has_begun": bool(own and (own.run.played or own.run.round)),
            "has_finished": bool(own and own.has_finished),
            "misses": [runs.lesson(_, hand.easiest_solution) for hand in missed],
        }

    return await visit.read(read)


async def _play(visit: Visit) -> Json:
    code, person = visit.part("code"), visit.person
    taken = await visit.write(lambda context: play.sit_down(context, code, person, in_chat=False))
    return runs.taken_up(visit, taken)


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    """One that has ended stays for as long as it is kept, since a guest is sent no result."""
    _, store, found = visit.language, context.store, []
    for run in (await store.runs.matching(course=DUEL, person_id=visit.person.id))[-_MOST_LISTED:]:
        duel = await play.find(store, run.key)
        if duel.is_decided or (not duel.is_over and context.now < duel.challenge.ends_at):
            rival = next((it.name for it in duel.players if it.run != run), "")
            found.append(
                UnderWay(f"duel-{run.key}", _("Duel over") if duel.is_over else _("Duel"), rival)
            )
    return found


_ENDPOINTS = (
    Endpoint("POST", "duels", _create, COST_OF_DRAWING),
    Endpoint("GET", "duels/{code}", _show, 2, is_open=True),
    Endpoint("POST", "duels/{code}", _play, 2),
)
FEATURE = WebFeature(Path(__file__).with_name("page"), _ENDPOINTS, under_way=_under_way)
