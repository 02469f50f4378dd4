"""The weeks, months, years and seasons that boards are kept for, and the words for them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum, auto
from functools import lru_cache
from math import inf
from typing import ClassVar, Self

from babel.dates import format_interval, format_skeleton

from bot.game.calendar import end_of_day, time_on
from bot.text.language import Language, folded, translatable
from bot.text.reading.dates import past_dates, read_month
from bot.text.reading.words import any_of, means, split_at
from bot.text.refusals import misread


class Unit(StrEnum):
    WEEK = auto()
    MONTH = auto()
    YEAR = auto()
    SEASON = auto()


THIS = {
    Unit.WEEK: translatable("This week"),
    Unit.MONTH: translatable("This month"),
    Unit.YEAR: translatable("This year"),
    Unit.SEASON: translatable("This season"),
}
LAST = {
    Unit.WEEK: translatable("Last week"),
    Unit.MONTH: translatable("Last month"),
    Unit.YEAR: translatable("Last year"),
    Unit.SEASON: translatable("Last season"),
}
_ALL_TIME = translatable("All time")
_FIRST_SEASON = translatable("First season")
_BAD_DATE = translatable("{word}: give one past date, as year-month-day.")
_NO_SEASON = translatable("{word}: there is no such season here.")

# Translators: these are all the words that a player may type for one thing, with | between them.
_ALL = translatable("all|alltime|all-time|ever|overall")
_CURRENT = {
    Unit.WEEK: translatable("week|weekly"),
    Unit.MONTH: translatable("month|monthly"),
    Unit.YEAR: translatable("year|yearly"),
    Unit.SEASON: translatable("season|current season"),
}
_PREVIOUS = {
    Unit.WEEK: translatable("previous week|lastweek"),
    Unit.MONTH: translatable("previous month|lastmonth"),
    Unit.YEAR: translatable("previous year|lastyear"),
    Unit.SEASON: translatable("previous season|lastseason"),
}
# Translators: words beside a date or a year that add nothing, with | between them.
_FILLERS = translatable("week of|the week of|year")

_NAME_FORMATS = {Unit.WEEK: "%G-W%V", Unit.MONTH: "%Y-%m", Unit.YEAR: "%Y"}
_MOST_DAYS = {Unit.WEEK: 7, Unit.MONTH: 31, Unit.YEAR: 366}
_NAME = re.compile(r"(2[0-9]{3})(?:-(W?)([0-9]{2}))?")
_YEAR = re.compile(r"(?:\bde )?(2[0-9]{3})年?")
_FIRST_YEAR = 2000
_ONE_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Period:
    """A period is a week from Monday, a month or a year."""

    unit: Unit
    first: date

    @classmethod
    def around(cls, day: date, unit: Unit) -> Self:
        if unit is Unit.WEEK:
            return cls(unit, day - timedelta(days=day.weekday()))
        return cls(unit, date(day.year, day.month if unit is Unit.MONTH else 1, 1))

    @classmethod
    def named(cls, name: str) -> Self | None:
        if found := _NAME.fullmatch(name):
            year, is_week, number = found.groups()
            with suppress(ValueError):
                if is_week:
                    return cls(Unit.WEEK, date.fromisocalendar(int(year), int(number), 1))
                return cls(
                    Unit.MONTH if number else Unit.YEAR, date(int(year), int(number or 1), 1)
                )
        return None

    @property
    def name(self) -> str:
        """It is stored as `2026-W10`, `2026-03` or `2026`."""
        return self.first.strftime(_NAME_FORMATS[self.unit])

    @property
    def last(self) -> date:
        return self.following.first - _ONE_DAY

    @property
    def previous(self) -> Self:
        return self.around(self.first - _ONE_DAY, self.unit)

    @property
    def following(self) -> Self:
        return self.around(self.first + timedelta(days=_MOST_DAYS[self.unit]), self.unit)

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last

    def is_over(self, today: date) -> bool:
        return self.last < today

    def times(self, zone: str) -> tuple[float, float]:
        return time_on(self.first, 0, zone), end_of_day(self.last, zone)


@dataclass(frozen=True, slots=True)
class Season:
    """A season runs until an admin begins the next. A group's first has no start."""

    unit: ClassVar = Unit.SEASON
    number: int = 1
    title: str | None = None
    first_day: date = date.min
    begun_at: float = 0
    ended_at: float | None = None

    @property
    def name(self) -> str:
        """Every group's open season has one name, so a score is added to it with no lookup."""
        return "season" if self.ended_at is None else f"season-{self.number}"

    def holds(self, day: date) -> bool:
        """Whether it is open and has all of that day. Its first day began in the season before."""
        return self.ended_at is None and self.first_day < day

    def is_over(self, today: date) -> bool:
        return self.ended_at is not None

    def times(self, zone: str) -> tuple[float, float]:
        return self.begun_at, self.ended_at or inf


