"""Which hand a player practises next: one that fits their skill, or one that they missed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from bot.game.dealing import Order, deal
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

    def next_hand(
        self, played: int, history: Sequence[PlayedHand], rng: Random, saved: Sequence[Cards] = ()
    ) -> Hand:
        """Choose a hand, given their latest history by these rules, oldest first.

        The `saved` hands are for another game, and come only where the rules have no other.
        """
        due = [it.hand for it in self.owed if it.due <= played and it.hand.cards not in saved]
        due = [hand for hand in due if self.technique in (None, hand.technique)]
        if due and played - self.returned_at > _HANDS_BETWEEN_RETURNS:
            return due[0]
        wanted = skill_over(history, self._newcomer())[-1].fitting_difficulty
        recent = [it.cards for it in history[-_HANDS_AVOIDED:]]
        if not self.pool:
            return deal(Order(self.rules, (self.level,), near=wanted), rng, [*recent, *saved])[0]
        # A technique may have so few hands that they should come round in turn.
        avoided = recent if self.technique else recent[-(len(self.pool) // 4) - 1 :]

        def misfit(hand: Hand) -> tuple[bool, int, float]:
            recency = len(avoided) - avoided[::-1].index(hand.cards) if hand.cards in avoided else 0
            return hand.cards in saved, recency, abs((hand.difficulty or 0) - wanted)

        return min(self.pool, key=misfit)

    def owes(self, cards: Cards) -> bool:
        return any(each.hand.cards == cards for each in self.owed)

    def after(self, hand: Hand, played: int, *, is_solved: bool) -> Self:
        others = tuple(each for each in self.owed if each.hand.cards != hand.cards)
        owed = others if is_solved else (*others, Owed(hand, played + _HANDS_BEFORE_A_RETURN))
        returned_at = played - 1 if self.owes(hand.cards) else self.returned_at
        return replace(self, owed=owed[-_MOST_OWED:], returned_at=returned_at)

    def _newcomer(self) -> Skill:
        """The skill to start from. Other rules have difficulties in a range of their own."""
        is_other = self.rules != STANDARD
        return Skill(self.pool[len(self.pool) // 5].difficulty or 0) if is_other else Skill()


def pool_order(rules: Rules, level: Level | None, technique: Technique | None) -> Order | None:
    order = Order(rules, (level,) * _POOL_SIZES[rules.size], technique=technique)
    return order if technique or rules != STANDARD else None
