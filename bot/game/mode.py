"""What a mode can change about the rules. The defaults let the first right answer win."""

from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Self

from bot.game.hand import Hand
from bot.game.history import CHOSEN
from bot.game.people import Player
from bot.game.round import Round
from bot.game.scoring import Score, points_for_hand


@dataclass(frozen=True)
class Mode:
    """A feature's mode is a direct subclass. `Mode` itself is that of a table with no game."""

    name: ClassVar[str] = "idle"
    """What it is stored and exported as."""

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
        return self.counts or self.is_contest

    @property
    def player_ids(self) -> set[int]:
        """Everyone whom it mentions, and whom `without` can remove."""
        return set()

    @property
    def is_contest(self) -> bool:
        """Whether it has standings, which a scheduled game must not cut short."""
        return False

    @property
    def takes_claims(self) -> bool:
        """Whether a hand may have no solution, so that nothing may give that away."""
        return False

    @property
    def is_abandoned(self) -> bool:
        """Whether to leave the remaining hands undealt."""
        return False

    @property
    def news_at(self) -> float | None:
        """When to announce scores that did not end the hand."""
        return None

    def peeks_count_from(self, round_: Round) -> float:
        return round_.dealt_at

    def hinted_solution(self, hand: Hand) -> str:
        return hand.solutions[0]

    def earlier_score(self, hand: Hand, solution: str) -> Score | None:
        """The score that this solution would only repeat."""
        return None

    def worth(self, hand: Hand, solution: str, seconds: float, hints: int) -> int:
        assert hand.level
        return points_for_hand(hand.level, seconds, hints)

    def is_hand_over(self, hand: Hand) -> bool:
        """Asked after each score."""
        return True

    def after_attempt(self, player: Player) -> Self:
        return self

    def after_late_answer(self, player: Player) -> Self:
        """A right answer to one of its hands, just after that hand ended."""
        return self

    def after_score(self, score: Score, now: float) -> Self:
        return self

    def after_hand(self, round_: Round, score: Score | None) -> Self:
        return self

    def take_news(self) -> tuple[Self, tuple[Score, ...]]:
        return self, ()

    def without(self, user_id: int) -> Self:
        """With no trace of this player."""
        return self
