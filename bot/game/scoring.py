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
    is_runner_up: bool = False
    """Someone else was first, so it is no win."""

    @property
    def is_win(self) -> bool:
        return self.feat is not Feat.FALSE_CLAIM and not self.is_runner_up


@dataclass(frozen=True, slots=True)
class Standing:
    """Where someone stands in a group before a win."""

    wins: int
    best_seconds: float | None
    points_behind: int
    """How far they are from the top of the week."""

    def milestone(self, score: Score) -> Milestone | None:
        if not self.wins:
            return Milestone.FIRST_WIN
        if 0 < self.points_behind < score.points:
            return Milestone.TOP_OF_THE_WEEK
        is_best = round(score.seconds, 1) < round(self.best_seconds or 0, 1)
        return Milestone.PERSONAL_BEST if is_best else None


def anonymised(scores: Iterable[Score], person_id: int) -> tuple[Score, ...]:
    return tuple(replace(it, person_id=None) if it.person_id == person_id else it for it in scores)


def points_for_hand(level: Level, seconds: float, hints: int) -> int:
    """The level's base, doubled for an instant answer, less a quarter for each hint."""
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
    """Right answers that came just too late to score."""

    @property
    def result(self) -> float:
        """What it is placed by: points, and among equal points, late answers."""
        return self.points + self.late / (self.late + 1)


@dataclass(frozen=True, slots=True)
class Place:
    number: int
    line: Line
    rise: int = 0
    """How many places it has gone up since yesterday."""


def placed(lines: Sequence[Line]) -> list[Place]:
    """Put the lines in order, best first. Equal results share a place."""
    places: list[Place] = []
    for number, line in enumerate(sorted(lines, key=lambda line: -line.result), 1):
        is_tied = places and places[-1].line.result == line.result
        places.append(Place(places[-1].number if is_tied else number, line))
    return places
