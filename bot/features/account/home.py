"""The first screen's list of what is under way, and the results that were dismissed from it."""

from itertools import groupby
from operator import attrgetter

from sqlalchemy import BigInteger, Double, Text

from bot.play.context import Context
from bot.storage.columns import Expiry, Lookup, PersonId, key, required, table
from bot.storage.queries import Queries
from bot.web.feature import SECONDS_A_RESULT_IS_LISTED, UnderWay, Urgency, under_way
from bot.web.visit import Json, Visit

_UNFOLDED_OF_A_KIND = 2

dismissals = table(
    "dismissals",
    key("person_id", BigInteger, PersonId()),
    key("place", Text),
    required("ended_at", Double, Expiry(SECONDS_A_RESULT_IS_LISTED), index=True),
)
_OF_PERSON = Lookup(dismissals, "person_id")


class _Dismissals(Queries):
    async def places(self, person_id: int) -> set[str]:
        return {row["place"] for row in await self._find(_OF_PERSON, person_id)}

    def add(self, person_id: int, game: UnderWay) -> None:
        row = {"person_id": person_id, "place": game.place, "ended_at": game.ends_at}
        self._db.put(dismissals, row)


async def listed(context: Context, visit: Visit) -> list[Json]:
    """Only the first few of each kind are unfolded, so that no kind pushes another out of view."""
    dismissed = await _Dismissals(context.store).places(visit.person.id)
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
            _Dismissals(context.store).add(visit.person.id, game)


def _order(game: UnderWay) -> tuple[Urgency, float]:
    """What ends soonest comes first, but among results, the latest does."""
    return game.urgency, -game.ends_at if game.urgency is Urgency.OVER else game.ends_at
