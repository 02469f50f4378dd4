"""A race: the same hands for everyone, until one time. Duels and sprints are races too."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from bot.game.chat import Room
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.game.rules import Rules
from bot.game.run import Run
from bot.game.scoring import BASE_POINTS, untimed_points
from solver import Level

DUEL, SPRINT = "duel", "sprint"
DEFAULT_MINUTES = 3
MINUTES = range(1, 16)
MOST_PLAYERS = 1000
_HANDS_A_MINUTE = 10
_MOST_HANDS = 120
_WARM_UP_HANDS = 5
_SPARE_HANDS = 20


class Phase(StrEnum):
    LOBBY = auto()
    RUNNING = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Race:
    COURSE: ClassVar[str] = "race"

    code: str
    chat_id: int | None
    """Its group. One without counts on no board and moves no rating."""
    topic: int
    starter_id: int | None
    minutes: int
    level: Level | None
    hands: tuple[Hand, ...]
    """They come easiest first."""
    created_at: float
    starts_at: float
    ends_at: float
    phase: Phase = Phase.LOBBY
    has_other_rules: bool = False
    is_scheduled: bool = False
    waits_for_host: bool = False
    """Its lobby never starts by itself: at `starts_at` it is called off."""
    is_locked: bool = False
    next_code: str | None = None
    """The race in which its players play again."""
    class_code: str | None = None
    """The class whose pupils alone may join."""
    course: str = COURSE
    """What its players' runs follow: `COURSE`, `DUEL` or `SPRINT`."""

    @property
    def room(self) -> Room | None:
        return None if self.chat_id is None else Room(self.chat_id, self.topic)

    @property
    def rules(self) -> Rules:
        return self.hands[0].rules

    @property
    def is_called_off(self) -> bool:
        return self.ends_at < self.starts_at

    def is_hosted_by(self, person_id: int) -> bool:
        """A group's race has no host: the group's admins decide who plays."""
        return self.chat_id is None and self.starter_id == person_id

    def has_removed(self, run: Run) -> bool:
        """Whether its host has put this racer out. One whom an admin excludes may be let back."""
        return self.chat_id is None and run.is_excluded

    def worth(self, run: Run) -> int:
        """The live hand's base, less hints.

        The n-th hand that a player solves pays no more than the race's n-th hand, so passing on
        to the dearer ones gains nothing.
        """
        levels = (self.hands[position].level for position in (run.position, run.solved))
        return untimed_points(min(filter(None, levels), key=BASE_POINTS.__getitem__), run.hints)

    def hardest(self, runs: Sequence[Run]) -> tuple[Hand, int] | None:
        """The hand that beat the most players, and how many. Of equals, the latest."""
        misses = Counter(position for run in runs if not run.is_excluded for position in run.misses)
        position = max(misses, key=lambda each: (misses[each], each), default=None)
        return None if position is None else (self.hands[position], misses[position])


def order_for(minutes: int, rules: Rules, level: Level | None) -> Order:
    """Order more hands than the race needs, for `rising` to choose from."""
    count = min(_HANDS_A_MINUTE * (minutes + 1), _MOST_HANDS)
    return Order(rules, (level,) * (count + _SPARE_HANDS))


def rising(drawn: Sequence[Hand]) -> tuple[Hand, ...]:
    """The very easiest few, so that a beginner solves some, and then an even spread of the rest."""
    first, rest = drawn[:_WARM_UP_HANDS], drawn[_WARM_UP_HANDS:]
    count = max(len(rest) - _SPARE_HANDS, min(len(rest), _HANDS_A_MINUTE))
    return (*first, *(rest[index * len(rest) // count] for index in range(count)))
