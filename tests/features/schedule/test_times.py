import pytest

from bot.features.schedule.times import read_minute_of_day


@pytest.mark.parametrize(
    "text",
    ["21:00", "２１：００", "۲۱:۰۰", "21", "21.00", "2100", "9pm", "9:00 P.M.", "21点", "晚上9点"],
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
