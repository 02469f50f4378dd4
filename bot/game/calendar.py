"""Days, weeks and months, and the scheduled game, in a chat's time zone."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.game.chat import Schedule

HOUR = 3600
DAY = 24 * HOUR
UNPLAYED_DAYS_BEFORE_PAUSE = 3
MOST_SECONDS_LATE = 120
_EPOCH = date(1970, 1, 1)
_FIXED_OFFSET = re.compile(r"UTC([-+])(\d+):(\d\d)")


def day_in(now: float, zone: str) -> int:
    """The date in this time zone, as days since 1970."""
    return day_number(local_time(now, zone).date())


def day_number(day: date) -> int:
    return (day - _EPOCH).days


def date_of(number: int) -> date:
    return _EPOCH + timedelta(days=number)


def _time_zone(zone: str) -> tzinfo:
    """Every stored zone is read here: a name from the tz database, or an offset like `UTC+5:30`."""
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


def next_game_at(schedule: Schedule, zone: str, now: float) -> float | None:
    """There is none once a schedule's single date has passed."""
    today = local_time(now, zone).date()
    ahead = (today + timedelta(days=count) for count in range(9))
    repeats = (day for day in ahead if day.weekday() in (schedule.weekdays or range(7)))
    days = [date_of(schedule.day)] if schedule.day else repeats
    starts = (time_on(day, schedule.minute_of_day, zone) for day in days)
    return next((start for start in starts if start > now), None)


def after_game(schedule: Schedule, *, was_played: bool) -> Schedule:
    unplayed = 0 if was_played else schedule.unplayed_days + 1
    return replace(
        schedule, unplayed_days=unplayed, is_paused=unplayed >= UNPLAYED_DAYS_BEFORE_PAUSE
    )
