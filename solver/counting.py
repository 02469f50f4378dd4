"""How many hands can be solved."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb, prod

from solver.limits import MAX_CARD, Hand, checked_number, checked_target
from solver.scope import scope_for
from solver.sieve import solvable_hands

MAX_RANKS = 30
_SUITS = 4
_FEWEST_CARDS, _MOST_CARDS = 3, 5


@dataclass(frozen=True, slots=True)
class Census:
    """A hand is its ranks alone; a draw is particular cards from a deck with four suits."""

    hands: int
    solvable_hands: int
    draws: int
    solvable_draws: int


def census(
    target: int = 24, ranks: Iterable[int] = range(1, 14), *, whole: bool = False, size: int = 4
) -> Census:
    """Solve every hand of 3 to 5 cards from a deck with 1 to 30 ranks, each from 0 to 999.

    With `whole`, no step may make a fraction.
    """
    goal = (checked_target(target), 1)
    checked_number(size, "the size", _MOST_CARDS, lowest=_FEWEST_CARDS)
    deck = sorted({checked_number(rank, "a rank", MAX_CARD) for rank in ranks})
    if not 1 <= len(deck) <= MAX_RANKS:
        raise ValueError(f"expected 1 to {MAX_RANKS} ranks, got {len(deck)}")
    hands = [hand for hand in combinations_with_replacement(deck, size) if _draws(hand)]
    solvable = solvable_hands(deck, size, goal, scope_for(whole)).intersection(hands)
    return Census(
        hands=len(hands),
        solvable_hands=len(solvable),
        draws=comb(_SUITS * len(deck), size),
        solvable_draws=sum(map(_draws, solvable)),
    )


def _draws(hand: Hand) -> int:
    """In how many ways the deck can give it: none, for five of a kind."""
    return prod([comb(_SUITS, hand.count(rank)) for rank in set(hand)])
