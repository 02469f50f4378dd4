"""One hand with several solutions, each of which scores once."""

from dataclasses import dataclass, replace
from typing import Self

from bot.game.hand import Hand
from bot.game.mode import Mode
from bot.game.round import Round
from bot.game.scoring import Score, anonymised, share_after
from solver import Level

TIME_FACTOR = 2
FEWEST_IDEAS = 3
_FIRST_IDEA_POINTS = 40
_HARDER_IDEA_POINTS = 15
_SECONDS_TO_GATHER_FINDS = 3


@dataclass(frozen=True)
class Hunt(Mode):
    asked_level: Level | None = None
    finds: tuple[Score, ...] = ()
    """They are in the order found. Each one's expression stands for its idea."""
    announced: int = 0
    announce_at: float | None = None

    @property
    def person_ids(self) -> set[int]:
        return {find.person_id for find in self.finds if find.person_id}

    @property
    def announcement_due_at(self) -> float | None:
        return self.announce_at

    def missing(self, hand: Hand) -> list[str]:
        return [idea for idea in hand.solutions if self.earlier_score(hand, idea) is None]

    def hinted_solution(self, hand: Hand) -> str:
        return self.missing(hand)[0]

    def earlier_score(self, hand: Hand, solution: str) -> Score | None:
        same = (find for find in self.finds if hand.is_same_idea(find.expression or "", solution))
        return next(same, None)

    def worth(self, hand: Hand, solution: str, seconds: float, hints: int) -> int:
        """There is no bonus for speed, so that a harder idea is always worth more."""
        easier = [hand.is_same_idea(idea, solution) for idea in hand.solutions].index(True)
        return round((_FIRST_IDEA_POINTS + _HARDER_IDEA_POINTS * easier) * share_after(hints))

    def is_hand_over(self, round_: Round) -> bool:
        return not self.missing(round_.hand)

    def after_score(self, score: Score, now: float) -> Self:
        announce_at = self.announce_at or now + _SECONDS_TO_GATHER_FINDS
        return replace(self, finds=(*self.finds, score), announce_at=announce_at)

    def take_unannounced(self) -> tuple[Self, tuple[Score, ...]]:
        scores = self.finds[self.announced :]
        return replace(self, announced=len(self.finds), announce_at=None), scores

    def without(self, person_id: int) -> Self:
        return replace(self, finds=anonymised(self.finds, person_id))
