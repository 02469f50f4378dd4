"""Leaderboards."""

from collections.abc import Sequence
from dataclasses import dataclass

BOARD_LENGTH = 10


@dataclass(frozen=True, slots=True)
class Line:
    user_id: int
    name: str | None
    """`None` for a player who has not chosen to be named."""
    points: int
    wins: int | None = None


@dataclass(frozen=True, slots=True)
class Place:
    number: int
    line: Line


@dataclass(frozen=True, slots=True)
class Board:
    top: list[Place]
    own: Place | None


def placed(lines: Sequence[Line]) -> list[Place]:
    """Best first. Equal points share a place."""
    ordered = sorted(lines, key=lambda line: -line.points)
    points = [line.points for line in ordered]
    return [Place(points.index(line.points) + 1, line) for line in ordered]
