"""A closing date, as people write one."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from babel.dates import get_day_names, get_month_names

from bot.features.sets.handset import MOST_DAYS_OPEN
from bot.text.language import folded, load_languages, translatable
from bot.text.refusals import misread

_TODAY = translatable("today|tonight")
_TOMORROW = translatable("tomorrow")
_DAYS = translatable("days|day")
_BAD_DATE = translatable(
    "{word}: give a closing date within the next year, as year-month-day or a day of the week."
)
_MOST_WORDS = 4
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?[日号]?")
_MONTH_FIRST = re.compile(r"(\d\d?) ?月 ?(\d\d?) ?[日号]?")
_EITHER_FIRST = re.compile(r"(\d\d?)[-/.](\d\d?)(?:[-/.](\d{4}))?")
_NAMED = re.compile(r"(?:(\d\d?)\D{0,2} )?(?:de |of )?(\D+?)\.?(?: (\d\d?)\D{0,2})?(?:,? (\d{4}))?")


def split_date(text: str, today: date) -> tuple[date, str]:
    """The date that a line starts with, and the rest of the line."""
    words = list(re.finditer(r"[^\s,;，；。]+", text))[:_MOST_WORDS]
    for last in reversed(words):
        written = folded(text[words[0].start() : last.end()]).rstrip(".")
        if days := _readings(written, today):
            possible = {day for day in days if 0 <= (day - today).days <= MOST_DAYS_OPEN}
            if len(possible) != 1:
                raise misread(written, _BAD_DATE)
            return possible.pop(), text[last.end() :]
    raise misread(text.strip(), _BAD_DATE)


def _readings(text: str, today: date) -> set[date]:
    """The dates that the text may mean: `4/5` may mean two."""
    languages, (weekdays, months) = load_languages(), _names()
    if languages.means(text, _TODAY) or languages.means(text, _TOMORROW):
        return {today + timedelta(days=languages.means(text, _TOMORROW))}
    if text in weekdays:
        return {today + timedelta(days=(weekdays[text] - today.weekday() - 1) % 7 + 1)}
    if (found := re.fullmatch(r"(\d{1,4}) ?(\D+)", text)) and languages.means(found[2], _DAYS):
        return {today + timedelta(days=int(found[1]))}
    if found := _YEAR_FIRST.fullmatch(text):
        return _dated(today, *found.groups())
    if found := _MONTH_FIRST.fullmatch(text):
        return _dated(today, None, *found.groups())
    if found := _EITHER_FIRST.fullmatch(text):
        first, second, year = found.groups()
        return _dated(today, year, first, second) | _dated(today, year, second, first)
    if (
        (found := _NAMED.fullmatch(text))
        and found[2] in months
        and bool(found[1]) != bool(found[3])
    ):
        return _dated(today, found[4], months[found[2]], found[1] or found[3])
    return set()


def _dated(today: date, year: str | None, month: str | int, day: str) -> set[date]:
    """The date, if the calendar has it. With no year, it is the next such day."""
    for each in [int(year)] if year else [today.year, today.year + 1]:
        with suppress(ValueError):
            if (found := date(each, int(month), int(day))) >= today or year:
                return {found}
    return set()


@cache
def _names() -> tuple[dict[str, int], dict[str, int]]:
    """The names of weekdays and of months in every language. The earlier language wins."""
    weekdays, months = (
        {
            folded(name).rstrip("."): number
            for code in reversed(load_languages())
            for width in ("abbreviated", "wide")
            for context in ("format", "stand-alone")
            for number, name in names(width, context, code).items()
        }
        for names in (get_day_names, get_month_names)
    )
    return weekdays, months
