"""What the solver accepts."""

from collections.abc import Iterable

Hand = tuple[int, ...]
"""Card values in rising order."""

MIN_CARDS = 2
MAX_CARDS = 6
MAX_CARDS_TO_LIST = 5  # listing every solution of six cards can take many seconds
MAX_CARD = 999
MAX_TARGET = 9_999


def checked_hand(cards: Iterable[int], most: int = MAX_CARDS) -> Hand:
    hand = [checked_number(card, "a card", MAX_CARD) for card in cards]
    if not MIN_CARDS <= len(hand) <= most:
        raise ValueError(f"expected {MIN_CARDS} to {most} cards, got {len(hand)}")
    return tuple(sorted(hand))


def checked_target(target: int) -> int:
    return checked_number(target, "the target", MAX_TARGET)


def checked_number(number: int, name: str, highest: int, *, lowest: int = 0) -> int:
    if isinstance(number, bool) or not isinstance(number, int):
        raise TypeError(f"{name} must be an int, not {type(number).__name__}")
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, got {number}")
    return number
