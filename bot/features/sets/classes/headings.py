"""The words in a class list that are no pupil's name, in every language."""

import re
from enum import Enum, auto
from functools import cache

from bot.text.language import folded, load_languages, translatable

# Translators: words of the headings over pupils' names, with | between them. A heading may be
# made of several, as "student last name" is.
_NAME = translatable("name|names|full name|pupil|pupils|student|students|learner|child")
_GIVEN = translatable("first|given name|given names|forename|forenames")
_MIDDLE = translatable("middle name|middle names")
_FAMILY = translatable("last|family name|surname")
_JOINING = translatable("of|the|and|s|legal|list")
# Translators: the headings of a class list's other columns.
_OTHER = translatable(
    "id|username|login|email|email address|gender|sex|date of birth|age|role|notes|score"
    "|class|group|section|grade|year|form|school|teacher|date|total"
)
# Translators: the rows that Canvas, Moodle and Google Classroom put among the pupils.
_NO_PUPIL = translatable(
    "date|points|points possible|test student|average|class average|overall average|total"
)
# Translators: what a column of pupils' genders holds.
_GENDER = translatable("m|f|male|female|boy|girl")


class Heading(Enum):
    NAME = auto()
    """It is over whole names or, beside a column of family names, over given names."""
    GIVEN = auto()
    MIDDLE = auto()
    FAMILY = auto()
    OTHER = auto()


def read_heading(cell: str) -> Heading | None:
    """A heading over names has only known words, so "Parent's name" is none."""
    bare = _bare(cell)
    words = _any_word_of_a_heading().findall(bare)
    if "".join(words) != bare or _words(_JOINING).issuperset(words):
        return Heading.OTHER if bare in _words(_OTHER) else None
    parts = {Heading.GIVEN: _GIVEN, Heading.MIDDLE: _MIDDLE, Heading.FAMILY: _FAMILY}
    named = [part for part, message in parts.items() if _words(message).intersection(words)]
    return named[0] if len(named) == 1 else Heading.NAME


def is_caption(text: str) -> bool:
    """Whether it is a heading, or a line such as "Class 5B" or "Points Possible"."""
    label, *details = re.split(r"[\d:：]", text)
    return _bare(label) in _words(_OTHER if details else _NO_PUPIL) or is_over_names(text)


def is_over_names(cell: str) -> bool:
    return read_heading(cell) not in (None, Heading.OTHER)


def is_gender(cell: str) -> bool:
    return _bare(cell) in _words(_GENDER)


def _bare(text: str) -> str:
    """`First name`, `firstname` and `FIRST_NAME` are one heading."""
    return re.sub(r"[\W_]", "", folded(text))


@cache
def _words(*messages: str) -> frozenset[str]:
    known = load_languages().words
    return frozenset(_bare(word) for message in messages for word in known(message))


@cache
def _any_word_of_a_heading() -> re.Pattern[str]:
    words = _words(_NAME, _GIVEN, _MIDDLE, _FAMILY, _JOINING)
    return re.compile("|".join(sorted(words, key=len, reverse=True)))
