"""How many hands can be solved."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb, prod

from solver.limits import MAX_CARD, checked_number, checked_target
from solver.search import can_make

MAX_RANKS = 30
_SUITS = 4


@dataclass(frozen=True, slots=True)
class Census:
    """A hand is four ranks; a draw is four particular cards from a deck with four suits."""

    hands: int
    solvable_hands: int
    draws: int
    solvable_draws: int


def census(target: int = 24, ranks: Iterable[int] = range(1, 14)) -> Census:
    """Solve every four-card hand of a deck with 1 to 30 ranks, each from 0 to 999."""
    goal = (checked_target(target), 1)
    deck = sorted({checked_number(rank, "a rank", MAX_CARD) for rank in ranks})
    if not 1 <= len(deck) <= MAX_RANKS:
        raise ValueError(f"expected 1 to {MAX_RANKS} ranks, got {len(deck)}")
    hands = list(combinations_with_replacement(deck, 4))
    solvable = [hand for hand in hands if can_make(hand, goal)]
    return Census(
        hands=len(hands),
        solvable_hands=len(solvable),
        draws=comb(_SUITS * len(deck), 4),
        solvable_draws=sum(
            prod([comb(_SUITS, hand.count(rank)) for rank in set(hand)]) for hand in solvable
        ),
    )
