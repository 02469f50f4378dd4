"""Who is named for what, when a week ends."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.game.rules import Cards


class Honour(StrEnum):
    CHAMPION = auto()
    PODIUM = auto()
    NEWCOMER = auto()
    IMPROVED = auto()
    REGULAR = auto()
    HARDEST = auto()
    SURE = auto()


@dataclass(frozen=True, slots=True)
class WeekOfPlay:
    """What one person did in a group in one week."""

    person_id: int
    days: int
    clean_solves: int
    """The hands that they solved with no hint and no wrong try."""
    hardest: Cards | None
    difficulty: float
    points: int
    points_before: int | None
    """Those of the week before, if they scored in it."""
    is_new: bool

    @property
    def gain(self) -> int:
        return 0 if self.points_before is None else self.points - self.points_before


# In the order in which they are given, rarest first. A merit of 0 or less earns nothing.
_MERITS: dict[Honour, Callable[[WeekOfPlay], float]] = {
    Honour.NEWCOMER: lambda week: week.is_new and week.points,
    Honour.IMPROVED: lambda week: week.gain,
    Honour.HARDEST: lambda week: week.difficulty,
    Honour.SURE: lambda week: week.clean_solves - 1,
    Honour.REGULAR: lambda week: week.days - 1,
}


def award(
    weeks: Sequence[WeekOfPlay], taken: Collection[int], last_named: Mapping[int, int]
) -> dict[Honour, WeekOfPlay]:
    """Each goes to the most deserving of those who have gone longest without being named.

    So it is worded as what they did, and never as their being the best at it.
    """
    awarded: dict[Honour, WeekOfPlay] = {}
    free = [week for week in weeks if week.person_id not in taken]
    for honour, merit in _MERITS.items():
        ranked = [(last_named.get(it.person_id, 0), -merit(it), at) for at, it in enumerate(free)]
        if deserving := [rank for rank in ranked if rank[1] < 0]:
            awarded[honour] = free.pop(min(deserving)[-1])
    return awarded
