"""What a mode can change about the rules. The defaults make a race to the first right answer."""

from typing import Self

import solver
from bot.game.hand import Cards
from bot.game.players import Player
from bot.game.round import Round
from bot.game.scoring import Score, points_for_hand
from solver import Expression


class Mode:
    """Each mode is a frozen dataclass with a literal `name`, by which it is stored."""

    @property
    def counts(self) -> bool:
        """Whether its results are recorded."""
        return True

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

    def hinted_solution(self, cards: Cards) -> Expression:
        return solver.solve(cards)[0]

    def earlier_score(self, solution: Expression) -> Score | None:
        """The score that this solution would only repeat."""
        return None

    def worth(self, solution: Expression, seconds: float, hints: int) -> int:
        level = solver.level(solution.cards)
        assert level
        return points_for_hand(level, seconds, hints)

    def is_hand_over(self, cards: Cards) -> bool:
        """Asked after each score."""
        return True

    def after_attempt(self, player: Player) -> Self:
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
