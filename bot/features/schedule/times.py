"""Times of day and time zones, as people type them."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from babel import Locale

_TIME = re.compile(
    r"(?P<part>早上|上午|下午|晚上)? ?(?P<hour>\d{1,2})(?:[:.点时h]?(?P<minute>\d\d)分?|[点时h])?"
    r" ?(?:(?P<half>[ap])\.?m\.?)?"
)
_AFTERNOON = {"p", "下午", "晚上"}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+]) ?(\d{1,2})(?::?00)?")
# EST and MST never change to summer time, which those who type them would not expect.
_NOT_OFFERED = {"localtime", "Factory", "EST", "MST"}
_CHINA = ("beijing", "asia/beijing", "china", "北京", "北京时间", "中国", "东八区")


def read_minute_of_day(text: str) -> int | None:
    found = _TIME.fullmatch(_folded(text).replace("点半", ":30").replace("晚上12", "0"))
    if found is None:
        return None
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if (half := found["half"] or found["part"]) and 1 <= hour <= 12:
        hour = hour % 12 + (12 if half in _AFTERNOON else 0)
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
    zones = sorted(available_timezones() - _NOT_OFFERED, reverse=True)
    local = Locale.parse(language).time_zones
    translated = {local[zone]["city"]: zone for zone in zones if "city" in local.get(zone, {})}
    cities = {zone.rpartition("/")[2]: zone for zone in zones}
    names = (
        translated
        | cities
        | {zone: zone for zone in zones}
        | dict.fromkeys(_CHINA, "Asia/Shanghai")
    )
    return {_folded(name): zone for name, zone in names.items()}


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())
