from datetime import UTC, datetime

import pytest

from bot.game.calendar import next_match_at
from bot.game.chat import Schedule
from bot.handlers.times import read_minute_of_day, read_time_zone


@pytest.mark.parametrize(
    "text", ["21:00", "２１：００", "21", "21.00", "2100", "9pm", "9:00 P.M.", "21点", "晚上9点"]
)
def test_nine_in_the_evening(text):
    assert read_minute_of_day(text) == 21 * 60


@pytest.mark.parametrize(
    ("text", "minute"),
    [
        ("0:05", 5),
        ("12am", 0),
        ("9点半", 570),
        ("12:30pm", 750),
        ("24:00", None),
        ("9:60", None),
        ("9:5", None),
    ],
)
def test_other_times(text, minute):
    assert read_minute_of_day(text) == minute


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("asia/shanghai", "Asia/Shanghai"),
        ("Beijing", "Asia/Shanghai"),
        ("New York", "America/New_York"),
        ("东京", "Asia/Tokyo"),
        ("utc", "UTC"),
        ("UTC+8", "Etc/GMT-8"),
        ("GMT-05:00", "Etc/GMT+5"),
        ("UTC+5:30", None),
        ("localtime", None),
    ],
)
def test_time_zones(text, zone):
    assert read_time_zone(text, "zh") == zone


def matches_in_london(minute_of_day, month, day):
    at, times = datetime(2026, month, day, 12, tzinfo=UTC).timestamp(), []
    for _ in range(2):
        at = next_match_at(Schedule(minute_of_day, 0), "Europe/London", at)
        times.append(f"{datetime.fromtimestamp(at, UTC):%d %H:%M}")
    return times


def test_a_time_that_the_clocks_skip_or_repeat_is_played_once():
    assert matches_in_london(90, 3, 28) == ["29 01:30", "30 00:30"]
    assert matches_in_london(90, 10, 24) == ["25 00:30", "26 01:30"]
