"""Drawing hands from a deck."""

from collections.abc import Callable
from itertools import count
from random import Random

import solver
from bot.game.hand import HAND_SIZE, Cards, Hand
from solver import Level

HANDS_REMEMBERED = 50
_SUITS = 4
_DRAWS_BEFORE_FORGETTING = 200


class Dealer:
    def __init__(self, rng: Random, top_rank: int, recent: tuple[Cards, ...] = ()) -> None:
        self._rng = rng
        self._deck = list(range(1, top_rank + 1)) * _SUITS
        self.recent = recent

    def solvable(self, level: Level | None = None) -> Hand:
        levels = [level] if level else list(Level)
        return self.draw(lambda cards: solver.level(cards) in levels)

    def draw(self, is_wanted: Callable[[Cards], bool] = lambda _: True) -> Hand:
        """A wanted hand, as likely as a shuffled deck makes it, that was not dealt lately."""
        avoided = self.recent
        for draws in count(1):
            cards = tuple(sorted(self._rng.sample(self._deck, HAND_SIZE)))
            if cards not in avoided and is_wanted(cards):
                break
            if draws % _DRAWS_BEFORE_FORGETTING == 0:
                # A short deck has few expert hands, and all the likely ones may be recent.
                avoided = avoided[len(avoided) // 4 + 1 :]
        self.recent = (*self.recent, cards)[-HANDS_REMEMBERED:]
        return Hand.of(cards)
