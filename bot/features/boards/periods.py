"""The weeks and months that boards are kept for, and the words for them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import Self

from babel.dates import format_interval, format_skeleton

from bot.text.language import Language, folded, translatable
from bot.text.reading.dates import read_month
from bot.text.reading.words import means
from bot.text.refusals import misread


class Unit(StrEnum):
    WEEK = "week"
    MONTH = "month"


THIS = {Unit.WEEK: translatable("This week"), Unit.MONTH: translatable("This month")}
LAST = {Unit.WEEK: translatable("Last week"), Unit.MONTH: translatable("Last month")}
_ALL_TIME = translatable("All time")

# Translators: these are all the words that a player may type for one thing, with | between them.
_ALL = translatable("all|alltime|all-time|ever|overall")
_CURRENT = {Unit.WEEK: translatable("week|weekly"), Unit.MONTH: translatable("month|monthly")}
_PREVIOUS = {
    Unit.WEEK: translatable("previous week|lastweek"),
    Unit.MONTH: translatable("previous month|lastmonth"),
}

_NAME = re.compile(r"(2[0-9]{3})-(W?)([0-9]{2})")
_YEAR = re.compile(r"(?:\bde )?(2[0-9]{3})年?")
_ONE_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Period:
    """A period is a week from Monday, or a month. In place of one, `None` means all time."""

    unit: Unit
    first: date

    @classmethod
    def around(cls, day: date, unit: Unit) -> Self:
        is_week = unit is Unit.WEEK
        return cls(unit, day - timedelta(days=day.weekday()) if is_week else day.replace(day=1))

    @classmethod
    def named(cls, name: str) -> Self | None:
        if found := _NAME.fullmatch(name):
            year, is_week, number = int(found[1]), found[2], int(found[3])
            with suppress(ValueError):
                if is_week:
                    return cls(Unit.WEEK, date.fromisocalendar(year, number, 1))
                return cls(Unit.MONTH, date(year, number, 1))
        return None

    @property
    def name(self) -> str:
        """It is stored as `2026-W10` or `2026-03`."""
        return f"{self.first:%G-W%V}" if self.unit is Unit.WEEK else f"{self.first:%Y-%m}"

    @property
    def last(self) -> date:
        return self.following.first - _ONE_DAY

    @property
    def previous(self) -> Self:
        return self.around(self.first - _ONE_DAY, self.unit)

    @property
    def following(self) -> Self:
        days = 7 if self.unit is Unit.WEEK else 31
        return self.around(self.first + timedelta(days=days), self.unit)

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


def week_of(day: date) -> Period:
    return Period.around(day, Unit.WEEK)


def periods_around(day: date) -> list[Period]:
    return [Period.around(day, unit) for unit in Unit]


@lru_cache(maxsize=1024)
def dates_of(_: Language, period: Period) -> str:
    """The period is written as "Mar 2 – 8, 2026", or as "March 2026"."""
    if period.unit is Unit.MONTH:
        return format_skeleton("yMMMM", period.first, locale=_.locale)
    return format_interval(period.first, period.last, "yMMMd", locale=_.locale)


def word_for(period: Period | None) -> str:
    """What a button or a link carries, for `read_period` to read."""
    return period.name if period else "all"


def period_name(_: Language, period: Period | None, today: date) -> str:
    if period is None:
        return _(_ALL_TIME)
    if period.holds(today):
        return _(THIS[period.unit])
    return _(LAST[period.unit]) if period.following.holds(today) else dates_of(_, period)


def read_period(text: str, today: date, _: Language) -> Period | None:
    """A month with no year is the latest of that name. Any other word is refused."""
    if means(text, _ALL, _ALL_TIME):
        return None
    for current in periods_around(today):
        if means(text, _CURRENT[current.unit], THIS[current.unit]):
            return current
        if means(text, _PREVIOUS[current.unit], LAST[current.unit]):
            return current.previous
    if period := Period.named(text.upper()):
        return period
    if (month := read_month(_YEAR.sub("", folded(text)).strip(" .,"), _.code)) is None:
        raise misread(text)
    written = _YEAR.search(folded(text))
    year = int(written[1]) if written else today.year - (month > today.month)
    return Period(Unit.MONTH, date(year, month, 1))
