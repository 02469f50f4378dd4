"""Splitting a sentence, in any of the languages, into numbers and the words that bear on them."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cache
from itertools import product, takewhile
from operator import attrgetter
from typing import NamedTuple

from bot.game.hand import SIZES
from bot.text.language import ENGLISH, folded, load_languages, translatable
from bot.text.reading.rules import AFTER_SIZE, BEFORE_TARGET, FRACTIONS, WHOLE
from bot.text.reading.words import LETTER, SIGNS, one_of, synonyms
from solver import MAX_CARDS

EDGE = rf"(?:(?<!{LETTER})|(?!{LETTER}))"
"""It matches anywhere but between two letters."""

# Translators: the words for 0 to 19, with commas between numbers and | between synonyms.
_UNITS = translatable(
    "zero|nought,one,two|deuce,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,"
    "fourteen,fifteen,sixteen,seventeen,eighteen,nineteen"
)
# Translators: likewise for 20, 24, 30, 40 and so on to 100.
_TENS = translatable(
    "twenty,twentyfour,thirty,forty,fifty,sixty,seventy,eighty,ninety,hundred|one hundred|a hundred"
)
# Translators: likewise for the cards that count 1, 11, 12 and 13.
_FACES = translatable("ace|a,jack|j,queen|q,king|k")
# Translators: the cards 1 to 10 in the plural, where adding "s" does not make that.
_PLURAL_UNITS = translatable("ones,twos,threes,fours,fives,sixes,sevens,eights,nines,tens")
# Translators: likewise for the cards that count 1, 11, 12 and 13.
_PLURAL_FACES = translatable("aces,jacks,queens,kings")
# Translators: these are all the words that a player may type for one thing, with | between them.
AND = translatable("and|an")
HINT = translatable("hint|hints|clue|nudge|where to start")
NO_FRACTIONS = translatable(
    "fractions not allowed|fractions are not allowed|not use fractions|avoid fractions"
)
# Translators: words before a number that make it negative.
NEGATIVE = translatable("negative|minus")
_VALUES = {
    _PLURAL_UNITS: range(1, 11),
    _PLURAL_FACES: (1, 11, 12, 13),
    _UNITS: range(20),
    _TENS: (20, 24, *range(30, 101, 10)),
    _FACES: (1, 11, 12, 13),
}


class Role(Enum):
    NUMBER = auto()
    AND = auto()
    BEFORE_TARGET = auto()
    AFTER_TARGET = auto()
    COUNTED = auto()
    LABEL = auto()
    LEFT_OVER = auto()
    EXAMPLE = auto()
    MOVING_ON = auto()
    INTEGERS = auto()
    PAUSE = auto()
    COUNTER = auto()
    PAIR = auto()
    HINT = auto()
    WHOLE = auto()
    FRACTIONS = auto()
    NEGATIVE = auto()
    SIGN = auto()
    OTHER = auto()


_NUMBER = frozenset({Role.NUMBER})
# Translators: these are all the words that a player may type for one thing, with | between them.
_WORDS = {
    AND: Role.AND,
    BEFORE_TARGET: Role.BEFORE_TARGET,
    translatable("get|reach|makes|making|into|equal|equals|total of|target is|target of"): (
        Role.BEFORE_TARGET
    ),
    # Translators: words that follow the target, as in "36 from 2 3 5 7".
    translatable("from|with|using|out of"): Role.AFTER_TARGET,
    # Translators: what stands between how many and which card, as in "two copies of 8".
    translatable("copies of|of the"): Role.COUNTER,
    translatable("a pair of|pair of"): Role.PAIR,
    translatable(
        "gives|give|yields|yield|goal|goal is|obtain|result|total|need|want|produce|hit|form|"
        "arrive at|end up with|come to|aim|got|land on|value is|value of"
    ): Role.BEFORE_TARGET,
    AFTER_SIZE: Role.COUNTED,
    # Translators: what a number may count, as in "the four operations". Such a number is no card.
    translatable(
        "numbers|digits|values|operations|operators|signs|basic|arithmetic|steps|ways|tries|"
        "seconds|minutes|hours|years|the integers|these integers|following integers|"
        "positive integers|are integers|days"
    ): Role.COUNTED,
    # Translators: words before a number that only names something, as in "question 5".
    translatable(
        "step|question|problem|puzzle|exercise|level|round|page|grade|year|idx|index|id"
    ): Role.LABEL,
    # Translators: words before the numbers that remain after a step.
    translatable("left|leaves|leaving|remaining"): Role.LEFT_OVER,
    translatable("example|e.g|for instance|such as"): Role.EXAMPLE,
    # Translators: words that turn from one hand to the next.
    translatable("now|next|what about|how about"): Role.MOVING_ON,
    # Translators: these may describe the cards, as in "the integers 3 3 8 8", or forbid fractions.
    translatable("integers|whole numbers"): Role.INTEGERS,
    # Translators: everyday phrases with a word in them that would otherwise be a rule or a number.
    translatable("the whole|a whole|my whole|this one|that one|which one"): Role.OTHER,
    HINT: Role.HINT,
    WHOLE: Role.WHOLE,
    NO_FRACTIONS: Role.WHOLE,
    NEGATIVE: Role.NEGATIVE,
    FRACTIONS: Role.FRACTIONS,
    **{SIGNS[sign]: Role.SIGN for sign in "+-*/"},
}


class Token(NamedTuple):
    roles: frozenset[Role]
    """Everything that the word may mean, which can differ from one language to the next."""
    text: str
    value: int | None = None
    """The number's value. A special card has none, nor do cards run together, like `10jqk`."""
    is_plural: bool = False
    is_doubtful: bool = False
    """Whether it may be an ordinary word, like "a", "one", or "once" (11 in Spanish)."""

    @property
    def is_number(self) -> bool:
        return Role.NUMBER in self.roles

    @property
    def is_word(self) -> bool:
        return not (self.text[0].isdigit() or self.is_special)

    @property
    def is_special(self) -> bool:
        """Whether it is a negative number, a fraction or a decimal."""
        return self.is_number and bool(re.search("[-./]", self.text)) and self.value is None


