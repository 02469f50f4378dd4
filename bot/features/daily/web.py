"""The daily hands at the card table."""

from pathlib import Path

from bot.features.daily.play import LEVELS, Daily, play
from bot.features.daily.storage import DailyQueries
from bot.play.context import Context
from bot.play.progress import daily_streak
from bot.web import refusals, runs
from bot.web.feature import Endpoint, WebFeature
from bot.web.visit import Json, Visit


async def _play(visit: Visit) -> Json:
    taken = await visit.write(lambda context: play(context, visit.person, in_chat=False))
    return runs.taken_up(visit, taken) | {"count": len(LEVELS)}


async def _result(visit: Visit) -> Json:
    """It has only the hands that the person has finished."""

    async def read(context: Context) -> Json:
        key, person_id, store = visit.part("key"), visit.person.id, context.store
        run = await store.runs.get(Daily.name, key, person_id)
        daily = run and await Daily.load(context, key, person_id)
        if not (run and daily):
            raise refusals.not_found()
        place, count = await DailyQueries(store.transaction).place(daily.day, person_id, run.points)
        hands = [
            {
                "cards": daily.hands[position].cards,
                "seconds": round(mark.seconds, 1) if mark.is_solved else None,
                "points": mark.points,
            }
            for position, mark in run.marks.items()
        ]
        standing = {"points": run.points, "place": place, "players": count}
        return standing | {"streak": await daily_streak(context, person_id), "hands": hands}

    return await visit.read(read)


FEATURE = WebFeature(
    Path(__file__).with_name("page"),
    [Endpoint("POST", "daily", _play), Endpoint("GET", "daily/{key:[0-9]+}", _result)],
)
