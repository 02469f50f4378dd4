"""The global rating, which games between two or more players move."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from openskill.models import PlackettLuce
from sqlalchemy import BigInteger, Boolean, Double, Integer, false

from bot.game.hand import STANDARD
from bot.play.context import Context
from bot.storage.batching import Lookup
from bot.storage.columns import PersonId, key, optional, required, table
from bot.storage.queries import Queries

_MODEL = PlackettLuce()


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """A cautious estimate, on a scale where a new player has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def after_contest(ratings: dict[int, Rating], points: Mapping[int, float]) -> dict[int, Rating]:
    """The new rating of each person in `points`, or nothing if there were fewer than two."""
    if len(points) < 2:
        return {}
    teams = [[_MODEL.rating(ratings[user].mu, ratings[user].sigma)] for user in points]
    places = [float(sum(other > own for other in points.values())) for own in points.values()]
    rated = _MODEL.rate(teams, ranks=places)
    return {user: Rating(new.mu, new.sigma) for user, (new,) in zip(points, rated, strict=True)}


ratings = table(
    "ratings",
    key("person_id", BigInteger, PersonId()),
    required("is_named", Boolean, server_default=false()),
    optional("mu", Double),
    optional("sigma", Double),
    optional("rating", Integer, index=True),
)
_RATING = Lookup(ratings, "person_id")


class Ratings(Queries):
    async def of(self, ids: Collection[int]) -> dict[int, Rating]:
        """The ratings of those among these people who have been in a rated game."""
        self._db.expect(ratings, ids)
        rows = [row for person_id in ids for row in await self._find(_RATING, person_id)]
        return {
            row["person_id"]: Rating(row["mu"], row["sigma"])
            for row in rows
            if row["mu"] is not None
        }

    def save(self, person_id: int, rating: Rating) -> None:
        figures = {"mu": rating.mu, "sigma": rating.sigma, "rating": rating.shown}
        self._db.put(ratings, {"person_id": person_id} | figures)

    def set_named(self, person_id: int, *, is_named: bool) -> None:
        self._db.put(ratings, {"person_id": person_id, "is_named": is_named})


async def rate(context: Context, over: Any) -> Any:
    """Rate the `outcome` of a game by the standard rules, and add its `ratings` to the fact."""
    if (outcome := over.outcome) is None or outcome.rules != STANDARD:
        return over
    stored = Ratings(context.store)
    before = dict.fromkeys(outcome.results, Rating()) | await stored.of(outcome.results)
    after = after_contest(before, outcome.results)
    for person_id, rating in after.items():
        stored.save(person_id, rating)
    return replace(over, ratings={who: (before[who].shown, after[who].shown) for who in after})
