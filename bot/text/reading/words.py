"""Finding the words that players type, in any of the languages."""

import re
from functools import cache

from bot.game.moves import CLAIM
from bot.play.refusals import Cause, Refused
from bot.text.language import folded, load_languages, translatable
from bot.text.markup import clean_line
from bot.text.refusals import misread
from solver import MAX_LENGTH

LETTER = r"[^\W\d\u3400-\u9fff]"
"""A letter of an alphabet. Chinese has no spaces, so its words need not stand apart."""

# Translators: these are all the words that a player may type for one thing, with | between them.
SIGNS = {
    "+": translatable("plus"),
    "-": translatable("minus"),
    "*": translatable("times|multiplied by"),
    "/": translatable("divided by|over"),
    "=": translatable("equals"),
}
# Translators: words after a number that raise it to a power, which the game does not allow.
_POWER = translatable("squared|cubed|to the power of")
_NO_SOLUTION = translatable("none|no solution|no solutions")
_LONGEST_WORDS = 40


@cache
def any_of(message: str) -> str:
    """A pattern for any whole word that may be typed for the message, in any language."""
    words = sorted(load_languages().words(message), key=len, reverse=True)
    return f"(?<!{LETTER})(?:{'|'.join(map(re.escape, words))})(?!{LETTER})"


def as_move(text: str) -> str:
    """A sign's word counts only between numbers or brackets, so that prose stays prose."""
    if len(text) > MAX_LENGTH:  # no reader takes it
        return text
    if "?" not in folded(text[:_LONGEST_WORDS]).replace("؟", "?") and is_word(text, _NO_SOLUTION):
        return CLAIM
    for sign, pattern in _sign_words().items():
        text = pattern.sub(sign, text)
    return text


def refuse_long(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise Refused(
            "That's too long: at most {length} characters", Cause.MISREAD, length=MAX_LENGTH
        )


def is_word(text: str, message: str) -> bool:
    """Whether it is one of this translatable message's words, with nothing else but punctuation."""
    bare = re.sub(r"^\W+|\W+$", "", folded(text)) if len(text) <= _LONGEST_WORDS else ""
    return bare in load_languages().words(message)


@cache
def _sign_words() -> dict[str, re.Pattern[str]]:
    after_value, before_value = r"(?<=[\d)）]) ?", r" ?(?=[\d(（])"
    patterns = {sign: after_value + _any_of(words) + before_value for sign, words in SIGNS.items()}
    patterns["^2 "] = rf"{after_value}{_any_of(_POWER)}\b"
    return {sign: re.compile(pattern, re.IGNORECASE) for sign, pattern in patterns.items()}


def _any_of(message: str) -> str:
    """A pattern for any of the words, with accents or without."""
    written = {word for _ in load_languages().values() for word in _(message).split("|")}
    words = sorted(written | load_languages().words(message), key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, words))})"


_LONG_TITLE = translatable("{word}: a title has at most 60 characters.")
LONGEST_TITLE = 60


def read_title(text: str) -> str:
    title = clean_line(text)
    if len(title) > LONGEST_TITLE:
        raise misread(title, _LONG_TITLE)
    return title