Span = Period | Season
"""A board is for one of these. In place of one, `None` means all time."""


def week_of(day: date) -> Period:
    return Period.around(day, Unit.WEEK)


def periods_around(day: date) -> list[Period]:
    """These are the day's week and month, which close by themselves and have champions."""
    return [week_of(day), Period.around(day, Unit.MONTH)]


@lru_cache(maxsize=1024)
def dates_of(_: Language, span: Span | None) -> str:
    """Write a span as "Mar 2 – 8, 2026", "March 2026" or "2026", or by its title as plain text."""
    if span is None:
        return _(_ALL_TIME)
    if isinstance(span, Season):
        return span.title or (_(_FIRST_SEASON) if span.ended_at else _(THIS[span.unit]))
    if span.unit is Unit.WEEK:
        return format_interval(span.first, span.last, "yMMMd", locale=_.locale)
    return format_skeleton("y" if span.unit is Unit.YEAR else "yMMMM", span.first, locale=_.locale)


def word_for(span: Span | None) -> str:
    """What a button or a link carries, for `read_period` to read."""
    return span.name if span else "all"


def period_name(_: Language, span: Span | None, today: date) -> str:
    if isinstance(span, Period) and span.holds(today):
        return _(THIS[span.unit])
    if isinstance(span, Period) and span.following.holds(today):
        return _(LAST[span.unit])
    return dates_of(_, span)


def read_period(
    text: str, today: date, _: Language, seasons: Sequence[Season] = (Season(),)
) -> Span | None:
    """Read the words for a board, given a group's seasons in order. Any others are refused."""
    if means(text, _ALL, _ALL_TIME):
        return None
    for current in (Period.around(today, unit) for unit in _NAME_FORMATS):
        if means(text, _CURRENT[current.unit], THIS[current.unit]):
            return current
        if means(text, _PREVIOUS[current.unit], LAST[current.unit]):
            return current.previous
    if span := _on_calendar(text, today, _) or read_season(text, seasons):
        return span
    before, title = split_at(text, _CURRENT[Unit.SEASON])
    if title and not before and (season := read_season(title, seasons)):
        return season
    raise misread(text, _NO_SEASON) if title is not None else misread(text)


def read_season(text: str, seasons: Sequence[Season]) -> Season | None:
    """Find the latest season that the text names, by its title or as this one or the last."""
    if seasons and means(text, _CURRENT[Unit.SEASON], THIS[Unit.SEASON]):
        return seasons[-1]
    if seasons and means(text, _FIRST_SEASON):
        return seasons[0]
    if means(text, _PREVIOUS[Unit.SEASON], LAST[Unit.SEASON]) and len(seasons) > 1:
        return seasons[-2]
    named = {folded(season.title): season for season in seasons if season.title}
    named |= {season.name: season for season in seasons}
    return named.get(folded(text))


def _on_calendar(text: str, today: date, _: Language) -> Period | None:
    """A date stands for its week. With no year, it or a month is the latest of that name."""
    words = re.sub(any_of(_FILLERS), "", folded(text)).strip(" .,")
    written = _YEAR.search(words)
    rest = _YEAR.sub("", words, count=1).strip(" .,")
    if month := read_month(rest, _.code):
        year = int(written[1]) if written else today.year - (month > today.month)
        return Period(Unit.MONTH, date(year, month, 1))
    if days := past_dates(words, today):
        return week_of(only_past_date(days, text, today))
    return Period.named(written[1] if written and not rest else words.upper())


def only_past_date(days: set[date], written: str, today: date) -> date:
    """Refuse a date that has yet to come, or that can be read in two ways, as `4/5` can."""
    past = [day for day in days if day.year >= _FIRST_YEAR and day <= today]
    if len(past) != 1:
        raise misread(written, _BAD_DATE)
    return past[0]
