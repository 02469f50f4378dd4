"""The kinds of game at a table, and `Tagged`, by which each is stored with its class's name."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Self

from bot.game.hand import Hand, Rules
from bot.game.history import CHOSEN
from bot.game.round import Round
from bot.game.scoring import Score, points_for_hand


class Tagged:
    """An instance of a subclass can be stored, and read back as that subclass."""

    name: ClassVar[str]
    """The class is stored under this name, which by default is its own in lower case."""

    def __init_subclass__(cls) -> None:
        cls.name = vars(cls).get("name", cls.__name__.lower())

    @classmethod
    def family(cls) -> dict[str, type[Self]]:
        """Return this class and all that descend from it, by name."""
        heirs = (heir.family().items() for heir in cls.__subclasses__())
        return {name: kind for family in heirs for name, kind in family} | {cls.name: cls}


@dataclass(frozen=True, slots=True)
class Outcome:
    """An outcome says how the players did in a game with standings."""

    rules: Rules
    results: Mapping[int, float]
    """Each person who tried has a result, and a higher one is better."""
    is_scheduled: bool


@dataclass(frozen=True)
class Mode(Tagged):
    """A mode is a kind of game, and its state. A table with no game has a plain `Mode`.

    A subclass overrides whatever differs from "the first right answer wins the hand".
    """

    name = "idle"

    _: KW_ONLY
    is_chosen: bool = False
    """A player named the cards, so that nothing is scored or recorded."""
    has_other_rules: bool = False
    """The game's rules are not the chat's own, so that nothing counts on its board."""

    @property
    def occasion(self) -> str:
        """The history of play files its hands under this name."""
        return CHOSEN if self.is_chosen else self.name

    @property
    def counts(self) -> bool:
        """A game that counts goes into the chat's statistics and onto its board."""
        return not (self.is_chosen or self.has_other_rules)

    @property
    def gives_points(self) -> bool:
        """A game with standings needs points, even where they count for nothing else."""
        return self.counts or self.outcome is not None

    @property
    def person_ids(self) -> set[int]:
        """These are all the people whom it mentions, and whom `without` can remove."""
        return set()

    @property
    def outcome(self) -> Outcome | None:
        """Only a game with standings has an outcome. A scheduled game must not cut one short."""
        return None

    @property
    def takes_claims(self) -> bool:
        """Players may claim that a hand has no solution, so nothing may hint that it has one."""
        return False

    @property
    def is_abandoned(self) -> bool:
        """An abandoned game ends with its remaining hands undealt."""
        return False

    def due_at(self, round_: Round) -> float | None:
        """At this time the hand may be over, or else `take_unannounced` has news."""
        return None

    def hinted_solution(self, hand: Hand) -> str:
        return hand.solutions[0]

    def earlier_score(self, hand: Hand, solution: str) -> Score | None:
        """Find the score, if any, that this solution would only repeat."""
        return None

    def worth(self, hand: Hand, solution: str, seconds: float, hints: int) -> int:
        assert hand.level
        return points_for_hand(hand.level, seconds, hints)

    def is_hand_over(self, round_: Round, now: float) -> bool:
        return bool(round_.solved_in)

    def after_attempt(self, person_id: int) -> Self:
        return self

    def after_late_answer(self, person_id: int) -> Self:
        """They gave a right answer to one of its hands, just after that hand ended."""
        return self

    def after_score(self, score: Score, now: float) -> Self:
        return self

    def after_hand(self, round_: Round, now: float) -> Self:
        return self

    def take_unannounced(self) -> tuple[Self, tuple[Score, ...]]:
        return self, ()

    def without(self, person_id: int) -> Self:
        """Return the mode with no trace of this person."""
        return self
