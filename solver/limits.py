"""What the solver accepts: cards, targets and rules."""

from collections.abc import Iterable
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from solver.tree import Number

Hand = tuple[int, ...]
"""Card values in rising order."""
Card = int | Fraction | Decimal
Leaves = tuple[Number, ...]

MIN_CARDS = 2
MAX_CARDS = 6
MAX_CARDS_TO_LIST = 5  # listing every solution of six cards can take many seconds
MAX_CARD = 999
MAX_TARGET = 9_999
_FINEST_CARD = 1000  # thousandths


class Extra(StrEnum):
    """An operation that a puzzle may allow besides the four signs."""

    POWERS = "powers"
    ROOTS = "roots"
    FACTORIALS = "factorials"
    JOINING = "joining"


class Variant(NamedTuple):
    whole: bool
    in_order: bool
    some_cards: bool
    extras: frozenset[Extra]


def checked_extras(extras: Iterable[str]) -> frozenset[Extra]:
    return frozenset(map(Extra, [extras] if isinstance(extras, str) else extras))


def checked_hand(cards: Iterable[int], most: int = MAX_CARDS) -> Hand:
    hand = [checked_number(card, "a card", MAX_CARD) for card in cards]
    check_count(len(hand), most)
    return tuple(sorted(hand))


def checked_puzzle(
    cards: Iterable[Card], whole: bool, in_order: bool, some_cards: bool, extras: Iterable[str]
) -> tuple[Leaves, Variant]:
    """Cards of any kind, in rising order unless they must keep their own, and the rules."""
    hand = [checked_card(card) for card in cards]
    check_count(len(hand), MAX_CARDS)
    leaves = tuple(
        Number(card.as_integer_ratio(), f"{card:f}" if isinstance(card, Decimal) else "")
        for card in (hand if in_order else sorted(hand))
    )
    return leaves, Variant(whole, in_order, some_cards, checked_extras(extras))


def checked_card(card: Card) -> Card:
    if isinstance(card, bool) or not isinstance(card, int | Fraction | Decimal):
        raise TypeError(f"a card must be an int, Fraction or Decimal, not {type(card).__name__}")
    # As a `Fraction`, a decimal such as 1e-999999999 would be huge.
    size = abs(float(card)) if isinstance(card, Decimal) else max(card, -card)
    is_in_range = not card or 1 / (_FINEST_CARD + 1) < size <= MAX_CARD
    if not is_in_range or Fraction(card).denominator > _FINEST_CARD:
        raise ValueError(f"a card must be within {MAX_CARD} of 0, and no finer than thousandths")
    return int(card) if card == int(card) else card


def check_count(count: int, most: int) -> None:
    if not MIN_CARDS <= count <= most:
        raise ValueError(f"expected {MIN_CARDS} to {most} cards, got {count}")


def checked_target(target: int) -> int:
    return checked_number(target, "the target", MAX_TARGET)


def checked_number(number: int, name: str, highest: int, *, lowest: int = 0) -> int:
    if isinstance(number, bool) or not isinstance(number, int):
        raise TypeError(f"{name} must be an int, not {type(number).__name__}")
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, got {number}")
    return number
