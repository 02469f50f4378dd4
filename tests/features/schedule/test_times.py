import pytest

from bot.features.schedule.times import read_minute_of_day, read_time_zone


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
