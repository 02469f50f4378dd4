"""The global rating, which games between two or more players move."""

from collections.abc import Mapping
from dataclasses import dataclass

from openskill.models import PlackettLuce

from bot.game.rules import Rules

_MODEL = PlackettLuce()


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """A cautious estimate, on a scale where a new player has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


RatingChanges = dict[int, tuple[Rating, Rating]]
"""Each person's rating before a contest, and after it."""


@dataclass(frozen=True, slots=True)
class Contest:
    """A match or a group's race, as ratings and schedules see it."""

    rules: Rules
    results: Mapping[int, float]
    """What each person who tried has reached. Higher is better."""
    is_scheduled: bool


def after_contest(ratings: dict[int, Rating], points: Mapping[int, float]) -> dict[int, Rating]:
    """The new rating of each person in `points`, or nothing if there were fewer than two."""
    if len(points) < 2:
        return {}
    teams = [[_MODEL.rating(ratings[user].mu, ratings[user].sigma)] for user in points]
    places = [float(sum(other > own for other in points.values())) for own in points.values()]
    rated = _MODEL.rate(teams, ranks=places)
    return {user: Rating(new.mu, new.sigma) for user, (new,) in zip(points, rated, strict=True)}
