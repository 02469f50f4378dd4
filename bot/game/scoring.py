"""What a move is worth, and how players are placed by their points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from solver import Level

BASE_POINTS = {Level.EASY: 40, Level.MEDIUM: 60, Level.HARD: 80, Level.EXPERT: 100}
BONUS_SECONDS = 60
HINT_COST = 0.25
MAX_HINTS = 3

# One draw in five has no solution, so even stakes make a blind claim lose 30 points on average.
CLAIM_POINTS = 50


class Feat(StrEnum):
    ANSWER = "answer"
    CLAIM = "claim"
    FALSE_CLAIM = "false_claim"


class Milestone(StrEnum):
    FIRST_WIN = "first_win"
    TOP_OF_THE_WEEK = "top_of_the_week"
    PERSONAL_BEST = "personal_best"


@dataclass(frozen=True, slots=True)
class Score:
    person_id: int | None
    """It is `None` once that person has been erased."""
    feat: Feat
    expression: str | None
    seconds: float
    points: int
    is_capped: bool = False
    milestone: Milestone | None = None

    @property
    def is_win(self) -> bool:
        return self.feat is not Feat.FALSE_CLAIM


def anonymised(scores: Iterable[Score], person_id: int) -> tuple[Score, ...]:
    return tuple(
        replace(score, person_id=None) if score.person_id == person_id else score
        for score in scores
    )


def points_for_hand(level: Level, seconds: float, hints: int) -> int:
    """An instant answer doubles the level's base, and each hint takes off a quarter."""
    speed = 1 + max(0, 1 - seconds / BONUS_SECONDS)
    return round(BASE_POINTS[level] * speed * share_after(hints))


def untimed_points(level: Level, hints: int) -> int:
    return round(BASE_POINTS[level] * share_after(hints))


def share_after(hints: int) -> float:
    return 1 - HINT_COST * hints


@dataclass(frozen=True, slots=True)
class Line:
    person_id: int
    name: str | None
    """It is `None` for someone who has not chosen to be named."""
    points: int
    wins: int | None = None
    late: int = 0
    """So many right answers came just too late to score."""

    @property
    def result(self) -> float:
        """Lines are placed by points, and among equal points, by late answers."""
        return self.points + self.late / (self.late + 1)


@dataclass(frozen=True, slots=True)
class Place:
    number: int
    line: Line
    rise: int = 0
    """It has gone up so many places since yesterday."""


def placed(lines: Sequence[Line]) -> list[Place]:
    """Put the lines in order, best first. Equal results share a place."""
    places: list[Place] = []
    for number, line in enumerate(sorted(lines, key=lambda line: -line.result), 1):
        is_tied = places and places[-1].line.result == line.result
        places.append(Place(places[-1].number if is_tied else number, line))
    return places
