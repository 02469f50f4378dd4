from contextlib import suppress
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.play.refusals import Refused
from bot.text.reading.dates import Moment, split_moment

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)  # a Wednesday


@pytest.mark.parametrize(
    "written",
    [
        *("Friday 14:00", "fri, 2pm", "2 p.m. on Friday", "Friday at 14", "6 March 14.00"),
        *("Friday 6 March at 2 in the afternoon", "2026-03-06 14:00", "周五下午2点", "週五14:00"),
        *("viernes a las 14:00", "sexta-feira às 14h", "пятницы 14:00", "14:00 пятницы"),
        *("hari Jumat pukul 14.00", "جمعه ساعت ۱۴", "3月6日 14:00"),
    ],
)
def test_a_date_with_a_time(written):
    moment, rest = split_moment(f"{written} A 5 10 Q", NOW)
    assert moment == Moment(date(2026, 3, 6), 14 * 60)
    assert rest == " A 5 10 Q"


@pytest.mark.parametrize(
    ("written", "day", "minute"),
    [
        ("14:00", 4, 840),
        ("9am", 5, 540),
        ("Wednesday 14:00", 4, 840),
        ("Wednesday 11:00", 11, 660),
        ("Wednesday", 11, None),
        ("tomorrow noon", 5, 720),
        ("Friday midnight", 6, None),
        ("周五晚上12点", 6, None),
        ("tonight", 4, None),
        ("13.03", 13, None),
        ("Friday 13", 13, None),
        ("Friday 20th", 20, None),
        ("Friday 13/3", 13, None),
        ("Friday 02:00", 6, 120),
    ],
)
def test_it_is_the_next_such_moment(written, day, minute):
    assert split_moment(written, NOW) == (Moment(date(2026, 3, day), minute), "")


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ("Friday 25:00", "25:00"),
        ("Friday 14:00-15:00", "14:00-15:00"),
        ("Friday 14:00 15:00", "15:00"),
        ("Friday at 2", "at 2"),
        ("today 11:00", "today 11:00"),
        ("Thursday 13 March", "thursday 13 march"),
    ],
)
def test_what_cannot_be_read_is_named(written, named):
    with pytest.raises(Refused) as raised:
        split_moment(written, NOW)
    assert raised.value.values["word"] == named


@pytest.mark.parametrize("rest", [" 1-9", " 1-13", " 13 13 1 2", " 13 hands", " 10"])
def test_numbers_that_are_no_date_are_left(rest):
    assert split_moment(f"Friday{rest}", NOW) == (Moment(date(2026, 3, 6)), rest)
    assert split_moment(f"14:00{rest}", NOW) == (Moment(date(2026, 3, 4), 840), rest)


PIECES = ["1", "13", "00", "fri", "march", "pm", "at", "today", "days", "点", "月", *" ,:./-"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12).map("".join))
def test_any_text_gives_a_moment_ahead_or_is_refused(text):
    with suppress(Refused):
        (day, minute), _ = split_moment(text, NOW)
        assert (day, 24 * 60 if minute is None else minute) > (NOW.date(), 12 * 60)
