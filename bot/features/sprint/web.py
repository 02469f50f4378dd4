"""Sprints at the card table."""

from dataclasses import replace
from pathlib import Path

from bot.features.sprint import play
from bot.features.sprint.play import Sprint
from bot.features.sprint.result import SprintPicture, bests, caption, score, stakes
from bot.game.history import SECONDS_A_RESULT_IS_LISTED
from bot.game.run import Run
from bot.play.context import Context
from bot.text.markup import plain
from bot.text.pictures.drawing import has_fonts
from bot.web import refusals, runs
from bot.web.feature import (
    COST_OF_DRAWING,
    Routes,
    UnderWay,
    Urgency,
    WebFeature,
)
from bot.web.sharing import Delivery, hand_over, link_to
from bot.web.visit import Json, Visit

routes = Routes()


@routes.reads("sprints", is_open=True)
async def _terms(context: Context, visit: Visit) -> Json:
    return {"stakes": stakes(visit.language)}


@routes.writes("POST", "sprints", COST_OF_DRAWING)
async def _begin(context: Context, visit: Visit) -> Json:
    return runs.taken_up(visit, await play.begin(context, visit.person, in_chat=False))


@routes.reads("sprints/{code:[a-z0-9]+}")
async def _show(context: Context, visit: Visit) -> Json:
    _ = visit.language
    sprint, run = await _own(context, visit)
    clock = {"seconds_left": max(0, sprint.ends_at - context.now)}
    if not sprint.is_over:
        return clock | {"result": None}
    result = await play.result_of(context.store, sprint, run)
    shown = {
        "solved": result.solved,
        "is_record": result.is_record,
        "bests": bests(_, result),
        "slowest": result.slowest and result.slowest.cards,
        "slowest_seconds": round(result.slowest_seconds, 1),
        "misses": runs.lessons(_, sprint.missed_by(run)),
        "has_picture": has_fonts(),
        "share": plain(caption(_, result)),
        "link": link_to(visit, "sprint"),
    }
    return clock | {"result": shown}


@routes.handles("POST", "sprints/{code:[a-z0-9]+}/picture", COST_OF_DRAWING)
async def _hand_over_picture(visit: Visit) -> Json:
    delivery = visit.body(Delivery)
    picture = await visit.read(_picture, visit)
    if not (png := await visit.slowly(picture.png)):
        raise refusals.not_found()
    return await hand_over(visit, delivery, "make24-sprint.png", png)


async def _picture(context: Context, visit: Visit) -> SprintPicture:
    """It has the player's present name, since a guest may choose one after the sprint."""
    result = await play.result_of(context.store, *await _own(context, visit))
    return SprintPicture(replace(result, name=visit.person.name), language=visit.language.code)


async def _own(context: Context, visit: Visit) -> tuple[Sprint, Run]:
    sprint = await Sprint.find(context.store, visit.part("code"))
    run = sprint and await sprint.run_of(context.store, visit.person.id)
    if not (sprint and run):
        raise refusals.not_found()
    return sprint, run


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    _ = visit.language
    since = context.now - SECONDS_A_RESULT_IS_LISTED
    return [
        UnderWay(
            f"sprint-{sprint.code}",
            _("Sprint"),
            score(_, sprint.result) if sprint.result else _("It is on now"),
            Urgency.OVER if sprint.is_over else Urgency.CLOCK_RUNS,
            sprint.ends_at,
            has_hands_to_come=not sprint.is_over,
        )
        for sprint in await Sprint.ending_after(context.store, visit.person.id, since)
    ]


FEATURE = WebFeature(Path(__file__).with_name("page"), routes, under_way=_under_way)
