"""A hand, and perhaps a target, as people write them: `3 3 8 8`, `388J`, `2,3,5,7 = 36`."""

import re
from collections.abc import Iterator
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from solver.limits import MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, Card, Hand, checked_card
from solver.reading.fractions import without_vulgar_fractions
from solver.reading.marks import EMPHASIS, plain_characters, plain_marks
from solver.reading.spelling import FACE_VALUES
from solver.reading.verdict import MAX_LENGTH

_RANKS = {str(rank): rank for rank in range(1, 14)} | FACE_VALUES
_SEPARATORS = re.compile(r"[ ,:/()#]+|(?<=\w)-(?=\w)| ?- |\.(?!\d)")
_DOT = re.compile("[·•・]")
_ARROW = re.compile("[-=]+>|[→⇒⟶➡➔➜]")
_SPECIAL_CARD = re.compile(r"(?<![\w./)-])(-?\d*\.\d+|-?\d+/\d+|-\d+)(?![\w/]|\.\d)")
_DECIMAL_COMMA = re.compile(r"(?<!\d)(?<!\d,)(\d+),(\d+)(?!,?\d)")
_PAIRS = re.compile(r"\W*+(?<!-)\d+[,/]\d+(?:[ ,;]+\d+[,/]\d+)?\W*")
_USUAL_COUNT = 4


class Puzzle(NamedTuple):
    cards: Hand
    target: int | None


class Flaw(Enum):
    UNREADABLE = "a hand is numbers or A, J, Q, K"
    AMBIGUOUS = "that can be read as more than one hand, so put spaces between the cards"
    CARD_COUNT = f"a hand has {MIN_CARDS} to {MAX_CARDS} cards"
    CARD_RANGE = f"a card is from 0 to {MAX_CARD}"
    SPECIAL_CARD = f"a card is within {MAX_CARD} of 0, and no finer than thousandths"
    TARGET_RANGE = f"the target is a whole number from 0 to {MAX_TARGET}"


class HandError(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.value)
        self.flaw = flaw


def read_puzzle(text: str) -> Puzzle:
    """Read whole cards from 0, as a game deals them. Raises `HandError`."""
    hand, _, target = _marked(_not_too_long(text)).partition("=")
    cards = _natural_cards(hand, is_all=True)
    return Puzzle(tuple(sorted(cards)), _target_after(len(cards), target))


def read_cards(text: str) -> tuple[tuple[Card, ...], int | None]:
    """Read cards of any kind, in their order, and perhaps a target. Raises `HandError`."""
    plain = plain_characters(without_vulgar_fractions(_not_too_long(text)))
    hand, _, target = _marked(_with_decimal_points(plain)).partition("=")
    hand = re.sub(r"(?<![\w)])(?:\+|(-)\()(?=\d)", r"\1", hand)  # as in `+3` and `-(1/2)`
    parts = [hand] if _PAIRS.fullmatch(hand) else _SPECIAL_CARD.split(hand)
    cards: list[Card] = []
    for index, part in enumerate(parts):
        cards += _special_cards(part) if index % 2 else _natural_cards(part, is_all=part == hand)
    return tuple(cards), _target_after(len(cards), target)


def _not_too_long(text: str, flaw: Flaw = Flaw.CARD_COUNT) -> str:
    if len(text) > MAX_LENGTH:
        raise HandError(flaw)
    return text


def _target_after(count: int, target: str) -> int | None:
    if not MIN_CARDS <= count <= MAX_CARDS:
        raise HandError(Flaw.CARD_COUNT)
    return read_target(target) if target.strip() else None


def _with_decimal_points(plain: str) -> str:
    """The comma in `1,5 2 3 4` is a decimal point. In `1,5 2 3` it only parts four cards."""
    hand = plain.partition("=")[0]
    is_sure = re.search(r"(?<![\d,])0,\d|;", hand)
    if _PAIRS.fullmatch(hand) or (len(re.findall(r"\w+", hand)) <= _USUAL_COUNT and not is_sure):
        return plain
    return _DECIMAL_COMMA.sub(r"\1.\2", plain)


def _special_cards(word: str) -> list[Card]:
    """A slash that would leave a whole number, as in `3/3`, only parts two cards."""
    try:
        card = checked_card(Fraction(word) if "/" in word else Decimal(word))
        if "/" in word and isinstance(card, int):
            return [checked_card(int(part)) for part in word.split("/")]
    except (ValueError, ZeroDivisionError):
        raise HandError(Flaw.SPECIAL_CARD) from None
    return [card]


def _natural_cards(text: str, *, is_all: bool) -> list[int]:
    words = [word for word in _SEPARATORS.split(text) if word]
    if is_all and len(words) == 1:
        return _run_together(words[0])
    return [card for word in words for card in _cards(word)]


def read_target(text: str) -> int:
    """Raises `HandError`."""
    digits = _marked(_not_too_long(text, Flaw.TARGET_RANGE)).rstrip(".,点點")
    if not re.fullmatch(r"\d{1,9}", digits) or int(digits) > MAX_TARGET:
        raise HandError(Flaw.TARGET_RANGE)
    return int(digits)


def _marked(text: str) -> str:
    """In a hand, a dot only parts the cards, and an arrow points to the target."""
    plain = _DOT.sub(" ", EMPHASIS.sub(r"\2", plain_characters(text)))
    return plain_marks(_ARROW.sub("=", plain)).strip(" ,#!")


def _cards(word: str) -> list[int]:
    if not re.fullmatch(r"-?\d+", word):
        return _run_together(word)
    if not 0 <= int(word) <= MAX_CARD:
        raise HandError(Flaw.CARD_RANGE)
    return [int(word)]


def _run_together(word: str) -> list[int]:
    """Ranks with nothing between them. `1234` is four cards, not three; `11234` is ambiguous."""
    if len(word) > 2 * MAX_CARDS and word.isdigit():
        raise HandError(Flaw.CARD_COUNT)
    readings = set(_rankings(word, MAX_CARDS + 1))
    if not readings:
        raise HandError(Flaw.AMBIGUOUS if word.isdigit() else Flaw.UNREADABLE)
    likely = {cards for cards in readings if _USUAL_COUNT <= len(cards) <= MAX_CARDS}
    if not likely and word.isdigit():
        raise HandError(Flaw.CARD_COUNT if len(word) == 1 else Flaw.AMBIGUOUS)
    if len(likely or readings) > 1:
        raise HandError(Flaw.AMBIGUOUS)
    return list((likely or readings).pop())


def _rankings(word: str, most: int) -> Iterator[Hand]:
    if not word:
        yield ()
    elif most:
        for name, rank in _RANKS.items():
            if word.startswith(name):
                yield from ((rank, *rest) for rest in _rankings(word[len(name) :], most - 1))
