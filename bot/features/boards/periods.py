"""The weeks and months that boards are kept for, and the words for them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from functools import cache, lru_cache
from typing import Self

from babel.dates import format_interval, format_skeleton

from bot.text.language import Language, folded, load_languages, translatable
from bot.text.refusals import misread

_NAME = re.compile(r"(2[0-9]{3})-(W?)([0-9]{2})")
_ONE_DAY = timedelta(days=1)

ALL_TIME = translatable("All time")

# Translators: these are all the words that a player may type for one thing, with | between them.
_ALL = translatable("all|alltime|all-time|ever|overall")
_YEAR = re.compile(r"(?:\bde )?(2[0-9]{3})年?")


class Unit(StrEnum):
    WEEK = "week"
    MONTH = "month"


@dataclass(frozen=True, slots=True)
class Period:
    """A week from Monday, or a month. Where one may be `None`, that stands for all time."""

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


def periods_around(day: date) -> list[Period]:
    return [Period.around(day, unit) for unit in Unit]


THIS = {Unit.WEEK: translatable("This week"), Unit.MONTH: translatable("This month")}
LAST = {Unit.WEEK: translatable("Last week"), Unit.MONTH: translatable("Last month")}


@lru_cache(maxsize=1024)
def dates_of(_: Language, period: Period) -> str:
    """Such as "Mar 2 – 8, 2026", or "March 2026"."""
    if period.unit is Unit.MONTH:
        return format_skeleton("yMMMM", period.first, locale=_.locale)
    return format_interval(period.first, period.last, "yMMMd", locale=_.locale)


def period_name(_: Language, period: Period | None, today: date) -> str:
    if period is None:
        return _(ALL_TIME)
    if period.holds(today):
        return _(THIS[period.unit])
    return _(LAST[period.unit]) if period.following.holds(today) else dates_of(_, period)


_CURRENT = {Unit.WEEK: translatable("week|weekly"), Unit.MONTH: translatable("month|monthly")}
_PREVIOUS = {
    Unit.WEEK: translatable("previous week|lastweek"),
    Unit.MONTH: translatable("previous month|lastmonth"),
}


def read_period(text: str, today: date, _: Language) -> Period | None:
    """A month with no year is the latest of that name. Any other word is refused."""
    languages = load_languages()

    def is_one_of(*messages: str) -> bool:
        return any(languages.means(text, message) for message in messages)

    if is_one_of(_ALL, ALL_TIME):
        return None
    for unit in Unit:
        if is_one_of(_CURRENT[unit], THIS[unit]):
            return Period.around(today, unit)
        if is_one_of(_PREVIOUS[unit], LAST[unit]):
            return Period.around(today, unit).previous
    if period := Period.named(text.upper()) or _month_in(folded(text), today, _):
        return period
    raise misread(text)


def _month_in(text: str, today: date, _: Language) -> Period | None:
    year, name = _YEAR.search(text), _YEAR.sub("", text).strip(" .,")
    months = (_months(code).get(name) for code in (_.code, *load_languages()))
    if (month := next(filter(None, months), None)) is None:
        return None
    return Period(
        Unit.MONTH, date(int(year[1]) if year else today.year - (month > today.month), month, 1)
    )


@cache
def _months(code: str) -> dict[str, int]:
    return {
        folded(word).rstrip("."): month
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for month, word in load_languages()[code].locale.months[context][width].items()
    }
