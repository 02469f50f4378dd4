"""Reading times of day in folded text. A time is a count of minutes since midnight."""

import re
from functools import cache

from bot.text.language import translatable
from bot.text.reading.words import LETTER, any_of, means
from bot.text.refusals import misread

END_OF_DAY = 24 * 60
"""Midnight at the end of a day, as in "Friday at midnight" or `24:00`."""
GAP = " , "
"""This stands where something was taken out, so that its neighbours are not read as one."""

# Translators: these are all the words that a player may type for one thing, with | between them.
_AT = translatable("at")
_OCLOCK = translatable("o'clock|oclock|h|hrs")
_MORNING = translatable("am|a.m.|a.m|in the morning|morning")
_AFTERNOON = translatable("in the afternoon|afternoon")
_EVENING = translatable("in the evening|evening|at night|night")
TONIGHT = translatable("tonight|this evening")
_PM = translatable("pm|p.m.|p.m")
_HALF_PAST = translatable("thirty")
_NOON = translatable("noon|midday")
_MIDNIGHT = translatable("midnight")
_EITHER_HALF = translatable(
    "{word}: before noon, or after? Use the 24-hour clock, as in <code>07:00</code> or"
    " <code>19:00</code>."
)

_IN_EITHER_HALF = "[1-7一二两兩三四五六七]"
_CHINESE_HOURS = {"十一": 11, "十二": 12, "两": 2, "兩": 2} | {
    numeral: hour for hour, numeral in enumerate("一二三四五六七八九十", 1)
}
_HOURS_BY_PART = {
    _MORNING: {12: 0, **{hour: hour for hour in range(12)}},
    _PM: {12: 12, **{hour: hour + 12 for hour in range(1, 12)}},
    _AFTERNOON: {10: 10, 11: 11, 12: 12, **{hour: hour + 12 for hour in range(1, 10)}},
    _EVENING: {hour: hour + 12 for hour in range(5, 13)},
}


def without_time(text: str) -> tuple[int | None, str]:
    """Return the time that the text names, and the rest of it. A bare number is no time."""
    found = _likeliest(text)
    minute = _minute(found, text) if found else None
    if found is None or minute is None:
        return None, text
    return minute, text[: found.start()] + GAP + text[found.end() :]


def read_bare_time(number: str, text: str) -> int | None:
    """Read a number such as `21` or `2100` as a time, for a text that has no other."""
    found = _pattern().fullmatch(number)
    return _minute(found, text) if found else None


def refuse_either_half(text: str, bare: str = "") -> None:
    """Refuse an hour like "at 7", by which people mean the evening as often as the morning."""
    found = _likeliest(text) or _pattern().fullmatch(bare)
    if found and re.fullmatch(_IN_EITHER_HALF, found["hour"] or "") and not _parts(found, text):
        raise misread(found[0].strip(), _EITHER_HALF)


def _likeliest(text: str) -> re.Match[str] | None:
    """Find the text's time. `13.03` may be a date, so any plainer or later time beats it."""
    marks = ("at", "named", "before", "mark", "half", "oclock", "after")
    times = [found for found in _pattern().finditer(text) if any(found.group(*marks))]
    return max(times, key=lambda found: (found["mark"] != ".", found.start()), default=None)


def _parts(found: re.Match[str], text: str) -> list[str]:
    """List the parts of the day that the words around a time name."""
    typed = [word for word in found.group("before", "after") if word]
    parts = [part for part in _HOURS_BY_PART for word in typed if means(word, part)]
    return [*parts, _EVENING] if re.search(any_of(TONIGHT), text) else parts


def _minute(found: re.Match[str], text: str) -> int | None:
    if found["named"]:
        return 12 * 60 if means(found["named"], _NOON) else END_OF_DAY
    written = _CHINESE_HOURS.get(found["hour"]) or int(found["hour"])
    minute = 30 if found["half"] else int(found["minute"] or 0)
    meant = {_HOURS_BY_PART[part].get(written) for part in _parts(found, text) if written <= 12}
    hour, *others = meant or {written}
    if hour is None or others or minute >= 60 or hour * 60 + minute > END_OF_DAY:
        return None
    return hour * 60 + minute


@cache
def _pattern() -> re.Pattern[str]:
    part = "|".join(map(any_of, _HOURS_BY_PART))
    hour = rf"(?<![\d/.:=-])(?P<hour>\d\d?|(?:{'|'.join(_CHINESE_HOURS)})(?=[点點]))"
    clock = (
        rf"(?:(?P<before>{part}) ?)?(?:{any_of(_AT)} ?)?{hour}"
        rf"(?:(?P<mark>[:.h点點时時])?(?P<minute>\d\d)分?| ?(?P<half>{any_of(_HALF_PAST)}))?"
        rf"(?![/.:-]?\d)(?: ?(?P<oclock>{any_of(_OCLOCK)}))?(?: ?(?P<after>{part}))?(?!{LETTER})"
    )
    named = f"{any_of(_NOON)}|{any_of(_MIDNIGHT)}"
    return re.compile(rf"(?:(?P<at>{any_of(_AT)}) ?)?(?:{clock}|(?P<named>{named}))")