def tokens_in(text: str, code: str = ENGLISH) -> list[Token]:
    """Split a text whose writer speaks that language. Spaces, and most commas, give no token."""
    tokens: list[Token] = []
    numbers = number_words()
    for found in _pattern().finditer(folded(text.replace("\n", " ; ").replace("−", "-"))):
        word = found["digits"] or found["word"]
        is_plural = bool(found["plural"])
        follows_a_word = tokens and tokens[-1].text.isalpha() and not tokens[-1].is_number
        if found["digits"]:
            tokens.append(Token(_NUMBER, word, int(word) if word.isdecimal() else None, is_plural))
        elif word in numbers:
            is_plural |= word in number_words((_PLURAL_UNITS, _PLURAL_FACES))
            is_doubtful = word not in _sure_words(code)
            tokens.append(Token(_NUMBER, word, numbers[word], is_plural, is_doubtful))
        elif word:
            tokens.append(Token(_roles()[word], word))
        elif found[0] in ",=" and follows_a_word:  # in "idx = 5", the word says what 5 is
            tokens.append(Token(frozenset({Role.PAUSE}), found[0]))
        elif found[0] != ",":
            tokens.append(Token(frozenset({Role[found.lastgroup or "OTHER"]}), found[0]))
    return _signed(tokens)


def has(tokens: Iterable[Token], role: Role) -> bool:
    return any(role in token.roles for token in tokens)


def has_numbers(text: str) -> bool:
    """Whether the text has digits, or enough number words for a hand."""
    numbers = [token for token in tokens_in(text) if token.is_number]
    return len(numbers) >= SIZES[0] or not all(token.is_word for token in numbers)


def card_count(text: str) -> int:
    """Estimate how many cards the text names."""
    numbers = [token for token in tokens_in(text) if token.is_number]
    return sum(4 if re.fullmatch(r"[\dajqk]{4,}", token.text) else 1 for token in numbers)


@cache
def face_words() -> dict[str, int]:
    """Map the letters and names of A, J, Q and K to their values, but for the Spanish "as"."""
    names = number_words((_FACES, _PLURAL_FACES))
    return {word: value for word, value in names.items() if word != "as"}


