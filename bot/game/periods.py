"""The weeks and months that boards are kept for."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import Self

_NAME = re.compile(r"(2[0-9]{3})-(W?)([0-9]{2})")
_ONE_DAY = timedelta(days=1)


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
