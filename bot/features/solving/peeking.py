"""Which hands the reply to a question may give away."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import isqrt

import solver
from bot.features.solving.question import TARGETS, Extras, Question
from bot.game.hand import RANKS, STANDARD, Cards, Peek
from solver import MAX_CARD, Extra

_NEAR = 3
_SHIFTS = (1, 10, 100, Fraction(1, 10), Fraction(1, 100))
_STAND_INS: dict[Extra, dict[Cards, int]] = {
    Extra.ROOTS: {(root**2,): root for root in range(2, isqrt(MAX_CARD) + 1)},
    Extra.FACTORIALS: {(0,): 1, (3,): 6},
    Extra.JOINING: {(1, digit): 10 + digit for digit in range(4)},
}


def peeks_in(question: Question) -> list[Peek]:
    """A solution with −6 or 1/2 shows one with 6, or with 1 and 2."""
    ratios = [card.as_integer_ratio() for card in question.cards]
    numbers = [abs(top) for top, _ in ratios] + [bottom for _, bottom in ratios if bottom > 1]
    cards = tuple(sorted(numbers))
    targets = sorted({question.target, *_other_targets(question)})
    peeks = [Peek(cards, target) for target in targets if target in TARGETS]
    peeks += [Peek(hand, question.target) for hand in _disguised(cards, question.extras)]
    return list(dict.fromkeys([*peeks, *_rescaled(question)]))


def _rescaled(question: Question) -> Iterator[Peek]:
    """`8 3 0.8 0.3` shows how 3 3 8 8 makes 24, and `10 40 90 100 = 240` how 1 4 9 10 does."""
    sizes = [abs(Fraction(card)) for card in question.cards]
    shifted = [
        next((size * shift for shift in _SHIFTS if size * shift in RANKS), size) for size in sizes
    ]
    scale = Fraction(STANDARD.target, question.target or STANDARD.target)
    scaled = [size * scale for size in sizes]
    for hand, target in ((shifted, question.target), (scaled, STANDARD.target)):
        if all(size in RANKS for size in hand):
            yield Peek(tuple(sorted(map(int, hand))), target)


def _other_targets(question: Question) -> set[int]:
    """The closest value to one target solves another."""
    cards, target = question.standard_cards, question.target
    if len(question.cards) > STANDARD.size or question.some_cards:
        # It is not known yet, so count the likely ones.
        return {STANDARD.target, *range(max(target - _NEAR, 0), target + _NEAR + 1)}
    if cards is None or solver.solve_one(cards, target, whole=question.whole):
        return set()
    closest = solver.closest(cards, target, whole=question.whole).value
    return {closest.numerator} if closest.denominator == 1 else set()


def _disguised(cards: Cards, extras: Extras) -> list[Cards]:
    """List the hands of a deck that these cards may stand for, as 9 9 8 8 does for 3 3 8 8."""
    stand_ins = [pair for extra in extras for pair in _STAND_INS.get(extra, {}).items()]
    hands = [cards]
    for hand in hands:
        for spent, card in stand_ins:
            other = tuple(sorted([*(Counter(hand) - Counter(spent)).elements(), card]))
            if len(other) == len(hand) - len(spent) + 1 and other not in hands:
                hands.append(other)
    return [hand for hand in hands[1:] if set(hand) <= set(RANKS)]
