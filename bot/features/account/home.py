"""The first screen's list of what is under way."""

from itertools import groupby
from operator import attrgetter

from bot.features.account.storage import Dismissals
from bot.play.context import Context
from bot.web.feature import UnderWay, Urgency, under_way
from bot.web.visit import Json, Visit

_UNFOLDED_OF_A_KIND = 2


async def listed(context: Context, visit: Visit) -> list[Json]:
    """Only the first few of each kind are unfolded, so that no kind pushes another out of view."""
    dismissed = await Dismissals(context.store).places(visit.person.id)
    games = [game for game in await under_way(context, visit) if game.place not in dismissed]
    return [
        {
            "place": game.place,
            "title": game.title,
            "detail": game.detail,
            "closes_at": game.ends_at if urgency is Urgency.HOMEWORK else None,
            "ended_at": game.ends_at if urgency is Urgency.OVER else None,
            "is_folded": earlier >= _UNFOLDED_OF_A_KIND,
        }
        for urgency, of_a_kind in groupby(sorted(games, key=_order), attrgetter("urgency"))
        for earlier, game in enumerate(of_a_kind)
    ]


async def dismiss(context: Context, visit: Visit) -> None:
    """Only a result can be dismissed. Any other place changes nothing."""
    for game in await under_way(context, visit):
        if game.place == visit.part("place") and game.urgency is Urgency.OVER:
            Dismissals(context.store).add(visit.person.id, game.place, game.ends_at)


def _order(game: UnderWay) -> tuple[Urgency, float]:
    """What ends soonest comes first, but among results, the latest does."""
    return game.urgency, -game.ends_at if game.urgency is Urgency.OVER else game.ends_at
