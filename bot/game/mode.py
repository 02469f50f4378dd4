"""Families of classes whose instances are stored with the name of their class."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Self

from bot.game.hand import Hand, Rules
from bot.game.history import CHOSEN
from bot.game.round import Round
from bot.game.scoring import Score, points_for_hand


class Tagged:
    name: ClassVar[str]
    """What the class is stored as. Unless it sets one, that is its own name in lower case."""

    def __init_subclass__(cls) -> None:
        cls.name = vars(cls).get("name", cls.__name__.lower())

    @classmethod
    def family(cls) -> dict[str, type[Self]]:
        """This class and all that descend from it, by name."""
        heirs = (heir.family().items() for heir in cls.__subclasses__())
        return {name: kind for family in heirs for name, kind in family} | {cls.name: cls}


@dataclass(frozen=True, slots=True)
class Outcome:
    """How the players of a game with standings have done in it."""

    rules: Rules
    results: Mapping[int, float]
    """What each person who tried has reached. Higher is better."""
    is_scheduled: bool


@dataclass(frozen=True)
class Mode(Tagged):
    """A feature's mode is a subclass. `Mode` itself is that of a table with no game."""

    name = "idle"

    _: KW_ONLY
    is_chosen: bool = False
    """A player named the cards, so that nothing is scored or recorded."""
    has_other_rules: bool = False
    """They are not the chat's own, so that nothing counts on its board."""

    @property
    def occasion(self) -> str:
        """What the history of play calls its hands."""
        return CHOSEN if self.is_chosen else self.name

    @property
    def counts(self) -> bool:
        """Whether it counts in the chat's statistics and on its board."""
        return not (self.is_chosen or self.has_other_rules)

    @property
    def gives_points(self) -> bool:
        """A contest needs them for its standings, even where they count for nothing else."""
        return self.counts or self.outcome is not None

    @property
    def person_ids(self) -> set[int]:
        """Everyone whom it mentions, and whom `without` can remove."""
        return set()

    @property
    def outcome(self) -> Outcome | None:
        """A mode with standings is a contest, which a scheduled game must not cut short."""
        return None

    @property
    def takes_claims(self) -> bool:
        """Whether a hand may have no solution, so that nothing may give that away."""
        return False

    @property
    def is_abandoned(self) -> bool:
        """Whether to leave the remaining hands undealt."""
        return False

    @property
    def announcement_due_at(self) -> float | None:
        """When to announce scores that did not end the hand."""
        return None

    @property
    def seconds_open(self) -> int:
        """How long others may score after the first. With any, no pause comes between hands."""
        return 0

    @property
    def first_score(self) -> Score | None:
        """The win, in a hand that has stayed open after it."""
        return None

    def has_scored(self, person_id: int) -> bool:
        """Whether they have had the one score that this hand allows them."""
        return False

    def hinted_solution(self, hand: Hand) -> str:
        return hand.solutions[0]

    def earlier_score(self, hand: Hand, solution: str) -> Score | None:
        """The score that this solution would only repeat."""
        return None

    def worth(self, hand: Hand, solution: str, seconds: float, hints: int) -> int:
        assert hand.level
        return points_for_hand(hand.level, seconds, hints)

    def is_hand_over(self, round_: Round) -> bool:
        """This is asked after each right answer."""
        return True

    def after_attempt(self, person_id: int) -> Self:
        return self

    def after_late_answer(self, person_id: int) -> Self:
        """They gave a right answer to one of its hands, just after that hand ended."""
        return self

    def after_score(self, score: Score, now: float) -> Self:
        return self

    def after_showing(self, hand: Hand, answer: Score) -> Self:
        """A right answer has been typed where everyone can read it."""
        return self

    def before_hand(self) -> Self:
        return self

    def after_hand(self, round_: Round, score: Score | None) -> Self:
        return self

    def take_unannounced(self) -> tuple[Self, tuple[Score, ...]]:
        return self, ()

    def without(self, person_id: int) -> Self:
        """The mode with no trace of this person."""
        return self
