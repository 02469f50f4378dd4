"""The daily hands at the card table."""

from pathlib import Path

from bot.features.daily import wording
from bot.features.daily.play import (
    LEVELS,
    Daily,
    daily_streak,
    next_try_at,
    play,
    try_to_go_on_with,
)
from bot.features.daily.storage import DailyQueries
from bot.game.hand import Hand
from bot.game.people import is_guest
from bot.game.run import Mark
from bot.play.context import Context
from bot.text.language import Language
from bot.text.markup import plain
from bot.web import refusals, runs
from bot.web.feature import Endpoint, UnderWay, WebFeature
from bot.web.sharing import link_to
from bot.web.visit import Json, Visit


async def _terms(visit: Visit) -> Json:
    """Reading them uses up no try."""
    key = visit.request.query.get("key", "")
    begun = await visit.read(lambda context: try_to_go_on_with(context, visit.person.id, key))
    stakes = wording.stakes(visit.language)
    return {"key": begun and str(begun.day), "count": len(LEVELS), "stakes": stakes}


async def _play(visit: Visit) -> Json:
    taken = await visit.write(lambda context: play(context, visit.person, in_chat=False))
    return runs.taken_up(visit, taken) | {"count": len(LEVELS)}


async def _result(visit: Visit) -> Json:
    """It has only the hands that the person has finished."""

    async def read(context: Context) -> Json:
        _, key, person_id, store = visit.language, visit.part("key"), visit.person.id, context.store
        run = await store.runs.get(Daily.name, key, person_id)
        daily = run and await Daily.load(context, key, person_id)
        if not (run and daily):
            raise refusals.not_found()
        place, count = await DailyQueries(store).place(daily.day, person_id, run.points)
        next_at = await next_try_at(context, person_id)
        return {
            "points": run.points,
            "place": place,
            "players": count,
            "streak": await daily_streak(context, person_id),
            "hands": [_played(_, daily.hands[at], mark) for at, mark in run.marks.items()],
            "next_at": next_at if next_at > context.now else None,
            "share": plain(
                wording.shareable(_, daily.day, run, await DailyQueries(store).streak(person_id))
            ),
            "link": link_to(visit, "daily", is_for_telegram=not is_guest(person_id)),
        }

    return await visit.read(read)


def _played(_: Language, hand: Hand, mark: Mark) -> Json:
    return {
        "cards": hand.cards,
        "seconds": round(mark.seconds, 1) if mark.is_solved else None,
        "points": mark.points,
        "lesson": None if mark.is_solved else runs.lesson(_, hand.easiest_solution),
    }


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    _, begun = (
        visit.language,
        await context.store.runs.matching(course=Daily.name, person_id=visit.person.id),
    )
    return [
        UnderWay(
            f"daily-{run.key}", wording.hand_number(_, run), plain(wording.title(_, int(run.key)))
        )
        for run in begun
        if run.played < len(LEVELS)
    ]


_ENDPOINTS = (
    Endpoint("GET", "daily", _terms, is_open=True),
    Endpoint("POST", "daily", _play),
    Endpoint("GET", "daily/{key:[0-9]+}", _result),
)
FEATURE = WebFeature(Path(__file__).with_name("page"), _ENDPOINTS, under_way=_under_way)
