"""Dates and times in a chat's time zone."""

import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

HOUR = 3600
DAY = 24 * HOUR
_EPOCH = date(1970, 1, 1)
_FIXED_OFFSET = re.compile(r"UTC([-+])(\d+):(\d\d)")


def day_in(now: float, zone: str) -> int:
    """Return the date in this time zone, as days since 1970."""
    return day_number(local_time(now, zone).date())


def day_number(day: date) -> int:
    return (day - _EPOCH).days


def date_of(number: int) -> date:
    return _EPOCH + timedelta(days=number)


def _time_zone(zone: str) -> tzinfo:
    """Read a stored zone, which is a name from the tz database or an offset like `UTC+5:30`."""
    if fixed := _FIXED_OFFSET.fullmatch(zone):
        offset = timedelta(hours=int(fixed[2]), minutes=int(fixed[3]))
        return timezone(offset if fixed[1] == "+" else -offset)
    return ZoneInfo(zone)


def local_time(now: float, zone: str) -> datetime:
    return datetime.fromtimestamp(now, _time_zone(zone))


def end_of_day(day: date, zone: str) -> float:
    return time_on(day + timedelta(days=1), 0, zone)


def time_on(day: date, minute_of_day: int, zone: str) -> float:
    """A time that the clocks skip comes an hour later; one that they repeat comes once."""
    return datetime.combine(day, time(*divmod(minute_of_day, 60)), _time_zone(zone)).timestamp()
