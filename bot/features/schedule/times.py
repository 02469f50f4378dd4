"""Times of day, as people type them."""

import re

from solver import plain_characters

_TIME = re.compile(
    r"(?P<part>早上|上午|下午|晚上)? ?(?P<hour>\d{1,2})(?:[:.点时h]?(?P<minute>\d\d)分?|[点时h])?"
    r" ?(?:(?P<half>[ap])\.?m\.?)?"
)
_AFTERNOON = {"p", "下午", "晚上"}


def read_minute_of_day(text: str) -> int | None:
    plain = " ".join(plain_characters(text).split())
    found = _TIME.fullmatch(plain.replace("点半", ":30").replace("晚上12", "0"))
    if found is None:
        return None
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if (half := found["half"] or found["part"]) and 1 <= hour <= 12:
        hour = hour % 12 + (12 if half in _AFTERNOON else 0)
    return hour * 60 + minute if hour < 24 and minute < 60 else None
