"""What a run follows. Courses differ in where hands come from, in the clock, and in the stakes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from bot.game.hand import Hand
from bot.game.run import EndedHand, Run
from bot.play.context import Context
from solver import Technique


@dataclass
class Course(ABC):
    name: ClassVar[str]
    """What it is stored and exported as."""
    gives_points: ClassVar[bool] = False
    shows_solutions: ClassVar[bool] = True
    """Whether a miss is explained at once. If others still play the hand, it must not be."""
    key: str
    """Which one of its kind it is."""

    @classmethod
    @abstractmethod
    async def load(cls, context: Context, key: str, person_id: int) -> Self | None:
        """The course that this person's run follows, or `None` if it is no more."""

    @abstractmethod
    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        """The next hand and its position, if there is one now. It must not raise `NotReady`."""

    @property
    def is_scored(self) -> bool:
        """Whether its answers are stored as results."""
        return self.gives_points

    @property
    def group_id(self) -> int | None:
        """The group whose statistics it goes into. With none, they are the person's own."""
        return None

    @property
    def counts(self) -> bool:
        """Whether its results count in those statistics."""
        return True

    @property
    def technique(self) -> Technique | None:
        """The one that all its hands are chosen to drill."""
        return None

    def is_open(self, at: float) -> bool:
        """Whether a move made at this time is in time."""
        return True

    def is_live(self, run: Run, at: float) -> bool:
        """Whether the run has a hand that can be played at this time."""
        return run.round is not None and self.is_open(at)

    def peeks_count_from(self, run: Run) -> float | None:
        """The time from which a peek forfeits the live hand, or `None` if it never does."""
        return run.live.dealt_at

    def worth(self, run: Run, seconds: float) -> int:
        """The points for solving the live hand."""
        return 0

    async def stop(self, context: Context) -> None:  # noqa: B027 - most runs simply wait
        """The player puts the run aside."""

    def charge_for_hint(self, context: Context) -> float | None:
        """Where a hint costs time, this takes it and returns the seconds that are left."""
        return None

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        """This is called before the next hand is dealt. The run that it returns is stored."""
        return run
