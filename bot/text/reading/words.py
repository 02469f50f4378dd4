"""Finding a catalogue's words in folded text."""

import re
from functools import cache

from bot.text.language import load_languages

LETTER = r"[^\W\d\u3400-\u9fff]"
"""A letter of an alphabet. Chinese has no spaces, so its words need not stand apart."""


@cache
def any_of(message: str) -> str:
    """A pattern for any whole word that may be typed for the message, in any language."""
    words = sorted(load_languages().words(message), key=len, reverse=True)
    return f"(?<!{LETTER})(?:{'|'.join(map(re.escape, words))})(?!{LETTER})"
