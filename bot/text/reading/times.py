"""Times of day, as people type them. Each is a count of minutes, in text that is folded."""

import re
from functools import cache

from bot.text.language import load_languages, translatable
from bot.text.reading.words import LETTER, any_of

END_OF_DAY = 24 * 60
"""Midnight at the end of a day, as in "Friday at midnight" or `24:00`."""
GAP = " , "
"""It stands where something was taken out, so that its neighbours are not read as one."""

# Translators: these are all the words that a player may type for one thing, with | between them.
_AT = translatable("at")
_OCLOCK = translatable("o'clock|oclock|h|hrs")
_MORNING = translatable("am|a.m.|a.m|in the morning|morning")
_AFTERNOON = translatable("in the afternoon|afternoon")
_EVENING = translatable("in the evening|evening|at night|night")
TONIGHT = translatable("tonight|this evening")
_PM = translatable("pm|p.m.|p.m")
_NOON = translatable("noon|midday")
_MIDNIGHT = translatable("midnight")

_HOURS_BY_PART = {
    _MORNING: {12: 0, **{hour: hour for hour in range(12)}},
    _PM: {12: 12, **{hour: hour + 12 for hour in range(1, 12)}},
    _AFTERNOON: {10: 10, 11: 11, 12: 12, **{hour: hour + 12 for hour in range(1, 10)}},
    _EVENING: {hour: hour + 12 for hour in range(5, 13)},
}


def without_time(text: str) -> tuple[int | None, str]:
    """The time that the text names, and the rest of it. A bare number is no time."""
    times = [found for found in _pattern().finditer(text) if _is_marked(found)]
    # `13.03` may be a date, so it is the time only if there is no plainer or later one.
    best = max(times, key=lambda found: (found["mark"] != ".", found.start()), default=None)
    if best is None:
        return None, text
    rest = text[: best.start()] + GAP + text[best.end() :]
    minute = _minute(best, is_tonight=bool(re.search(any_of(TONIGHT), rest)))
    return minute, text if minute is None else rest


def read_bare_time(text: str, *, is_tonight: bool = False) -> int | None:
    """The time that a number such as `21` or `2100` is, where it can be nothing else."""
    found = _pattern().fullmatch(text)
    return _minute(found, is_tonight=is_tonight) if found else None


def _is_marked(found: re.Match[str]) -> bool:
    return any(found[name] for name in ("at", "named", "before", "mark", "half", "oclock", "after"))


def _minute(found: re.Match[str], *, is_tonight: bool) -> int | None:
    languages = load_languages()
    if found["named"]:
        return 12 * 60 if languages.means(found["named"], _NOON) else END_OF_DAY
    hour: int | None = int(found["hour"])
    minute = 30 if found["half"] else int(found["minute"] or 0)
    typed = found["after"] or found["before"] or ""
    part = next((part for part in _HOURS_BY_PART if languages.means(typed, part)), None)
    if (part or is_tonight) and hour is not None and hour <= 12:
        hour = _HOURS_BY_PART[part or _EVENING].get(hour)
    if hour is None or minute >= 60 or hour * 60 + minute > END_OF_DAY:
        return None
    return hour * 60 + minute


@cache
def _pattern() -> re.Pattern[str]:
    part = "|".join(map(any_of, _HOURS_BY_PART))
    clock = (
        rf"(?:(?P<before>{part}) ?)?(?:{any_of(_AT)} ?)?(?<![\d/.:=-])(?P<hour>\d\d?)"
        r"(?:(?P<mark>[:.h点點时時])?(?P<minute>\d\d)分?|(?P<half>[点點]半))?(?![/.:-]?\d)"
        rf"(?: ?(?P<oclock>{any_of(_OCLOCK)}))?(?: ?(?P<after>{part}))?(?!{LETTER})"
    )
    named = f"{any_of(_NOON)}|{any_of(_MIDNIGHT)}"
    return re.compile(rf"(?:(?P<at>{any_of(_AT)}) ?)?(?:{clock}|(?P<named>{named}))")
