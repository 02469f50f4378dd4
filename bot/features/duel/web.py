"""Duels at the card table."""

from collections.abc import Collection
from dataclasses import asdict
from pathlib import Path

from bot.features.duel import play, wording
from bot.features.duel.play import Duel
from bot.features.duel.storage import Duels, Terms
from bot.game.history import SECONDS_A_RESULT_IS_LISTED
from bot.play.context import Context
from bot.storage.database import Store
from bot.text.markup import displayed, name
from bot.text.refusals import explain
from bot.web import refusals, runs
from bot.web.feature import (
    COST_OF_DRAWING,
    Feed,
    FeedState,
    Routes,
    UnderWay,
    Urgency,
    WebFeature,
)
from bot.web.visit import Json, Nonce, Visit, WithRules
from solver import Level

_MOST_LISTED = 100


class NewDuel(WithRules):
    nonce: Nonce | None = None
    level: Level | None = None
    rematch: str | None = None
    """The code of a duel that is over, which takes the place of all the rest."""


routes = Routes()


@routes.writes("POST", "duels", COST_OF_DRAWING)
async def _create(context: Context, visit: Visit) -> Json:
    asked = visit.body(NewDuel)
    if asked.rematch is not None:
        return {"code": (await play.rematch(context, asked.rematch, visit.person)).code}
    if asked.nonce is None:
        raise refusals.malformed("nonce")
    terms = Terms(await asked.rules_for(context, visit.person), asked.level)
    duel = await play.offer(context, visit.code_for(asked.nonce), terms, visit.person.id)
    await play.seat(context, duel.code, visit.person)
    return {"code": duel.code}


@routes.reads("duels/{code}", 2, is_open=True)
async def _show(context: Context, visit: Visit) -> Json:
    _, person_id = visit.language, visit.person.id
    duel = await play.find(context.store, visit.part("code"))
    seat = duel.seat_of(person_id)
    run = await duel.run_of(context.store, person_id)
    obstacle = duel.obstacle(person_id, context.now)
    return {
        "code": duel.code,
        "lines": displayed(wording.at_the_table(_, duel, person_id)).splitlines(),
        "rematch_offer": await _rematch_offer(context, visit, duel) if duel.is_over else None,
        "count": duel.count,
        "terms": asdict(duel.terms),
        "obstacle": obstacle and displayed(explain(_, obstacle)),
        "is_over": duel.is_over,
        "has_free_seat": duel.has_free_seat,
        "is_seated": seat is not None,
        "has_begun": bool(run and (run.played or run.round)),
        "has_finished": bool(seat and duel.has_finished(seat)),
        "misses": runs.lessons(_, duel.missed_by(run)),
    }


async def _rematch_offer(context: Context, visit: Visit, duel: Duel) -> str | None:
    """Give the rival's offer, for as long as this player can take it up."""
    rematch = await Duel.find(context.store, play.rematch_code(duel.code))
    if not (rematch and rematch.awaits(visit.person.id, context.now)):
        return None
    if rematch.seats[0].person_id in (None, visit.person.id):
        return None
    return displayed(wording.rematch_offer(visit.language, rematch))


@routes.writes("POST", "duels/{code}", 2)
async def _sit_down(context: Context, visit: Visit) -> Json:
    taken = await play.sit_down(context, visit.part("code"), visit.person, in_chat=False)
    return runs.taken_up(visit, taken)


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    _, person_id = visit.language, visit.person.id
    found = []
    for duel in await play.duels_of(context.store, person_id, _MOST_LISTED):
        rival, is_awaited = duel.rival_of(person_id), duel.awaits(person_id, context.now)
        is_old = duel.ends_at <= context.now - SECONDS_A_RESULT_IS_LISTED
        if duel.is_over and (is_old or not (rival or duel.seats[0].times)):
            continue
        title = _("Duel with {name}", name=name(_, rival.name)) if rival else _("Duel")
        urgency = Urgency.OWN_TURN if is_awaited and rival else Urgency.CAN_WAIT
        found.append(
            UnderWay(
                f"duel-{duel.code}",
                displayed(title),
                displayed(wording.headline(_, duel, person_id)),
                Urgency.OVER if duel.is_over else urgency,
                duel.ends_at,
                has_hands_to_come=is_awaited and bool(duel.hands),
            )
        )
    return found


async def _admit_watcher(visit: Visit, code: str) -> str:
    return (await visit.read(lambda context: play.find(context.store, code))).code


async def _read_changes(store: Store, codes: Collection[str]) -> dict[str, FeedState]:
    """The version changes with each seat that is taken, each hand that ends, and a rematch."""
    rematches = {code: play.rematch_code(code) for code in codes}
    progress = await Duels(store).progress([*codes, *rematches.values()])
    return {
        code: FeedState({"version": repr((progress[code], bool(progress[rematch])))})
        for code, rematch in rematches.items()
    }


_FEEDS = {"duel": Feed(_admit_watcher, _read_changes, keys_in_a_read=100, is_open=True)}
FEATURE = WebFeature(Path(__file__).with_name("page"), routes, _FEEDS, _under_way)
