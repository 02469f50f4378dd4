"""Finding the cards and the target in a sentence.

Numbers with only commas or "and" between them are a list. The cards are one of the lists, or else
all the numbers. A reading with the usual count of cards beats any other.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, filterfalse, takewhile
from typing import NamedTuple

from bot.features.solving.vocabulary import Role, Token, compounded, counted, has
from bot.game.hand import RANKS, SIZES, STANDARD, Rules
from bot.play.refusals import Refused
from bot.text.language import translatable
from solver import MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, Card, Flaw, HandError, read_cards

Cards = tuple[Card, ...]
"""Cards in the order in which they were named."""

_UNCLEAR = translatable(
    "I can't make a hand of {numbers}. Name each of your cards, like <code>3 3 8 8</code>,"
    " and I'll check your answer."
)
_MOST_NUMBERS = 16
_REACH_OF_A_VERB = 4
_HIGH = range(RANKS[-1] + 1, MAX_CARD + 1)  # too high for a rank, too short for a hand like 3388
_COUNTING = {Role.COUNTED, Role.COUNTER, Role.INTEGERS}


class Number(NamedTuple):
    """A number in the sentence, with the roles of the words on either side of it."""

    place: int
    token: Token
    before: frozenset[Role]
    after: frozenset[Role]
    is_aimed_at: bool
    """Whether a word such as "reach" stands shortly before it, as in "reach the number 30"."""

    @property
    def value(self) -> int:
        return self.token.value or 0

    @property
    def is_aside(self) -> bool:
        """Whether it seems to count or to label something, as in "4 cards" or "question 5"."""
        is_labelled = Role.LABEL in self.before
        opens_a_list = Role.PAUSE in self.before and Role.NUMBER in self.after
        return bool(self.after & _COUNTING) or (is_labelled and not opens_a_list)

    @property
    def is_only_a_word(self) -> bool:
        return self.token.is_word and (self.token.is_doubtful or self.is_aside)


NumberList = list[Number]


class Reading(NamedTuple):
    cards: Cards
    target: int | None
    left_out: tuple[str, ...] = ()
    """The numbers that it has no use for, as they were written."""


class UnclearCards(Refused):
    """The words around some arithmetic seem to name cards, but no hand can be made of those."""

    def __init__(self, numbers: str) -> None:
        super().__init__(_UNCLEAR, numbers=f"<code>{numbers}</code>")


def puzzles_in(tokens: Sequence[Token], own: Rules) -> list[Reading]:
    """Find every reading that is as likely as any other, or raise `HandError`.

    If no target is pointed out, any number that stands alone may be it.
    """
    targets, lists = _targets_and_lists(tokens, own)
    readings = []
    for cards, unused in _likeliest_hands(lists, own, fewest=MIN_CARDS).items():
        if targets:
            readings += [Reading(cards, target, _written(unused)) for target in targets]
            continue
        lone = [number for number in unused if [number] in lists and _may_be_a_target(number)]
        aimed = [number for number in lone if number.is_aimed_at]
        for number in aimed or lone:
            others = [other for other in unused if other is not number]
            readings.append(Reading(cards, number.value, _written(others)))
        if not aimed:
            readings.append(Reading(cards, None, _written(unused)))
    if not readings:
        raise HandError(Flaw.CARD_COUNT)
    return list(dict.fromkeys(readings))


def named_in(tokens: Sequence[Token], own: Rules, used: Cards) -> list[Reading]:
    """Read the cards and the target, if any, that the words around some arithmetic name.

    `used` is the cards that the arithmetic itself uses.
    """
    fewest = min(len(used) or SIZES[0], SIZES[0])
    targets, lists = _targets_and_lists(tokens, own)
    lists = [numbers for numbers in lists if not _is_left_over(numbers, own)]
    everything = [number for numbers in lists for number in numbers]
    hands: dict[Cards, NumberList] = {}
    if len(everything) == own.size or any(len(numbers) >= fewest for numbers in lists):
        hands = _likeliest_hands(lists, own, fewest=fewest)
    elif any(map(_is_run_together, lists)):
        hands = _likeliest_hands(lists, own, fewest=SIZES[0])
    if not hands and _may_name_other_cards(lists, used):
        raise UnclearCards(" ".join(number.token.text for number in everything))
    aims: list[int | None] = [*targets] or [None]
    return [
        Reading(cards, target, _written(unused))
        for cards, unused in (hands or {(): everything}).items()
        for target in aims
    ]


def wholes_in(tokens: Sequence[Token], own: Rules) -> list[bool]:
    """Say whether fractions are forbidden. Where the words leave that in doubt, give both."""
    kept = [token for token in counted(tokens) if token.roles != {Role.AND}]
    lists = _lists_in(kept)
    hands = {numbers[0].place for numbers in lists if len(numbers) > 1 or _is_run_together(numbers)}
    counts = {first.place for first, *others in lists if not others and first.value in SIZES}
    counts |= {place for place, token in enumerate(kept) if Role.COUNTER in token.roles}
    is_whole = own.whole
    has_negatives = any(token.is_special and token.text[0] == "-" for token in kept)
    may_mean_the_cards = False
    for place, token in enumerate(kept):
        if Role.INTEGERS not in token.roles:
            is_whole |= Role.WHOLE in token.roles
        elif place + 1 in hands or place - 1 in counts or has_negatives:
            continue  # as in "integers 3 3 8 8" or "four integers"
        elif place + 2 in hands and Role.PAUSE in kept[place + 1].roles:  # "integers: 3 3 8 8"
            may_mean_the_cards = True
        else:
            is_whole = True
    is_in_doubt = has(tokens, Role.FRACTIONS) if is_whole else may_mean_the_cards
    return [False, True] if is_in_doubt else [is_whole]


def _may_be_a_target(number: Number) -> bool:
    is_written_out = number.token.is_word and not number.is_aimed_at
    return number.token.value is not None and number.value <= MAX_TARGET and not is_written_out


def _may_name_other_cards(lists: list[NumberList], used: Cards) -> bool:
    """Whether the numbers may be a hand, like "all sevens" or `4.7.8.9` but not "my 2 sons"."""
    tokens = [number.token for numbers in lists for number in numbers if not number.is_only_a_word]
    cards = [token for token in tokens if token.value is None or token.value in RANKS]
    are_several = len(cards) > 1 or any(card.is_plural for card in cards)
    is_long = any(len(numbers) >= SIZES[0] for numbers in lists)
    return is_long or (are_several and any(card.value not in used for card in cards))


def _written(numbers: NumberList) -> tuple[str, ...]:
    return tuple(number.token.text for number in numbers if not number.is_only_a_word)


def _targets_and_lists(tokens: Sequence[Token], own: Rules) -> tuple[list[int], list[NumberList]]:
    lists = list(filterfalse(_is_prose, _lists_in(counted(compounded(tokens)))))
    if sum(map(len, lists)) > _MOST_NUMBERS:
        raise HandError(Flaw.CARD_COUNT)
    found = [number for numbers in lists for number in numbers if _is_target(number, numbers, own)]
    lone = [first for first, *others in lists if not others]
    found = [number for number in found if number in lone] or found  # one alone is the target
    found = found or [number for number in lone if number.is_aimed_at and number.value in _HIGH]
    if sum(map(len, lists)) == len(found):  # in "make 24 from 3388 with…", 3388 is the hand
        found = [number for number in found if not _is_run_together([number])]
    special = [number for number in lone if number.token.is_special]
    is_special = not found and any(Role.BEFORE_TARGET in number.before for number in special)
    if is_special or any(number.value > MAX_TARGET for number in found):
        raise HandError(Flaw.TARGET_RANGE)
    named = [  # "the 24 game" names no target
        number
        for number in found
        if number.value != STANDARD.target or Role.BEFORE_TARGET in number.before
    ]
    rest = [[number for number in numbers if number not in found] for numbers in lists]
    return sorted({number.value for number in named or found}), list(filter(None, rest))


def _lists_in(tokens: Sequence[Token]) -> list[NumberList]:
    """Group the numbers. A pause ends a list, but "target: 36" still marks the 36."""
    edge = frozenset({Role.OTHER})
    kept = [token for token in tokens if token.roles != {Role.AND}]
    roles = [edge, *(token.roles for token in kept), edge, edge]
    lists: list[NumberList] = []
    before = edge
    for place, token in enumerate(kept):
        if token.is_number:
            if Role.NUMBER not in roles[place]:
                lists.append([])
            is_aimed_at = _is_aimed_at(kept, place)
            # In the Persian for "5 and 2, the number 111", the word for "number" follows a card.
            names_the_next = lists[-1] and Role.NUMBER in roles[place + 3] and not token.is_word
            after = roles[place + 2] - {Role.COUNTED} if names_the_next else roles[place + 2]
            lists[-1].append(Number(place, token, before, after, is_aimed_at))
        before = before | token.roles if Role.PAUSE in token.roles else token.roles
    return [_without_a_count(numbers) for numbers in _rejoined(lists)]


def _is_aimed_at(tokens: list[Token], place: int) -> bool:
    """A low number with a word after it only counts something, as in "I need it for 2 kids"."""
    earlier = reversed(tokens[max(place - _REACH_OF_A_VERB, 0) : place])
    has_a_noun = place + 1 < len(tokens) and tokens[place + 1].text.isalpha()
    is_a_count = has_a_noun and tokens[place].value in RANKS
    words = takewhile(lambda token: not token.is_number, earlier)
    return has(words, Role.BEFORE_TARGET) and not is_a_count


def _rejoined(lists: list[NumberList]) -> list[NumberList]:
    """Make one list of cards that each have a pause after them, as in `3; 3; 8; 8`."""
    runs: list[list[NumberList]] = []
    for numbers in lists:
        if runs and Role.NUMBER in numbers[0].before and len(numbers) == len(runs[-1][-1]) == 1:
            runs[-1].append(numbers)
        else:
            runs.append([numbers])
    rejoined: list[NumberList] = []
    for run in runs:
        rejoined += [list(chain(*run))] if len(run) >= SIZES[0] else run
    return rejoined


def _without_a_count(numbers: NumberList) -> NumberList:
    """Drop a word that is no card from a list in digits: "1, 3 and 4 and the four operations"."""
    *others, last = numbers
    if len(others) == 1 and others[0].token.is_doubtful and last.value > RANKS[-1]:
        return [last]  # the "as" of "given as 637" is no ace
    is_count = last.is_aside and last.token.is_word and not any(n.token.is_word for n in others)
    return others if others and is_count else numbers


def _is_prose(numbers: NumberList) -> bool:
    """Whether the numbers are only prose, like the "a" of "a hint" or the 4 of "these 4 cards"."""
    first = numbers[0]
    is_aside = first.is_aside and Role.BEFORE_TARGET not in first.before
    if len(numbers) == 1 and (is_aside or Role.EXAMPLE in first.before):
        return not _is_run_together(numbers)
    is_target = len(numbers) == 1 and first.value > RANKS[-1]
    return len(numbers) < SIZES[0] and not is_target and all(n.token.is_doubtful for n in numbers)


def _is_left_over(numbers: NumberList, own: Rules) -> bool:
    """Whether the numbers are what a step leaves, as in "1+3=4 (left: 2 4 4)"."""
    is_short = len(numbers) < own.size and not _is_run_together(numbers)
    return Role.LEFT_OVER in numbers[0].before and is_short


def _is_target(number: Number, numbers: NumberList, own: Rules) -> bool:
    """A target is pointed out or is the usual one, and stands alone or is too high for a rank."""
    if number.token.value is None or number not in (numbers[0], numbers[-1]):
        return False
    is_usual = number.value in (own.target, STANDARD.target) and len(numbers) != own.size
    is_marked = Role.BEFORE_TARGET in number.before or Role.AFTER_TARGET in number.after
    return (is_marked or is_usual) and (len(numbers) == 1 or number.value > RANKS[-1])


def _likeliest_hands(
    lists: list[NumberList], own: Rules, *, fewest: int
) -> dict[Cards, NumberList]:
    """Find the hands that fit best, each with the numbers that it leaves unused."""
    long = [numbers for numbers in lists if len(numbers) >= SIZES[0] or _is_run_together(numbers)]
    everything = [number for numbers in lists for number in numbers]
    misfits: dict[Cards, tuple[tuple[int, ...], NumberList]] = {}
    for numbers in long if len(long) > 1 else [*long, everything]:
        for cards, used in _hands(numbers, is_only_reading=len(lists) == 1):
            is_a_label = len(numbers) == 1 and numbers[0].is_aside
            misfit = is_a_label, len(cards) != own.size, len(numbers) - len(used)
            if len(cards) >= fewest and (cards not in misfits or misfit < misfits[cards][0]):
                misfits[cards] = misfit, [number for number in everything if number not in used]
    best = min((misfit for misfit, _ in misfits.values()), default=None)
    return {cards: unused for cards, (misfit, unused) in misfits.items() if misfit == best}


def _is_run_together(numbers: NumberList) -> bool:
    """Whether the list is a hand with nothing between the cards, such as `3388` or `10jqk`."""
    first = numbers[0]
    is_one_card = first.token.value is not None and first.value <= MAX_CARD
    if len(numbers) > 1 or is_one_card or first.token.is_special:
        return False
    with suppress(HandError):
        return bool(read_cards(first.token.text))
    return False


def _hands(numbers: NumberList, *, is_only_reading: bool) -> Iterator[tuple[Cards, NumberList]]:
    """Yield each hand that the numbers may be, with those used. Doubtful ones are optional."""
    are_all_doubtful = all(number.token.is_doubtful for number in numbers)
    hands: dict[Cards, NumberList] = {(): []}
    for number in numbers:
        try:
            cards = _cards_of(number.token, is_alone=len(numbers) == 1)
        except HandError:
            if is_only_reading:
                raise
            return
        is_doubtful = number.token.is_doubtful and not are_all_doubtful
        is_optional = is_doubtful or (number.is_aside and len(numbers) <= MAX_CARDS)
        longer = {hand + cards: [*used, number] for hand, used in hands.items()}
        hands = (hands if is_optional else {}) | longer
        hands = {hand: used for hand, used in hands.items() if len(hand) <= MAX_CARDS}
    yield from hands.items()


def _cards_of(token: Token, *, is_alone: bool) -> Cards:
    if token.value is not None and token.value <= MAX_CARD:
        return (token.value,)
    if token.value is not None and not is_alone:
        raise HandError(Flaw.CARD_RANGE)
    if token.is_special:
        return read_cards(f"{token.text} 0")[0][:-1]  # one card alone is no hand
    return read_cards(token.text)[0]
