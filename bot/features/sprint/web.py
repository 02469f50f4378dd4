"""Sprints at the card table."""

from pathlib import Path

from bot.features.race.storage import SPRINT, Phase, Race, Races
from bot.features.sprint import play
from bot.features.sprint.result import bests, caption, draw
from bot.game.run import Run
from bot.play.context import Context
from bot.text.markup import plain
from bot.text.pictures.drawing import has_fonts
from bot.web import refusals, runs
from bot.web.feature import COST_OF_DRAWING, Endpoint, UnderWay, WebFeature
from bot.web.sharing import Delivery, hand_over, link_to
from bot.web.visit import Json, Visit


async def _begin(visit: Visit) -> Json:
    taken = await visit.write(lambda context: play.begin(context, visit.person, in_chat=False))
    return runs.taken_up(visit, taken)


async def _show(visit: Visit) -> Json:
    async def read(context: Context) -> Json:
        _, (race, run) = visit.language, await _own(context, visit)
        clock = {"seconds_left": max(0, race.ends_at - context.now), "cost": play.SECONDS_LOST}
        if race.phase is not Phase.OVER:
            return clock | {"result": None}
        result = await play.result_of(context.store, race, run)
        shown = {
            "solved": result.solved,
            "is_record": result.is_record,
            "bests": bests(_, result),
            "slowest": result.slowest and result.slowest.cards,
            "slowest_seconds": round(result.slowest_seconds, 1),
            "misses": [runs.lesson(_, race.hands[at].easiest_solution) for at in run.misses],
            "has_picture": has_fonts(),
            "share": plain(caption(_, result)),
            "link": link_to(visit, "sprint", is_for_telegram=False),
        }
        return clock | {"result": shown}

    return await visit.read(read)


async def _picture(visit: Visit) -> Json:
    async def read(context: Context) -> play.Result:
        return await play.result_of(context.store, *await _own(context, visit))

    delivery = visit.body(Delivery)
    if not (png := await visit.slowly(draw, visit.language, await visit.read(read))):
        raise refusals.not_found()
    return await hand_over(visit, delivery, "make24-sprint.png", png)


async def _own(context: Context, visit: Visit) -> tuple[Race, Run]:
    run = await context.store.runs.get(SPRINT, visit.part("code"), visit.person.id)
    race = await Races(context.store).get(visit.part("code"), SPRINT)
    if not (race and run):
        raise refusals.not_found()
    return race, run


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    _, unfinished = (
        visit.language,
        await Races(context.store).unfinished_with(visit.person.id, SPRINT),
    )
    return [UnderWay(f"sprint-{race.code}", _("Sprint"), "") for race in unfinished]


_ENDPOINTS = (
    Endpoint("POST", "sprints", _begin, COST_OF_DRAWING),
    Endpoint("GET", "sprints/{code:[a-z0-9]+}", _show),
    Endpoint("POST", "sprints/{code:[a-z0-9]+}/picture", _picture, COST_OF_DRAWING),
)
FEATURE = WebFeature(Path(__file__).with_name("page"), _ENDPOINTS, under_way=_under_way)
