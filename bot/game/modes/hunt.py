"""One hand with several solutions, each of which scores once."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

import solver
from bot.game.dealing import Dealer
from bot.game.hand import Cards
from bot.game.modes.base import Mode
from bot.game.players import Player
from bot.game.scoring import Score, points_for_idea
from solver import Expression

TIME_FACTOR = 2
_FEWEST_IDEAS = 3
_SECONDS_TO_GATHER_FINDS = 3


def hunt_hand(dealer: Dealer) -> Cards:
    return dealer.draw(lambda hand: len(solver.solve(hand)) >= _FEWEST_IDEAS)


@dataclass(frozen=True)
class Hunt(Mode):
    finds: dict[int, Score] = field(default_factory=dict)
    """By the idea's place among the hand's solutions, in the order found."""
    announced: int = 0
    announce_at: float | None = None
    name: Literal["hunt"] = "hunt"

    @property
    def news_at(self) -> float | None:
        return self.announce_at

    def missing(self, cards: Cards) -> list[Expression]:
        return [each for idea, each in enumerate(solver.solve(cards)) if idea not in self.finds]

    def hinted_solution(self, cards: Cards) -> Expression:
        return self.missing(cards)[0]

    def earlier_score(self, solution: Expression) -> Score | None:
        return self.finds.get(_idea(solution))

    def worth(self, solution: Expression, seconds: float, hints: int) -> int:
        return points_for_idea(_idea(solution), hints)

    def is_hand_over(self, cards: Cards) -> bool:
        return not self.missing(cards)

    def after_score(self, score: Score, now: float) -> Self:
        assert score.expression
        finds = self.finds | {_idea(solver.parse(score.expression)): score}
        announce_at = self.announce_at or now + _SECONDS_TO_GATHER_FINDS
        return replace(self, finds=finds, announce_at=announce_at)

    def take_news(self) -> tuple[Self, tuple[Score, ...]]:
        news = tuple(self.finds.values())[self.announced :]
        return replace(self, announced=len(self.finds), announce_at=None), news

    def without(self, user_id: int) -> Self:
        nobody = Player(0, "")
        finds = {
            idea: replace(score, player=nobody) if score.player.id == user_id else score
            for idea, score in self.finds.items()
        }
        return replace(self, finds=finds)


def _idea(solution: Expression) -> int:
    ideas = enumerate(solver.solve(solution.cards))
    return next(idea for idea, each in ideas if solver.same_solution(each, solution))
