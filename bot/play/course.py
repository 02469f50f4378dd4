"""What a run follows. Courses differ in where hands come from, in the clock, and in the stakes."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import ClassVar, Self

from bot.game.hand import Hand
from bot.game.run import Ended, Run
from bot.play.context import Context
from bot.storage.store import Store


class Course(ABC):
    """Its methods get the context of the player's private chat."""

    name: ClassVar[str]
    """What it is stored and exported as."""
    gives_points: ClassVar[bool] = False
    shows_solutions: ClassVar[bool] = True
    """Whether a miss is explained at once. If others still play the hand, it must not be."""

    @property
    @abstractmethod
    def key(self) -> str:
        """Which one of its kind it is."""

    @classmethod
    @abstractmethod
    async def load(cls, context: Context, key: str) -> Self | None:
        """`None` if there is no such course, or no longer."""

    @classmethod
    async def read_ahead(cls, store: Store, keys: Collection[str]) -> dict[str, int]:
        """Read together what `load` is about to need. Returns the `group_id` of those with one."""
        return {}

    @abstractmethod
    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        """With its position. `None` if there is none now. It must not raise `NotReady`."""

    @property
    def is_scored(self) -> bool:
        """Whether its answers are stored as results."""
        return self.gives_points

    @property
    def group_id(self) -> int | None:
        """The group whose statistics it goes into. With none, they are the private chat's."""
        return None

    @property
    def counts(self) -> bool:
        """Whether its results count in those statistics."""
        return True

    async def has_company(self, context: Context) -> bool:
        """Whether others play it too, which lifts the cap on playing alone."""
        return False

    def is_open(self, at: float) -> bool:
        """Whether a move made at this time is in time."""
        return True

    def peeks_count_from(self, run: Run) -> float | None:
        """`None` if a peek does not forfeit the hand."""
        return run.live.dealt_at

    def worth(self, run: Run, seconds: float) -> int:
        """The points for solving the live hand."""
        return 0

    async def after_hand(self, context: Context, run: Run, ended: Ended) -> Run:
        """Before the next is dealt. What it returns is stored."""
        return run
