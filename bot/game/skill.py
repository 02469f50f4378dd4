"""The skill rating, which only matches move."""

from dataclasses import dataclass

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()


@dataclass(frozen=True, slots=True)
class Skill:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate, on a scale where a new player has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def after_match(skills: dict[int, Skill], points: dict[int, int]) -> dict[int, Skill]:
    """The new skill of each user in `points`, or nothing if there was no contest."""
    if len(points) < 2:
        return {}
    teams = [[_MODEL.rating(skills[user].mu, skills[user].sigma)] for user in points]
    ranks = [float(sum(other > own for other in points.values())) for own in points.values()]
    rated = _MODEL.rate(teams, ranks=ranks)
    return {user: Skill(new.mu, new.sigma) for user, (new,) in zip(points, rated, strict=True)}