def _signed(tokens: Iterable[Token]) -> list[Token]:
    """Make one number of "negative 6". In "eight minus three", the word is a sign."""
    joined: list[Token] = []
    for token in tokens:
        if token.value and joined and Role.NEGATIVE in joined[-1].roles:
            follows_a_number = len(joined) > 1 and joined[-2].is_number and joined[-2].is_word
            if not (follows_a_number and Role.SIGN in joined[-1].roles):
                joined[-1] = Token(_NUMBER, f"-{token.value}", is_plural=token.is_plural)
                continue
        joined.append(token)
    return joined


def compounded(tokens: Sequence[Token]) -> list[Token]:
    """Make one number of "thirty six", or of "treinta y seis"."""
    joined: list[Token] = []
    for token in tokens:
        at = len(joined) - 1 - bool(joined and Role.AND in joined[-1].roles)
        tens = joined[at].value if at >= 0 and joined[at].is_word else None
        is_unit = token.is_word and token.value in range(1, 10)
        if tens and tens > 10 and tens % 10 == 0 and is_unit and token.value:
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
        if (token.value or token.is_special) and count and count <= MAX_CARDS and is_counted:
            written[at:] = [token._replace(is_doubtful=False, is_plural=True)] * count
        else:
            written.append(token)
    return written


def _follows_its_count(tokens: Sequence[Token], place: int) -> bool:
    """Whether this is the 3 of "dos 3 y dos 8", in a list where words and digits take turns."""
    numbers = [*takewhile(attrgetter("is_number"), reversed(tokens[:place]))][::-1]
    numbers += takewhile(attrgetter("is_number"), tokens[place:])
    counts, cards = numbers[::2], numbers[1::2]
    take_turns = all(count.is_word for count in counts) and not any(card.is_word for card in cards)
    is_card = not tokens[place].is_word and len(counts) == len(cards)
    return take_turns and is_card and tokens[place - 1].value != 1


@cache
def number_words(
    messages: tuple[str, ...] = tuple(_VALUES), codes: tuple[str, ...] = ()
) -> dict[str, int]:
    """Map the words in these messages to their values, in these languages or else in all."""
    languages = load_languages()
    return {
        folded(word): value
        for code, message in product(codes or languages, messages)
        for words, value in zip(languages[code](message).split(","), _VALUES[message], strict=True)
        for word in words.split("|")
    }


@cache
def _sure_words(code: str) -> set[str]:
    """Find the number words of this language and of English that can hardly mean anything else."""
    own = (code, ENGLISH)
    all_but_one = [word for word, value in number_words(codes=own).items() if value != 1]
    words = [*all_but_one, *number_words((_FACES,), own)]
    return {word for word in words if not re.fullmatch(LETTER, word)}


@cache
def _roles() -> dict[str, frozenset[Role]]:
    roles: dict[str, frozenset[Role]] = {}
    for message, role in _WORDS.items():
        for word in synonyms(message):
            roles[word] = roles.get(word, frozenset()) | {role}
    return roles


@cache
def _pattern() -> re.Pattern[str]:
    special = rf"(?<!{LETTER}|[\d./)-])(?:-\d++(?:[./]\d++)?|\d++/\d++)(?![-/]\d)"
    return re.compile(
        r"\d++(?:st|nd|rd|th|\^[oa]|-[ия])\b|"  # an ordinal is no card
        r"\b(?:(?:ja){2,}+j?|k{3,}+)\b|"  # nor is laughter, in Spanish or Portuguese
        rf"(?:(?P<digits>{special}|\d++\.\d++|(?=[ajqk]{{0,6}}\d|[ajqk]{{4}})[\dajqk]++(?!{LETTER})|\d++)"
        rf"|(?P<word>{one_of({*number_words(), *_roles()})}))(?P<plural>['’]?e?s(?!{LETTER}))?"
        rf"{EDGE}|(?P<BEFORE_TARGET>[-=]+>|[=→])|(?P<PAUSE>[:;.。؛()\[\]{{}}]| [-–—] )"
        rf"|(?P<LABEL>#)|\d++|{LETTER}++(?:['’]{LETTER}++)?|[\u3400-\u9fff?!,]"
    )
