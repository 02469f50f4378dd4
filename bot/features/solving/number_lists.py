"""The numbers in a sentence, in lists. Those with only commas or "and" between them are a list."""

from collections.abc import Sequence
from itertools import chain, takewhile
from operator import attrgetter
from typing import NamedTuple

from bot.features.solving.vocabulary import Role, Token
from bot.game.hand import SIZES
from solver import MAX_CARDS

_TEN = 10
_COUNTING = {Role.COUNTED, Role.COUNTER, Role.INTEGERS}


class Number(NamedTuple):
    place: int
    token: Token
    before: frozenset[Role]
    after: frozenset[Role]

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

    @property
    def is_marked(self) -> bool:
        """Whether a word beside it points it out as the target."""
        return Role.BEFORE_TARGET in self.before or Role.AFTER_TARGET in self.after


NumberList = list[Number]


def compounded(tokens: Sequence[Token]) -> list[Token]:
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


def counted(tokens: Sequence[Token]) -> list[Token]:
    """Write out "two 8s", "两个8" or "a pair of 8s" as 8 and 8."""
    written: list[Token] = []
    for place, token in enumerate(tokens):
        has_counter = bool(written) and Role.COUNTER in written[-1].roles
        at = len(written) - 1 - has_counter
        count = written[at].value if at >= 0 and not written[at].is_plural else None
        is_counted = token.is_plural or has_counter or _follows_its_count(tokens, place)
        if at >= 0 and Role.PAIR in written[at].roles:
            count, is_counted = 2, True
        if token.value and count and count <= MAX_CARDS and is_counted:
            written[at:] = [token._replace(is_doubtful=False, is_plural=True)] * count
        else:
            written.append(token)
    return written


def _follows_its_count(tokens: Sequence[Token], place: int) -> bool:
    """Whether it is the 3 of "dos 3 y dos 8", in a list where words and digits take turns."""
    numbers = [*takewhile(attrgetter("is_number"), reversed(tokens[:place]))][::-1]
    numbers += takewhile(attrgetter("is_number"), tokens[place:])
    counts, cards = numbers[::2], numbers[1::2]
    take_turns = all(count.is_word for count in counts) and not any(card.is_word for card in cards)
    is_card = not tokens[place].is_word and len(counts) == len(cards)
    return take_turns and is_card and tokens[place - 1].value != 1


def lists_in(tokens: Sequence[Token]) -> list[NumberList]:
    """A pause ends a list, but the word before it still bears on the next: "target: 36"."""
    edge = frozenset({Role.OTHER})
    kept = [token for token in tokens if token.roles != {Role.AND}]
    roles = [edge, *(token.roles for token in kept), edge]
    lists: list[NumberList] = []
    before = edge
    for place, token in enumerate(kept):
        if token.is_number:
            if Role.NUMBER not in roles[place]:
                lists.append([])
            lists[-1].append(Number(place, token, before, roles[place + 2]))
        before = before | token.roles if Role.PAUSE in token.roles else token.roles
    return [_without_a_count(numbers) for numbers in _rejoined(lists)]


def _rejoined(lists: list[NumberList]) -> list[NumberList]:
    """Where there is a pause after every card, as in `3; 3; 8; 8`, they are still one list."""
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
    """In "1, 3 and 4 and the four operations", the change from digits to words ends the list."""
    *others, last = numbers
    is_count = last.is_aside and last.token.is_word and not any(n.token.is_word for n in others)
    return others if others and is_count else numbers
