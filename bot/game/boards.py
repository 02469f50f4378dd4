"""Leaderboards."""

from collections.abc import Sequence
from dataclasses import dataclass, field

BOARD_LENGTH = 10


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


@dataclass(frozen=True, slots=True)
class Board:
    top: list[Place]
    """One page of it."""
    own: Place | None
    around: list[Place] = field(default_factory=list)
    """The asker's place, with the one above it and the one below."""
    has_more: bool = False

    @property
    def beyond_the_page(self) -> list[Place]:
        """The places around the asker that come after this page."""
        if not (self.top and self.own) or self.own in self.top:
            return []
        return [it for it in self.around if it.number >= self.top[-1].number and it not in self.top]

    @property
    def points_to_next(self) -> int | None:
        return (self.own and self.around[0].line.points - self.own.line.points) or None


def placed(lines: Sequence[Line]) -> list[Place]:
    """Put the lines in order, best first. Equal results share a place."""
    places: list[Place] = []
    for number, line in enumerate(sorted(lines, key=lambda line: -line.result), 1):
        is_tied = places and places[-1].line.result == line.result
        places.append(Place(places[-1].number if is_tied else number, line))
    return places
