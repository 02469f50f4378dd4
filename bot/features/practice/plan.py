"""Which hand a player practises next: one that fits their skill, or one that they missed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from bot.game.dealing import Order, deal_near
from bot.game.hand import Hand
from bot.game.history import PlayedHand
from bot.game.rules import STANDARD, Cards, Rules
from bot.game.skill import Skill, skill_over
from solver import Level, Technique

HANDS_WEIGHED = 150
_HANDS_BEFORE_A_RETURN = 5
_HANDS_BETWEEN_RETURNS = 3
_MOST_OWED = 100
_HANDS_AVOIDED = 30
_POOL_SIZES = {3: 100, 4: 120, 5: 50}  # by the size of a hand


@dataclass(frozen=True, slots=True)
class Owed:
    hand: Hand
    due: int
    """How many hands the run must have played before it comes back."""


@dataclass(frozen=True, slots=True)
class Plan:
    rules: Rules = STANDARD
    level: Level | None = None
    pool: tuple[Hand, ...] = ()
    """Hands drawn ahead, easiest first, for rules that are too slow to draw by between hands."""
    owed: tuple[Owed, ...] = ()
    """The hands that they have missed, and not yet solved."""
    returned_at: int = 0
    technique: Technique | None = None
    """The one that is being drilled, which all of the pool has."""
    skill: Skill | None = None
    """This and the recent hands are kept in step, so that no answer has to read the history."""
    recent: tuple[Cards, ...] = ()

    def knowing(self, history: Sequence[PlayedHand]) -> Self:
        """Start from their latest history by these rules, oldest first."""
        recent = tuple(it.cards for it in history[-_HANDS_AVOIDED:])
        return replace(self, skill=skill_over(history, self._newcomer())[-1], recent=recent)

    def next_hand(self, played: int, rng: Random, saved: Sequence[Cards] = ()) -> Hand:
        """The `saved` hands are for another game, and come only where the rules have no other."""
        due = [it.hand for it in self.owed if it.due <= played and it.hand.cards not in saved]
        due = [hand for hand in due if self.technique in (None, hand.technique)]
        if due and played - self.returned_at > _HANDS_BETWEEN_RETURNS:
            return due[0]
        wanted, recent = (self.skill or self._newcomer()).fitting_difficulty, self.recent
        if not self.pool:
            return deal_near(wanted, self.level, rng, {*recent, *saved})
        # A technique may have so few hands that they should come round in turn.
        avoided = recent if self.technique else recent[-(len(self.pool) // 4) - 1 :]

        def misfit(hand: Hand) -> tuple[bool, int, float]:
            recency = len(avoided) - avoided[::-1].index(hand.cards) if hand.cards in avoided else 0
            return hand.cards in saved, recency, abs((hand.difficulty or 0) - wanted)

        return min(self.pool, key=misfit)

    def owes(self, cards: Cards) -> bool:
        return any(each.hand.cards == cards for each in self.owed)

    def after(self, hand: Hand, played: int, outcome: PlayedHand) -> Self:
        others = tuple(each for each in self.owed if each.hand.cards != hand.cards)
        owed = (
            others if outcome.is_solved else (*others, Owed(hand, played + _HANDS_BEFORE_A_RETURN))
        )
        returned_at = played - 1 if self.owes(hand.cards) else self.returned_at
        return replace(
            self,
            owed=owed[-_MOST_OWED:],
            returned_at=returned_at,
            skill=self.skill and self.skill.after(outcome),
            recent=(*self.recent, hand.cards)[-_HANDS_AVOIDED:],
        )

    def _newcomer(self) -> Skill:
        """The skill to start from. Other rules have difficulties in a range of their own."""
        is_other = self.rules != STANDARD
        return Skill(self.pool[len(self.pool) // 5].difficulty or 0) if is_other else Skill()


def pool_order(rules: Rules, level: Level | None, technique: Technique | None) -> Order | None:
    order = Order(rules, (level,) * _POOL_SIZES[rules.size], technique=technique)
    return order if technique or rules != STANDARD else None
