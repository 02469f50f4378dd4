"""Weeks and months in words."""

from datetime import date
from functools import lru_cache

from babel.dates import format_interval, format_skeleton

from bot.game.periods import Period, Unit
from bot.text.language import Language, translatable

ALL_TIME = translatable("All time")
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
