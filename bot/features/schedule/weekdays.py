"""Days of the week, as people type them."""

import re
from functools import cache

from bot.text.language import folded, load_languages, translatable

_WEEK = 7
# Translators: these are all the words that a player may type for one thing, with | between them.
_FILLERS = translatable("every|each|on|at|and|every day")
_LETTER = r"[^\W\d\u3400-\u9fff]"  # Chinese has no spaces, so its words need not stand apart


def without_weekdays(text: str, language: str) -> tuple[tuple[int, ...], str]:
    """The days that it names, with Monday as 0, and the rest of it. `mon-fri` is five days."""
    days, last, names = set[int](), None, _names(language)
    for found in _pattern(language).finditer(text := folded(text)):
        day = names[found["day"]]
        span = (day - last) % _WEEK if found["dash"] and last is not None else 0
        days |= {(day - back) % _WEEK for back in range(span + 1)}
        last = day
    rest = _fillers().sub(" ", _pattern(language).sub(" ", text))
    return tuple(sorted(days)) if len(days) < _WEEK else (), rest.strip(" ,、،/&")


@cache
def _names(language: str) -> dict[str, int]:
    """Where two languages share a word, the chat's own has it."""
    names: dict[str, int] = {}
    for _ in (*load_languages().values(), load_languages()[language]):
        for width in ("abbreviated", "wide"):
            for day, written in _.locale.days["format"][width].items():
                name = folded(written).rstrip(".").removesuffix("-feira")
                # Its last vowel may change, as in "в пятницу" and "по пятницам".
                names |= dict.fromkeys((name, re.sub("(?<=...)[ае]$", "", name)), day)
    return names


@cache
def _pattern(language: str) -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(_names(language), key=len, reverse=True)))
    ending = rf"(?:s?-feiras?|s|[ауя]м?|rs)?\.?(?!{_LETTER})"
    return re.compile(rf"(?P<dash> ?[-–~至到] ?)?(?<!{_LETTER})(?P<day>{names}){ending}")


@cache
def _fillers() -> re.Pattern[str]:
    words = sorted(load_languages().words(_FILLERS), key=len, reverse=True)
    return re.compile(rf"(?<!{_LETTER})(?:{'|'.join(map(re.escape, words))})(?!{_LETTER}|\.m)")
