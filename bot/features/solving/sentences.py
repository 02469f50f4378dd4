"""Finding the cards and the target in a sentence.

Numbers with only commas or "and" between them are a list. The cards are a list, or else all the
numbers, and a reading with the usual count of cards beats any other.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.features.solving.vocabulary import Role, Token
from bot.game.rules import RANKS, SIZES, STANDARD, Cards, Rules
from solver import (
    MAX_CARD,
    MAX_CARDS,
    MAX_TARGET,
    MIN_CARDS,
    Flaw,
    HandError,
    Puzzle,
    read_puzzle,
)

_MOST_NUMBERS = 16
_TEN = 10


class _Number(NamedTuple):
    token: Token
    before: frozenset[Role]
    after: frozenset[Role]

    @property
    def is_marked(self) -> bool:
        """Whether a word beside it points it out as the target."""
        return Role.BEFORE_TARGET in self.before or Role.AFTER_TARGET in self.after


@dataclass(frozen=True, slots=True)
class _Reading:
    cards: Cards
    target: int | None
    left_out: int
    """How many of the numbers in its lists it takes for ordinary words."""


def puzzles_in(tokens: Sequence[Token], own: Rules) -> list[Puzzle]:
    """Every reading that is as likely as any other. With none, it raises `HandError`."""
    lists = [it for it in _lists(_counted(_compounded(tokens))) if not _is_prose(it)]
    if sum(map(len, lists)) > _MOST_NUMBERS:
        raise HandError(Flaw.CARD_COUNT)
    targets, lists = _without_targets(lists, own)
    if any(target > MAX_TARGET for target in targets):
        raise HandError(Flaw.TARGET_RANGE)
    named = targets - {STANDARD.target} or targets  # "the 24 game" names no target
    readings = list(_readings(lists, named))
    if not readings:
        raise HandError(Flaw.CARD_COUNT)

    def misfit(reading: _Reading) -> tuple[bool, int]:
        return len(reading.cards) != own.size, reading.left_out

    best = min(map(misfit, readings))
    return list(dict.fromkeys(Puzzle(it.cards, it.target) for it in readings if misfit(it) == best))


def _compounded(tokens: Sequence[Token]) -> list[Token]:
    """Make one number of "thirty six", or of "treinta y seis"."""
    joined: list[Token] = []
    for token in tokens:
        at = len(joined) - 1 - bool(joined and Role.AND in joined[-1].roles)
        tens = joined[at].value if at >= 0 and joined[at].is_word else None
        is_unit = token.is_word and token.value in range(1, _TEN)
        if tens and tens > _TEN and tens % _TEN == 0 and is_unit and token.value:
            joined[at:] = [token._replace(value=tens + token.value, is_doubtful=False)]
        else:
            joined.append(token)
    return joined


def _counted(tokens: Sequence[Token]) -> list[Token]:
    """Write out "two 8s", or "两个8", as 8 and 8."""
    written: list[Token] = []
    for token in tokens:
        has_counter = bool(written) and Role.COUNTER in written[-1].roles
        at = len(written) - 1 - has_counter
        count = written[at].value if at >= 0 and not written[at].is_plural else None
        if token.value and count and count <= MAX_CARDS and (token.is_plural or has_counter):
            written[at:] = [token._replace(is_doubtful=False, is_plural=True)] * count
        else:
            written.append(token)
    return written


def _lists(tokens: Sequence[Token]) -> list[list[_Number]]:
    edge = frozenset({Role.OTHER})
    kept = [it for it in tokens if it.roles != {Role.AND}]
    roles = [edge, *(it.roles for it in kept), edge]
    lists: list[list[_Number]] = []
    for token, before, after in zip(kept, roles, roles[2:], strict=False):
        if Role.NUMBER in token.roles:
            if Role.NUMBER not in before:
                lists.append([])
            lists[-1].append(_Number(token, before, after))
    return lists


def _is_prose(numbers: list[_Number]) -> bool:
    """Such as the "a" of "a hint", or the 4 of "these 4 cards"."""
    first = numbers[0]
    if len(numbers) == 1 and Role.AFTER_SIZE in first.after and first.token.value in SIZES:
        return True
    is_target = len(numbers) == 1 and (first.token.value or 0) > RANKS[-1]
    return len(numbers) < SIZES[0] and not is_target and all(n.token.is_doubtful for n in numbers)


def _without_targets(
    lists: list[list[_Number]], own: Rules
) -> tuple[set[int], list[list[_Number]]]:
    """A target is pointed out or is the usual one, and stands alone or is too high for a rank."""

    def is_target(number: _Number, numbers: list[_Number]) -> bool:
        value = number.token.value
        if value is None or number not in (numbers[0], numbers[-1]):
            return False
        is_only_hand = len(lists) == 1 and len(numbers) == 1
        is_meant = number.is_marked or value in (own.target, STANDARD.target)
        return is_meant and (len(numbers) == 1 or value > RANKS[-1]) and not is_only_hand

    found = [number for numbers in lists for number in numbers if is_target(number, numbers)]
    found = [it for it in found if [it] in lists] or found  # one that stands alone is the target
    if sum(map(len, lists)) == len(found):  # in "make 24 from 3388 with…", 3388 is the hand
        found = [it for it in found if len(it.token.text) < STANDARD.size or it.token.is_word]
    rest = [[it for it in numbers if not any(it is each for each in found)] for numbers in lists]
    return {it.token.value or 0 for it in found}, [numbers for numbers in rest if numbers]


def _readings(lists: list[list[_Number]], targets: set[int]) -> Iterator[_Reading]:
    long = [it for it in lists if len(it) >= SIZES[0] or _is_run_together(it)]
    everything = [number for numbers in lists for number in numbers]
    for numbers in long if len(long) > 1 or len(lists) == 1 else [*long, everything]:
        strays = [it[0].token for it in lists if len(it) == 1 and it[0] not in numbers]
        possible = [it.value for it in strays if not it.is_word and (it.value or 0) <= MAX_TARGET]
        aims: list[int | None] = [*sorted(targets)] or [*possible, None]
        for cards, left_out in _hands(numbers, is_only_reading=len(lists) == 1).items():
            yield from (_Reading(cards, target, left_out) for target in aims)


def _is_run_together(numbers: list[_Number]) -> bool:
    token = numbers[0].token
    return len(numbers) == 1 and (token.value is None or token.value > MAX_CARD)


def _hands(numbers: list[_Number], *, is_only_reading: bool) -> dict[Cards, int]:
    """Each hand that they may be, with how many doubtful words it leaves out."""
    are_all_doubtful = all(it.token.is_doubtful for it in numbers)
    hands: dict[Cards, int] = {(): 0}
    for token in (it.token for it in numbers):
        try:
            cards = _cards_of(token, is_alone=len(numbers) == 1)
        except HandError:
            if is_only_reading:
                raise
            return {}
        is_optional = token.is_doubtful and not are_all_doubtful
        without = {hand: count + 1 for hand, count in hands.items()} if is_optional else {}
        longer = {tuple(sorted(hand + cards)): count for hand, count in hands.items()}
        hands = {hand: it for hand, it in (without | longer).items() if len(hand) <= MAX_CARDS}
    return {hand: count for hand, count in hands.items() if len(hand) >= MIN_CARDS}


def _cards_of(token: Token, *, is_alone: bool) -> Cards:
    if token.value is not None and token.value <= MAX_CARD:
        return (token.value,)
    if token.value is not None and not is_alone:
        raise HandError(Flaw.CARD_RANGE)
    return read_puzzle(token.text).cards
