"""The daily hands at the card table."""

from http import HTTPStatus

from bot.chat.playing.context import ChatContext
from bot.features.daily.play import Daily
from bot.features.daily.storage import DailyQueries
from bot.play.progress import daily_streak
from bot.text.language import translatable
from bot.web import refusals, runs
from bot.web.feature import Endpoint
from bot.web.refusals import Refusal
from bot.web.visit import Json, Visit


async def _play(visit: Visit) -> Json:
    async def take_up(context: ChatContext) -> Json:
        daily = await Daily.of_today(context)
        if not await daily.admits(context, visit.player):
            raise Refusal(HTTPStatus.CONFLICT, translatable("You've had today's try."))
        return await runs.take_up(visit, context, daily) | {"count": len(daily.hands)}

    return await visit.write(take_up)


async def _result(visit: Visit) -> Json:
    """Only of the hands that the player has finished."""

    async def read(context: ChatContext) -> Json:
        key, store = visit.part("key"), context.store
        run = await store.runs.get(Daily.name, key, visit.player.id)
        daily = run and await Daily.load(context, key)
        if not (run and daily):
            raise refusals.not_found()
        place, count = await DailyQueries(store.transaction).place(
            daily.day, run.player, run.points
        )
        hands = [
            {
                "cards": daily.hands[position].cards,
                "seconds": round(mark.seconds, 1) if mark.is_solved else None,
                "points": mark.points,
            }
            for position, mark in run.marks.items()
        ]
        streak = await daily_streak(context, visit.player.id)
        return {
            "points": run.points,
            "place": place,
            "players": count,
            "streak": streak,
            "hands": hands,
        }

    return await visit.read(read)


ENDPOINTS = (Endpoint("POST", "daily", _play), Endpoint("GET", "daily/{key:[0-9]+}", _result))
