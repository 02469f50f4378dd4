"""A hand, and perhaps a target, as people write them: `3 3 8 8`, `388J`, `2,3,5,7 = 36`."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from solver.limits import MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, Hand
from solver.reading.marks import EMPHASIS, plain_characters, plain_marks
from solver.reading.spelling import FACE_VALUES
from solver.reading.verdict import MAX_LENGTH

_RANKS = {str(rank): rank for rank in range(1, 14)} | FACE_VALUES
_SEPARATORS = re.compile(r"[ ,:/()#]+|(?<=\w)-(?=\w)| ?- |\.(?!\d)")
_DOT = re.compile("[·•・]")
_ARROW = re.compile("[-=]+>|[→⇒⟶➡➔➜]")
_USUAL_COUNT = 4


class Puzzle(NamedTuple):
    cards: Hand
    target: int | None


class Flaw(Enum):
    UNREADABLE = "a hand is whole numbers or A, J, Q, K"
    AMBIGUOUS = "that can be read as more than one hand, so put spaces between the cards"
    CARD_COUNT = f"a hand has {MIN_CARDS} to {MAX_CARDS} cards"
    CARD_RANGE = f"a card is from 0 to {MAX_CARD}"
    TARGET_RANGE = f"the target is a whole number from 0 to {MAX_TARGET}"


class HandError(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.value)
        self.flaw = flaw


def read_puzzle(text: str) -> Puzzle:
    """Raises `HandError`."""
    if len(text) > MAX_LENGTH:
        raise HandError(Flaw.CARD_COUNT)
    hand, _, target = _marked(text).partition("=")
    words = [word for word in _SEPARATORS.split(hand) if word]
    cards = _run_together(words[0]) if len(words) == 1 else [c for w in words for c in _cards(w)]
    if not MIN_CARDS <= len(cards) <= MAX_CARDS:
        raise HandError(Flaw.CARD_COUNT)
    return Puzzle(tuple(sorted(cards)), read_target(target) if target.strip() else None)


def read_target(text: str) -> int:
    """Raises `HandError`."""
    if len(text) > MAX_LENGTH:
        raise HandError(Flaw.TARGET_RANGE)
    digits = _marked(text).rstrip(".,点點")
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
    readings = {tuple(sorted(cards)) for cards in _rankings(word, MAX_CARDS + 1)}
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
