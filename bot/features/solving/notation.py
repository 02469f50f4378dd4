"""How a question writes its cards: with signs or fractions, between blanks, or at other values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from bot.features.solving.vocabulary import AND, NEGATIVE, card_count, face_words, number_words
from bot.game.hand import STANDARD, natural_cards
from bot.play.refusals import Refused
from bot.text.language import folded, translatable
from bot.text.markup import quoted
from bot.text.reading.words import IDEOGRAPH, LETTER, any_of, one_of, synonyms
from solver import Card, Flaw, HandError, read_cards

# Translators: these are all the words that a player may type for one thing, with | between them.
FACE_CARDS = translatable("face cards|face card|court cards|picture cards|faces|pictures")
# Translators: words between a card and its value, as in "kings are worth 10".
_WORTH = translatable(
    "is|are|as|be|count|counts|counting|counted|worth|equal|equals|all|each|stand for|for"
)
# Translators: what an exercise calls the marks that are to be replaced by signs.
_ASTERISKS = translatable("asterisks|stars")
_UNKNOWN_CARD = translatable(
    "I have no card such as {card}. A card is a number like 7, −6, 1/2 or 0.5, or A, J, Q or K."
)

# These patterns are left for `re` to compile, since at import that would slow every start.
_MINUS = "-−－–—﹣"
_NUMBER = rf"(?:\d*[¼-¾⅐-⅞]|\d++(?:[./／⁄٫．]\d++)?|(?<!{LETTER})[ajqkAJQK](?!{LETTER}))"
# The marks around a number may make it a card that the solver does not have, such as `√2`.
_CARD = (
    rf"(?:[{_MINUS}]?[(（|]|[+＋])?[{_MINUS}+＋]?√?"
    rf"(?:{_NUMBER}|π|(?<!{LETTER})[xX](?!{LETTER}| ?[\d(]))[)）|]?"
    r"(?:[²³%％٪π]|\^\d++|!(?=[ ,，、]++\d))?"
)
_UNKNOWN_MARKS = rf"[√²³%％٪πxX^!]|\|.*\||[)）].|^\W[(（][{_MINUS}]"
_SIGNS = rf"{_MINUS}+＋*×÷/^"
_NOT_AFTER_ARITHMETIC = rf"(?<![{_SIGNS}=\d.)])(?<![+*×÷/^=] )(?<!\d[ ,])"
_NOT_BEFORE_ARITHMETIC = rf"(?![{_SIGNS}\d(]|[x:][\d(]|\.\d| [{_SIGNS}x] ?[\d(])"
_SURE_BLANK = r"(?:[_＿○◯〇⭕□☐⬜◻口◇△●]\ufe0f?)+|[(（\[【]\s*[)）\]】]"
_BLANK = rf"{_SURE_BLANK}|[?？…]+|\.{{3}}"
_GIVEN_SIGN = rf"(?<=[\d)])(?:\s*[+＋*×÷]\s*|\s+[{_MINUS}/]\s+|[{_MINUS}])"
_GAP = rf"\s*(?:{_BLANK})\s*|{_GIVEN_SIGN}"
_EXERCISE = rf"{_CARD}(?:(?:{_GAP}){_CARD}){{2,}}"
_ALREADY_GIVEN = rf"{_GIVEN_SIGN}|[(（]{_NUMBER}\s*(?:{_BLANK})"
_TEMPLATE = rf"(?:{_SURE_BLANK})(?:[ ()]*[{_SIGNS}][ ()]*(?:{_SURE_BLANK}))+"
_NEGATIVE_FACE = re.compile(rf"(?<=[{_MINUS}])(?<![\w)].)[ajqk]\b", re.IGNORECASE | re.ASCII)
_NUMERAL = "[一二三四五六七八九十]"
_FOUR_CHINESE_CARDS = rf"(?<![\d、]|{_NUMERAL}){_NUMERAL}{{4}}(?![\d、]|{_NUMERAL})"
_CHINESE_NUMBER = rf"(\d+|{_NUMERAL}+)"
_CHINESE_FRACTION = f"{_CHINESE_NUMBER}分之{_CHINESE_NUMBER}"
_MIXED_NUMBER = r"(?<![\d/.])(\d+) (\d+)/(\d+)(?! \d)"
_HIGHEST_WORTH = 15
FACES_AS_TEN: dict[Card, int] = dict.fromkeys((11, 12, 13), 10)


class UnknownCard(Refused):
    def __init__(self, card: str) -> None:
        super().__init__(_UNKNOWN_CARD, card=quoted(card))


@dataclass(frozen=True, slots=True)
class Notation:
    text: str
    """The question, with its cards written plainly, and nothing on what faces are worth."""
    has_blanks: bool = False
    given: tuple[str, ...] = ()
    """Each exercise with blanks in which some signs or brackets are already in place."""
    worth: dict[Card, int] = field(default_factory=dict)
    """What the faces count, by their usual values."""

    def with_faces_counted(self, arithmetic: str) -> str:
        def counted(face: re.Match[str]) -> str:
            return str(self.worth.get(face_words()[face[0].lower()], face[0]))

        return re.sub(rf"(?<!{LETTER})[ajqkAJQK](?!{LETTER})", counted, arithmetic)


def read_notation(text: str) -> Notation:
    """Raises `UnknownCard`."""
    text, worth = _without_worth(text)
    text = re.sub(_CHINESE_FRACTION, _with_a_slash, text)
    text = re.sub(_FOUR_CHINESE_CARDS, lambda cards: "、".join(cards[0]), text)
    if re.search(_word(_ASTERISKS), folded(text)):
        text = re.sub(r"(?<=\d) ?\* ?(?=\d)", " _ ", text)
    exercises = [run for run in re.findall(_EXERCISE, text) if _has_blanks(run)]
    given = [run for run in exercises if re.search(_ALREADY_GIVEN, run)]
    for run in exercises:
        text = text.replace(run, re.sub(_GAP, ", ", run))
    given += re.findall(_TEMPLATE, text)
    text = _NEGATIVE_FACE.sub(_face_as_a_number, re.sub(_TEMPLATE, ";", text))
    return Notation(_lists().sub(_written_plainly, text), bool(exercises), tuple(given), worth)


def unusual_faces(worth: dict[Card, int]) -> tuple[str, ...]:
    """Write each value that some faces have in place of their own, as `J Q K = 10`."""
    faces: dict[int, list[str]] = {}
    for letter in "AJQK":
        usual = face_words()[letter.lower()]
        if worth.get(usual, usual) != usual:
            faces.setdefault(worth[usual], []).append(letter)
    return tuple(f"{' '.join(letters)} = {value}" for value, letters in faces.items())


def with_signs_hidden(text: str) -> str:
    """Put a 1 for each card like `-6` or `1/2` in a list, lest it pass for arithmetic.

    The text is a `Notation`'s, and keeps its length.
    """

    def hidden(found: re.Match[str]) -> str:
        special = r"(?:^|(?<=, ))(?:-\d+|-?\d+[./]\d+)(?=, |$)"
        return re.sub(special, lambda card: "1".ljust(len(card[0])), found[0])

    return _lists().sub(hidden, text)


def _face_as_a_number(face: re.Match[str]) -> str:
    return str(face_words()[face[0].lower()])


def _has_blanks(run: str) -> bool:
    """Beside a sign, a question mark is only a question mark."""
    return bool(re.search(_SURE_BLANK, run) or not re.search(_GIVEN_SIGN, run))


def _with_a_slash(fraction: re.Match[str]) -> str:
    """Chinese names the denominator first."""
    bottom, top = (
        part if part.isdecimal() else number_words().get(part) for part in fraction.groups()
    )
    return f"{top}/{bottom}" if top and bottom else fraction[0]


def _written_plainly(found: re.Match[str]) -> str:
    """Rewrite a list of cards only if it has a special one, since it may be no hand at all."""
    if re.fullmatch(r"\d+( -\d+)+", found[0]):  # it may as well be a subtraction
        return found[0]
    written = re.findall(_CARD, found[0])
    for card in written:
        if re.search(_UNKNOWN_MARKS, card):
            raise UnknownCard(card)
    # Where commas part the cards, `1 1/2` is one of them, unless the hand needs both.
    plain = re.sub(f"{_word(NEGATIVE)} ?", "-", re.sub(_word(AND), ", ", found[0]))
    if not re.search(r"\d \d", re.sub(_MIXED_NUMBER, "0", plain)) and len(written) > STANDARD.size:
        plain = re.sub(_MIXED_NUMBER, _as_one_fraction, plain)
    try:
        cards, _ = read_cards(plain)
    except HandError as error:
        if error.flaw is Flaw.SPECIAL_CARD:
            raise UnknownCard(max(written, key=len)) from None
        return found[0]
    if natural_cards(cards):  # as capitals, these letters are surely cards
        return re.sub("[JQK]", _face_as_a_number, found[0])
    return f" {', '.join(map(str, cards))}"


def _as_one_fraction(mixed: re.Match[str]) -> str:
    whole, top, bottom = map(int, mixed.groups())
    return f"{whole * bottom + top}/{bottom}"


def _without_worth(text: str) -> tuple[str, dict[Card, int]]:
    """Take out the likes of "face cards count 10", unless no hand is left, as in `4 5 Q K = 10`."""
    worth: dict[Card, int] = {}

    def noted(found: re.Match[str]) -> str:
        faces = folded(re.sub(_word(AND), " ", found["faces"] or "jqk"))
        named = re.findall(one_of(face_words()), faces)
        if value := found["value"]:
            number = int(value) if value.isdecimal() else 10
            if number > _HIGHEST_WORTH:
                return found[0]
            worth.update((face_words()[face], number) for face in named)
        return " ; "

    rest = _worth_pattern().sub(noted, text)
    return (rest, worth) if rest == text or card_count(rest) >= STANDARD.size else (text, {})


@cache
def _lists() -> re.Pattern[str]:
    card = f"(?:{_word(NEGATIVE)} ?)?{_CARD}"
    between = rf"(?: [/|] |[\s,，、;；،]++(?:{_word(AND)} ?)?|{_word(AND)} ?)"
    cards = rf"{card}(?:{between}{card}){{2,}}"
    return re.compile(f"{_NOT_AFTER_ARITHMETIC}{cards}{_NOT_BEFORE_ARITHMETIC}")


def _word(message: str) -> str:
    """Make a pattern for its synonyms. A Chinese one may touch a letter, as in `JQK算10`."""
    chinese = [word for word in synonyms(message) if re.match(IDEOGRAPH, word)]
    return f"(?:{one_of(chinese)}|{any_of(message)})"


def _listed_faces() -> Iterator[str]:
    """Faces are listed in rising or in falling order, which tells them from the hand before."""
    gap = rf"[ ,，、/=&]*(?:{one_of(synonyms(AND))} ?)?"
    names = [
        one_of(word for word, value in face_words().items() if value == face and word not in "ajqk")
        for face in (1, 11, 12, 13)
    ]
    for faces in (names, names[::-1], "ajqk", "kqja"):
        for place, first in enumerate(faces):
            yield f"(?i:{first})" + "".join(f"(?:{gap}(?i:{face}))?" for face in faces[place + 1 :])


@cache
def _worth_pattern() -> re.Pattern[str]:
    listed = rf"(?<!{LETTER})(?:{'|'.join(_listed_faces())})(?!{LETTER})"
    links = rf"(?: *(?:[=＝]|[—–] |{_word(_WORTH)})){{1,4}} *"
    any_words = r"(?:\W{0,3}[^\W\d]++){0,6}?\W{0,3}"
    ten = one_of(word for word, number in number_words().items() if number == 10)
    usual = r"(?:1\D{1,3})?11\D{1,3}12\D{1,5}13(?:\D{1,3}1)?"
    value = rf"(?:{usual}|(?P<value>\d++|(?i:{ten})))(?!\d)"
    subject = rf"(?:{_word(FACE_CARDS)}{any_words}|(?P<faces>{listed}){links})"
    return re.compile(subject + value)
