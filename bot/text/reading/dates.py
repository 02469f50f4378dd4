"""Reading weekdays, months, and dates to come or gone by, in any of the languages."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from bot.text.language import ENGLISH, folded, load_languages, translatable
from bot.text.reading.times import END_OF_DAY, GAP, TONIGHT, refuse_either_half, without_time
from bot.text.reading.words import LETTER, any_of, means, one_of
from bot.text.refusals import misread

WEEK = 7
# Translators: these are all the words that a player may type for one thing, with | between them.
_FILLERS = translatable("every|each|on|at|and|every day")
_THROUGH = translatable("through|thru|to")
_GROUPS = {translatable("weekdays|weekday"): range(5), translatable("weekends|weekend"): (5, 6)}

MOST_DAYS_AHEAD = 366
PASSED = translatable("{word}: that time has passed.")
_BAD_DATE = translatable(
    "{word}: give one date within the next year, as year-month-day or a day of the week."
)
_OTHER_WEEKDAY = translatable("{word}: that date falls on another day of the week.")
BAD_TIME = translatable("{word}: give one time of day, such as <code>14:00</code>.")

# Translators: these are all the words that a player may type for one thing, with | between them.
_TODAY = translatable("today")
_TOMORROW = translatable("tomorrow")
_YESTERDAY = translatable("yesterday")
_DAYS = translatable("days|day")
# Translators: the words before a weekday that make it the coming one, with | between them.
_THIS = translatable("this|this coming")
# Translators: the words that may stand before a date and add nothing, with | between them.
_ON = translatable("on|on the|the|in")

_AHEAD = 1
_BACK = -1
_MOST_WORDS = 10
_WORD = re.compile(r"[^\s,;，；。]+")
_ENDS_IN_A_RANGE = re.compile(r"\s\d\d?-\d\d?$")
"""After other words, `1-9` is a range of cards and no date."""
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?[日号號]?")
_MONTH_FIRST = re.compile(r"(\d\d?) ?月 ?(\d\d?) ?[日号號]?")
_EITHER_FIRST = re.compile(r"(\d\d?)[-/.](\d\d?)(?:[-/.](\d{4}))?")
_NAMED = re.compile(
    r"(?:(\d\d?)\D{0,2} )?(?:de |of )?(\D+?)\.?(?: (\d\d?)\D{0,2})?(?:,? (?:de )?(\d{4}))?"
)


class Moment(NamedTuple):
    day: date
    minute: int | None = None
    """Its time of day. With none, it is the end of the day."""


def without_weekdays(text: str, language: str) -> tuple[tuple[int, ...], str]:
    """Return the weekdays that a folded text names, and the rest of it. `mon-fri` is five."""
    days = set[int]()
    for words, meant in _GROUPS.items():
        text, count = re.subn(any_of(words), " ", text)
        days.update(meant if count else ())
    last_day = last_end = None
    for found in _weekday_pattern(language).finditer(text):
        day = _weekdays(language)[found["day"].replace(" ", "")]
        is_range = found["through"] and found.start() == last_end
        span = (day - last_day) % WEEK if is_range and last_day is not None else 0
        days |= {(day - back) % WEEK for back in range(span + 1)}
        last_day = day
        last_end = found.end()
    rest = re.sub(any_of(_FILLERS), " ", _weekday_pattern(language).sub(" ", text))
    return tuple(sorted(days)) if len(days) < WEEK else (), rest.strip(" ,、،/&")


def _split_weekday(text: str) -> tuple[int | None, str]:
    """Return the weekday that the text starts with, and the rest of it."""
    found = _weekday_pattern(ENGLISH).match(text)
    if found is None:
        return None, text
    return _weekdays(ENGLISH)[found["day"].replace(" ", "")], text[found.end() :].strip(" ,")


@cache
def _weekdays(language: str) -> dict[str, int]:
    """Map names of weekdays to numbers. Where languages share a name, the given one has it."""
    names: dict[str, int] = {}
    for _ in (*load_languages().values(), load_languages()[language]):
        for width in ("abbreviated", "wide"):
            for day, written in _.locale.days["format"][width].items():
                name = folded(written).rstrip(".").removesuffix("-feira").replace(" ", "")
                # Its last vowel may change, as in "в пятницу" and "по пятницам".
                names |= dict.fromkeys((name, re.sub("(?<=...)[ае]$", "", name)), day)
    return names


@cache
def _weekday_pattern(language: str) -> re.Pattern[str]:
    # Persian's are often typed as two words.
    names = re.sub(r"(?<=\w)شنبه", " ?شنبه", one_of(_weekdays(language)))
    through = rf" ?(?:[-–~]|{any_of(_THROUGH)}) ?"
    ending = rf"(?:s?-feiras?|s|[ауяы]м?|rs)?\.?(?!{LETTER})"
    not_minutes = r"(?!(?<=\d)min|(?<=\d )min)"  # "Min" is also Sunday, in Indonesian
    return re.compile(
        rf"(?P<through>{through})?每?(?<!{LETTER}){not_minutes}(?P<day>{names}){ending}"
    )


def split_moment(text: str, now: datetime) -> tuple[Moment, str]:
    """Return the date, the time or both that a line starts with, and the rest of the line."""
    words = list(_WORD.finditer(text))[:_MOST_WORDS]
    for last in reversed(words):
        written = folded(text[words[0].start() : last.end()]).rstrip(".")
        rest = text[last.end() :]
        moment = _moment(written, now)
        if moment is None and not rest.strip():
            moment = _day_of_month(written, now)
        if moment:
            if unread := re.match(r"\W*(\d+(?::\d|\.\d\d\b)\S*)", folded(rest)):
                raise misread(unread[1], BAD_TIME)
            return moment, rest
    raise misread(text.strip(), _BAD_DATE)


def without_date(text: str, today: date) -> tuple[date | None, str]:
    """Return the one date that a folded text names, and the rest. A weekday alone is no date."""
    words = list(_WORD.finditer(text))
    found: dict[tuple[int, int], set[date]] = {}
    for index, first in enumerate(words):
        for last in words[index : index + _MOST_WORDS]:
            written = text[first.start() : last.end()]
            if not _ENDS_IN_A_RANGE.search(text[: last.end()]) and (days := _dates(written, today)):
                found[first.start(), last.end()] = days
    if not found:
        return None, text
    start, end = max(found, key=lambda span: span[1] - span[0])
    if any(other_start < start or other_end > end for other_start, other_end in found):
        raise misread(text[min(found)[0] : max(found)[1]], _BAD_DATE)
    return _only(found[start, end], text[start:end], today), text[:start] + GAP + text[end:]


def _moment(written: str, now: datetime) -> Moment | None:
    if _ENDS_IN_A_RANGE.search(written):
        return None
    today = now.date()
    minute, rest = (None, written) if _dates(written, today) else without_time(written)
    rest = rest.strip(" ,")
    is_ahead_today = minute is not None and minute > now.hour * 60 + now.minute
    earliest = today if is_ahead_today else today + timedelta(days=1)
    if not rest:
        days = {earliest} if minute is not None else set()
    else:
        weekday, more = _split_weekday(_without_lead(rest, _ON))
        days = _dates(rest, today) if weekday is None or more else {_next(weekday, earliest)}
    if not days:
        return None
    day = _only(days, written, today)
    if minute is not None:
        refuse_either_half(written)
        if day < earliest:
            raise misread(written, PASSED)
    return Moment(day, None if minute == END_OF_DAY else minute)


def _day_of_month(written: str, now: datetime) -> Moment | None:
    """Read the 13 of "Friday 13" as the date, if one of the next four Fridays has it."""
    weekday, number = _split_weekday(_without_lead(written, _ON))
    if weekday is None or not (found := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)?", number)):
        return None
    days = (_next(weekday, now.date()) + timedelta(weeks=weeks) for weeks in range(4))
    return next((Moment(day) for day in days if day.day == int(found[1])), None)


def _only(days: set[date], written: str, today: date) -> date:
    possible = {day for day in days if 0 <= (day - today).days <= MOST_DAYS_AHEAD}
    if len(possible) != 1:
        raise misread(written, _BAD_DATE)
    return possible.pop()


def _dates(text: str, today: date) -> set[date]:
    """Find the dates that the text may mean (`4/5` has two). A weekday before one must fit it."""
    if days := _dates_without_weekday(text, today):
        return days
    text = _without_lead(text, _ON)
    unled = _without_lead(text, _THIS)
    weekday, rest = _split_weekday(unled)
    if weekday is None:
        return _dates_without_weekday(text, today)
    if not rest:
        return {_next(weekday, today)} if unled != text else set()
    days = _dates_without_weekday(_without_lead(rest, _ON), today)
    if days and all(day.weekday() != weekday for day in days):
        raise misread(text, _OTHER_WEEKDAY)
    return {day for day in days if day.weekday() == weekday}


def _dates_without_weekday(text: str, today: date) -> set[date]:
    if means(text, _TODAY, TONIGHT):
        return {today}
    if means(text, _TOMORROW):
        return {today + timedelta(days=1)}
    if (found := re.fullmatch(r"(\d{1,4}) ?(\D+)", text)) and means(found[2], _DAYS):
        return {today + timedelta(days=int(found[1]))}
    return _written_dates(text, today, _AHEAD)


def past_dates(text: str, today: date) -> set[date]:
    """Find the dates that a folded text may mean. With no year, each is the latest such day."""
    if means(text, _TODAY):
        return {today}
    if means(text, _YESTERDAY):
        return {today - timedelta(days=1)}
    text = _without_lead(text, _ON)
    weekday, rest = _split_weekday(text)
    if weekday is not None and not rest:
        return {_next(weekday, today - timedelta(days=WEEK - 1))}
    after_weekday = {day for day in _written_dates(rest, today, _BACK) if day.weekday() == weekday}
    return _written_dates(text, today, _BACK) or after_weekday


def _written_dates(text: str, today: date, direction: int) -> set[date]:
    def dated(year: str | None, month: str | int, day: str) -> set[date]:
        """Return the date if the calendar has it. With no year, it is the nearest that way."""
        for candidate in [int(year)] if year else [today.year, today.year + direction]:
            with suppress(ValueError):
                found = date(candidate, int(month), int(day))
                if year or (found - today).days * direction >= 0:
                    return {found}
        return set()

    if found := _YEAR_FIRST.fullmatch(text):
        return dated(*found.groups())
    if found := _MONTH_FIRST.fullmatch(text):
        return dated(None, *found.groups())
    if found := _EITHER_FIRST.fullmatch(text):
        first, second, year = found.groups()
        return dated(year, first, second) | dated(year, second, first)
    found = _NAMED.fullmatch(text)
    if found and (month := read_month(found[2])) and bool(found[1]) != bool(found[3]):
        return dated(found[4], month, found[1] or found[3])
    return set()


def _next(weekday: int, earliest: date) -> date:
    return earliest + timedelta(days=(weekday - earliest.weekday()) % WEEK)


def _without_lead(text: str, words: str) -> str:
    return re.sub(f"^{any_of(words)} ?", "", text)


def read_month(name: str, language: str = ENGLISH) -> int | None:
    """Return the number of the month that a folded name stands for, in any language."""
    return _months(language).get(name)


@cache
def _months(language: str) -> dict[str, int]:
    """Map names of months to numbers. A shared name is the given language's, or the earliest's."""
    return {
        folded(name).rstrip("."): number
        for code in (*reversed(load_languages()), language)
        for width in ("abbreviated", "wide")
        for context in ("format", "stand-alone")
        for number, name in load_languages()[code].locale.months[context][width].items()
    }
