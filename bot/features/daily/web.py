"""The daily hands at the card table."""

from pathlib import Path

from bot.features.daily import play
from bot.features.daily.play import LEVELS, Daily
from bot.features.daily.storage import DailyQueries
from bot.game.hand import Hand
from bot.game.run import Mark
from bot.play.context import Context
from bot.text.language import Language
from bot.text.markup import displayed, dotted, plain
from bot.web import refusals, runs
from bot.web.feature import Routes, UnderWay, Urgency, WebFeature
from bot.web.sharing import link_to
from bot.web.visit import Json, Visit

routes = Routes()


@routes.reads("daily", is_open=True)
async def _terms(context: Context, visit: Visit) -> Json:
    """Reading the terms uses up no try."""
    _ = visit.language
    day = await play.day_to_go_on_with(context, visit.person.id, visit.request.query.get("key", ""))
    stakes = [*play.stakes(_), _("Each hand waits for your tap, so you can leave between them.")]
    return {"key": day and str(day), "count": len(LEVELS), "stakes": stakes}


@routes.writes("POST", "daily")
async def _play(context: Context, visit: Visit) -> Json:
    taken = await play.play(context, visit.person, in_chat=False)
    return runs.taken_up(visit, taken) | {"count": len(LEVELS)}


@routes.reads("daily/{key:[0-9]+}")
async def _result(context: Context, visit: Visit) -> Json:
    """A result has only the hands that the person has finished."""
    _ = visit.language
    run = await context.store.runs.get(Daily.name, visit.part("key"), visit.person.id)
    daily = run and await Daily.load(context, run.key, run.person_id)
    if not (run and daily):
        raise refusals.not_found()
    place, count = await DailyQueries(context.store).place(daily.day, run)
    next_at = await play.next_try_at(context, run.person_id)
    return {
        "points": run.points,
        "place": place,
        "players": count,
        "streak": await play.daily_streak(context, run.person_id),
        "hands": [_played(_, daily.hands[position], mark) for position, mark in run.marks.items()],
        "next_at": next_at if next_at > context.now else None,
        "share": plain(await play.shareable(_, run, context.store)),
        "link": link_to(visit, "daily"),
    }


def _played(_: Language, hand: Hand, mark: Mark) -> Json:
    return {
        "cards": hand.cards,
        "seconds": round(mark.seconds, 1) if mark.is_solved else None,
        "points": mark.points,
        "lesson": None if mark.is_solved else runs.lesson(_, hand.easiest_solution),
    }


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    _ = visit.language
    return [
        UnderWay(
            f"daily-{run.key}",
            play.hand_number(_, run),
            displayed(
                dotted(play.title(_, int(run.key)), _.plural("{n} point", "{n} points", run.points))
            ),
            Urgency.CAN_WAIT,
        )
        for run in await context.store.runs.matching(course=Daily.name, person_id=visit.person.id)
        if run.played < len(LEVELS)
    ]


FEATURE = WebFeature(Path(__file__).with_name("page"), routes, under_way=_under_way)
