"""The files that people are sent: their names, and CSV that a spreadsheet opens as text."""

import csv
import re
from collections.abc import Iterable
from enum import Enum, auto
from io import StringIO
from unicodedata import normalize

from babel.numbers import get_decimal_symbol

from bot.text.language import Language

_FORMULA_OR_NUMBER = re.compile(r"\s*[-=+@].*|[\W_]*\d[\d\We]*", re.IGNORECASE | re.DOTALL)


class FileFate(Enum):
    """A fate says what became of a file that was sent to someone's private chat."""

    SENT = auto()
    BLOCKED = auto()
    """They have blocked the bot."""
    NOT_ALLOWED = auto()
    """They have never allowed the bot to write to them."""
    UNCONFIRMED = auto()
    """Telegram refused it for another reason, or gave no answer."""


def named(title: str, untitled: str, suffix: str) -> str:
    """Name a file after its title, without the characters that a file system objects to."""
    words = " ".join(re.sub(r"[^\w\u200c()-]", " ", title).split())
    return f"{words or f'make24-{untitled}'}.{suffix}"


def as_csv(_: Language, rows: Iterable[list[object]]) -> bytes:
    """Excel needs a byte order mark for UTF-8, and expects `;` where decimals have a comma."""
    text = StringIO()
    delimiter = ";" if get_decimal_symbol(_.locale) == "," else ","
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """Put `'` before what a spreadsheet would work out, even after a `;`, which may end a cell."""
    name = re.sub(r";(?=\s*[-=+@])", ";'", name)
    return f"'{name}" if _FORMULA_OR_NUMBER.fullmatch(normalize("NFKC", name)) else name
