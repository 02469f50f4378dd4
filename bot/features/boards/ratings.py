"""The global rating, which games between two or more players move, and its board."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import fmean
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Index,
    Integer,
    bindparam,
    case,
    false,
    func,
    select,
)

from bot.features.boards.totals import BOARD_LENGTH, Board
from bot.game.hand import STANDARD
from bot.game.scoring import Line, Place
from bot.play.context import Context
from bot.storage.columns import Lookup, PersonId, key, optional, required, table
from bot.storage.people import people
from bot.storage.queries import Queries

_CONTESTS_AS_A_NEWCOMER = 10
_ABOVE_EVERY_RATING = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = 25.0
    sigma: float = 25 / 3
    """These two defaults are openskill's for a new player."""
    contests: int = 0

    @property
    def shown(self) -> int:
        """A cautious estimate, on a scale where a new player has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def after_contest(ratings: dict[int, Rating], points: Mapping[int, float]) -> dict[int, Rating]:
    """The new rating of each person in `points`, or nothing if there were fewer than two."""
    if len(points) < 2:
        return {}
    order = sorted(points, key=points.__getitem__, reverse=True)
    ties = [list(tied) for _, tied in groupby(order, points.__getitem__)]
    level = _rated(ratings, ties)
    if len(ties) == len(order):
        return level
    # The model splits one place's gain among all who tie for it, so that the next player can gain
    # more than they do. They get the mean of the places that they fill instead.
    apart = _rated(ratings, [[user] for user in order])
    after = {}
    for tied in ties:
        weights = {user: ratings[user].sigma ** 2 for user in tied}
        owed = fmean((apart[user].mu - level[user].mu) / weights[user] for user in tied)
        for user in tied:
            after[user] = replace(level[user], mu=level[user].mu + owed * weights[user])
    return after


def _rated(ratings: dict[int, Rating], places: Sequence[Sequence[int]]) -> dict[int, Rating]:
    """Each place has those who share it, and the best is first."""
    from openskill.models import PlackettLuce  # only here, since only a game's end needs it

    model = PlackettLuce()
    ranks = {user: float(rank) for rank, tied in enumerate(places) for user in tied}
    teams = [[model.rating(ratings[user].mu, ratings[user].sigma)] for user in ranks]
    rated = model.rate(teams, ranks=list(ranks.values()))
    return {
        user: Rating(new.mu, new.sigma, ratings[user].contests + 1)
        for user, (new,) in zip(ranks, rated, strict=True)
    }


ratings = table(
    "ratings",
    key("person_id", BigInteger, PersonId()),
    required("is_named", Boolean, server_default=false()),
    optional("mu", Double),
    optional("sigma", Double),
    optional("rating", Integer, index=True),
    required("contests", Integer, server_default="0"),
    Index(None, "is_named", "rating"),
)
_RATING = Lookup(ratings, "person_id")
_NAME = select(people.c.name).where(people.c.id == ratings.c.person_id).scalar_subquery()
_LINES = select(ratings.c.person_id, case((ratings.c.is_named, _NAME)), ratings.c.rating)
_RATED = _LINES.where(ratings.c.rating.is_not(None))
_BEST_NAMED = (
    _RATED.filter_by(is_named=True)
    .order_by(ratings.c.rating.desc(), ratings.c.person_id)
    .limit(BOARD_LENGTH)
)
_COUNT_BETWEEN = select(func.count()).where(
    ratings.c.rating.between(bindparam("least"), bindparam("most"))
)


class Ratings(Queries):
    async def of(self, ids: Collection[int]) -> dict[int, Rating]:
        """The ratings of those among these people who have been in a rated game."""
        self._db.expect(ratings, ids)
        rows = [row for person_id in ids for row in await self._find(_RATING, person_id)]
        rated = (row for row in rows if row["mu"] is not None)
        return {row["person_id"]: Rating(row["mu"], row["sigma"], row["contests"]) for row in rated}

    async def board(self, asker: int) -> Board:
        """The best of those who have chosen to be named, and the asker. Places are among all."""
        top = [Line(*row) for row in await self._db.execute(_BEST_NAMED)]
        own = [Line(*row) for row in await self._db.execute(_RATED.filter_by(person_id=asker))]
        places: dict[int, Place] = {}
        ahead, above = 0, _ABOVE_EVERY_RATING
        for line in sorted((*top, *own), key=lambda line: -line.points):
            between = {"least": line.points + 1, "most": above}  # so each is counted once
            ahead += await self._db.scalar(_COUNT_BETWEEN, between)
            places[line.person_id], above = Place(ahead + 1, line), line.points
        return Board([places[line.person_id] for line in top], places.get(asker))

    def save(self, person_id: int, rating: Rating) -> None:
        figures = {"mu": rating.mu, "sigma": rating.sigma, "rating": rating.shown}
        self._db.put(ratings, {"person_id": person_id, "contests": rating.contests} | figures)

    def set_named(self, person_id: int, *, is_named: bool) -> None:
        self._db.put(ratings, {"person_id": person_id, "is_named": is_named})


async def rate(context: Context, over: Any) -> Any:
    """Rate the `outcome` of a game by the standard rules, and add its `ratings` to the fact.

    A newcomer's fall is left out of those, so that it is not announced.
    """
    if (outcome := over.outcome) is None or outcome.rules != STANDARD:
        return over
    stored = Ratings(context.store)
    before = dict.fromkeys(outcome.results, Rating()) | await stored.of(outcome.results)
    after = after_contest(before, outcome.results)
    for person_id, rating in after.items():
        stored.save(person_id, rating)
    changes = {
        person_id: (before[person_id].shown, rating.shown)
        for person_id, rating in after.items()
        if rating.shown >= before[person_id].shown or rating.contests > _CONTESTS_AS_A_NEWCOMER
    }
    return replace(over, ratings=changes)
