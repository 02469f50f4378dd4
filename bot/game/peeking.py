"""The one rule on reveals: whoever has the bot show a hand after its deal cannot score it."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from bot.game.hand import Hand
from bot.game.rules import RANKS, SIZES, STANDARD, Cards, Rules


@dataclass(frozen=True, slots=True)
class Peek:
    cards: Cards
    target: int
    round_id: int = 0
    """The round whose solution was shown, or 0 if the player named the cards."""

    @classmethod
    def at(cls, hand: Hand, round_id: int = 0) -> "Peek":
        return cls(hand.cards, hand.rules.target, round_id)

    def gives_away(self, hand: Hand) -> bool:
        """A card more or fewer can hide any change of target.

        `3 3 8 8 2 = 48` shows how 3 3 8 8 makes 24, and `5 10 12` how 1 5 10 12 does.
        """
        if self.cards == hand.cards:
            return self.target == hand.rules.target
        asked, dealt = Counter(self.cards), Counter(hand.cards)
        missing = (dealt - asked).total()
        is_near = missing == 0 or (missing == 1 and self._can_spend(asked - dealt, hand.rules))
        return is_near and not self.round_id  # a hand that was dealt is alike only by chance

    def hands_near(self) -> set[Cards]:
        """All the cards from a deck that it may give away, taking their target to be 24."""
        near = {cards for size in SIZES for cards in combinations(self.cards, size)}
        for size in SIZES:
            for most in combinations(self.cards, size - 1):
                if self._can_spend(Counter(self.cards) - Counter(most), STANDARD):
                    near |= {tuple(sorted((*most, rank))) for rank in RANKS}
        return near

    def _can_spend(self, extra: Counter[int], rules: Rules) -> bool:
        """Whether these cards may be mere padding: `*1`, `+0`, `+7-7`, or `+2` to make 26."""
        is_neutral = all(card <= 1 or count % 2 == 0 for card, count in extra.items())
        return is_neutral or self.target != rules.target
