"""Days of the week, as people type them. Monday is 0, and the text is folded."""

import re
from functools import cache

from bot.text.language import ENGLISH, folded, load_languages, translatable
from bot.text.reading.words import LETTER, any_of

WEEK = 7
# Translators: these are all the words that a player may type for one thing, with | between them.
_FILLERS = translatable("every|each|on|at|and|every day")
_THROUGH = translatable("through|thru|to")
_GROUPS = {translatable("weekdays|weekday"): range(5), translatable("weekends|weekend"): (5, 6)}


def without_weekdays(text: str, language: str) -> tuple[tuple[int, ...], str]:
    """The days that it names, and the rest of it. `mon-fri` is five days."""
    days = set[int]()
    for words, meant in _GROUPS.items():
        text, count = re.subn(any_of(words), " ", text)
        days.update(meant if count else ())
    last_day = last_end = None
    for found in _pattern(language).finditer(text):
        day = _day_in(found, language)
        is_range = found["through"] and found.start() == last_end
        span = (day - last_day) % WEEK if is_range and last_day is not None else 0
        days |= {(day - back) % WEEK for back in range(span + 1)}
        last_day = day
        last_end = found.end()
    rest = re.sub(any_of(_FILLERS), " ", _pattern(language).sub(" ", text))
    return tuple(sorted(days)) if len(days) < WEEK else (), rest.strip(" ,、،/&")


def split_weekday(text: str) -> tuple[int | None, str]:
    """The day that it starts with, and the rest of it."""
    found = _pattern(ENGLISH).match(text)
    if found is None:
        return None, text
    return _day_in(found, ENGLISH), text[found.end() :].strip(" ,")


def _day_in(found: re.Match[str], language: str) -> int:
    return _names(language)[found["day"].replace(" ", "")]


@cache
def _names(language: str) -> dict[str, int]:
    """Where two languages share a word, the given one has it."""
    names: dict[str, int] = {}
    for _ in (*load_languages().values(), load_languages()[language]):
        for width in ("abbreviated", "wide"):
            for day, written in _.locale.days["format"][width].items():
                name = folded(written).rstrip(".").removesuffix("-feira").replace(" ", "")
                # Its last vowel may change, as in "в пятницу" and "по пятницам".
                names |= dict.fromkeys((name, re.sub("(?<=...)[ае]$", "", name)), day)
    return names


@cache
def _pattern(language: str) -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(_names(language), key=len, reverse=True)))
    names = re.sub(r"(?<=\w)شنبه", " ?شنبه", names)  # Persian's are often typed as two words
    through = rf" ?(?:[-–~]|{any_of(_THROUGH)}) ?"
    ending = rf"(?:s?-feiras?|s|[ауяы]м?|rs)?\.?(?!{LETTER})"
    not_minutes = r"(?!(?<=\d)min|(?<=\d )min)"  # "Min" is also Sunday, in Indonesian
    return re.compile(
        rf"(?P<through>{through})?每?(?<!{LETTER}){not_minutes}(?P<day>{names}){ending}"
    )
