"""Finding the words that players type, in any of the languages.

A `message` here is a translatable text that lists synonyms with `|` between them.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

from bot.game.hand import CLAIM
from bot.play.refusals import Cause, Refused
from bot.text.language import folded, load_languages, translatable
from bot.text.markup import clean_line
from bot.text.refusals import misread
from solver import MAX_LENGTH

IDEOGRAPH = r"[\u3400-\u9fff]"
QUOTED = re.compile(r"""["“”„«「『《]([^"“”«»「」『』《》]+)["“”»」』》]""")
LETTER = r"[^\W\d\u3400-\u9fff]"
"""A letter of an alphabet. Chinese has no spaces, so its words need not stand apart."""
LONGEST_TITLE = 60

# Translators: these are all the words that a player may type for one thing, with | between them.
SIGNS = {
    "+": translatable("plus"),
    "-": translatable("minus"),
    "*": translatable("times|multiplied by"),
    "/": translatable("divided by|over"),
    "=": translatable("equals"),
}
# Translators: words after a number that raise it to a power.
_POWERS = {
    "^2 ": translatable("squared"),
    "^3 ": translatable("cubed"),
    "^": translatable("to the power of"),
}
_NO_SOLUTION = translatable("none|no solution|no solutions")
_LONG_TITLE = translatable("{word}: a title has at most 60 characters.")
_LONGEST_WORDS = 40
_WORD = re.compile(r"[^\W\d_]+")

_Option = TypeVar("_Option", bound=str)


@cache
def synonyms(message: str) -> frozenset[str]:
    """Return everything that may be typed for the message, folded."""
    return frozenset(map(folded, translations(message)))


def means(typed: str, *messages: str) -> bool:
    """Whether the whole text is a synonym in one of the messages."""
    word = folded(typed)
    return any(word in synonyms(message) for message in messages)


def is_word(text: str, message: str) -> bool:
    """Whether the text is one of the message's synonyms, with at most punctuation around it."""
    bare = re.sub(r"^\W+|\W+$", "", folded(text)) if len(text) <= _LONGEST_WORDS else ""
    return bare in synonyms(message)


def is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？", "؟"))


def meaning_of(typed: str, names: Mapping[_Option, str]) -> _Option | None:
    """Find the option that was typed, either as it is stored or by its translatable name."""
    for option, name in names.items():
        if folded(typed) == option or means(typed, name):
            return option
    return None


def one_of(words: Iterable[str]) -> str:
    """Make a pattern that matches the longest of these words that it can."""
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, longest_first))})"


@cache
def any_of(message: str) -> str:
    """Make a pattern for any of the message's synonyms as a whole word, folded or as typed."""
    return f"(?<!{LETTER}){_spellings(message)}(?!{LETTER})"


def _spellings(message: str) -> str:
    return f"(?i:{one_of(synonyms(message) | translations(message))})"


def split_at(line: str, message: str, *, last: bool = False) -> tuple[str, str | None]:
    """Return what was typed before and after the first synonym, or the line and `None`."""
    known = synonyms(message)
    for start in sorted((word.start() for word in _WORD.finditer(line)), reverse=last):
        for length in sorted(set(map(len, known)), reverse=True):
            typed, after = line[start : start + length], line[start + length :]
            if folded(typed) in known and (re.match(IDEOGRAPH, typed) or not _WORD.match(after)):
                return line[:start], after.lstrip(" :：")
    return line, None


def as_move(text: str) -> str:
    """Turn "no solution" into a claim, and words such as "plus" between numbers into signs."""
    if len(text) > MAX_LENGTH:  # every reader refuses it anyway
        return text
    opening = folded(text[:_LONGEST_WORDS])
    if not _WORD.search(opening + text):  # so bare arithmetic needs no catalogue
        return text
    if "?" not in opening.replace("؟", "?") and is_word(text, _NO_SOLUTION):
        return CLAIM
    for sign, pattern in _sign_words().items():
        text = pattern.sub(sign, text)
    return text


def refuse_long(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise Refused(
            "That's too long: at most {length} characters", Cause.MISREAD, length=MAX_LENGTH
        )


def read_title(text: str) -> str:
    title = clean_line(text)
    if len(title) > LONGEST_TITLE:
        raise misread(title, _LONG_TITLE)
    return title


def unquoted(text: str) -> str:
    """Drop the quotation marks around the whole of a text."""
    found = QUOTED.fullmatch(text)
    return found[1] if found else text


def translations(message: str) -> set[str]:
    return {word for _ in load_languages().values() for word in _(message).split("|")}


@cache
def _sign_words() -> dict[str, re.Pattern[str]]:
    """Values set these words apart. `any_of` would too, but `LETTER` is slow to compile."""
    after_value = r"(?<=[\d)）]) ?"
    before_value = r" ?(?=[\d(（])"
    patterns = {sign: _spellings(words) + before_value for sign, words in SIGNS.items()}
    patterns[" -"] = patterns.pop("-")  # in "3 4 minus 6 10", it may be a card's sign
    patterns |= {sign: rf"{_spellings(words)}\b" for sign, words in _POWERS.items()}
    return {sign: re.compile(after_value + pattern) for sign, pattern in patterns.items()}
