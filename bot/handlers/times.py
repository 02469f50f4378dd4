"""Times of day and time zones, as people type them."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from babel import Locale

_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.点时h]?(?P<minute>\d\d)分?|[点时h])? ?(?:(?P<half>[ap])\.?m\.?)?"
)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+]) ?(\d{1,2})(?::?00)?")
_NOT_ZONES = {"localtime", "Factory"}
_BEIJING = dict.fromkeys(("beijing", "asia/beijing", "北京", "北京时间"), "Asia/Shanghai")


def read_minute_of_day(text: str) -> int | None:
    found = _TIME.fullmatch(_folded(text))
    if found is None:
        return None
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if found["half"] and 1 <= hour <= 12:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    return hour * 60 + minute if hour < 24 and minute < 60 else None


def read_time_zone(text: str, language: str) -> str | None:
    """A zone's full name, its city in English or the chat's language, or an offset in hours."""
    name = _folded(text)
    if offset := _OFFSET.fullmatch(name):
        # These zones' names have the opposite sign from everyday use.
        name = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    return _zones(language).get(name)


@cache
def _zones(language: str) -> dict[str, str]:
    zones = sorted(available_timezones() - _NOT_ZONES, reverse=True)
    local = Locale.parse(language).time_zones
    translated = {local[zone]["city"]: zone for zone in zones if "city" in local.get(zone, {})}
    cities = {zone.rpartition("/")[2]: zone for zone in zones}
    names = translated | cities | {zone: zone for zone in zones} | _BEIJING
    return {_folded(name): zone for name, zone in names.items()}


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())
