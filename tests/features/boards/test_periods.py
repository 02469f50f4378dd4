from datetime import date

import pytest

from bot.features.boards.periods import Period, dates_of, period_name, read_period, word_for
from bot.play.refusals import Refused
from tests.playing import ENGLISH

TODAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("week", "2027-W01"),
        ("Last Week", "2026-W53"),
        ("this month", "2027-01"),
        ("last month", "2026-12"),
        ("december", "2026-12"),
        ("Jan", "2027-01"),
        ("march 2025", "2025-03"),
        ("декабрь", "2026-12"),
        ("2026年12月", "2026-12"),
        ("上周", "2026-W53"),
        ("2026-w09", "2026-W09"),
        ("all", None),
    ],
)
def test_the_words_for_a_period_across_a_new_year(words, name):
    period = read_period(words, TODAY, ENGLISH)
    assert (period and period.name) == name
    assert read_period(word_for(period), TODAY, ENGLISH) == period


@pytest.mark.parametrize("words", ["fortnight", "2026", "2026-13", "march april"])
def test_any_other_word_is_refused(words):
    with pytest.raises(Refused):
        read_period(words, TODAY, ENGLISH)


def test_only_the_latest_two_of_each_kind_have_names_of_their_own():
    periods = map(Period.named, ("2027-W01", "2026-W53", "2027-01", "2026-12", "2026-11", ""))
    assert [period_name(ENGLISH, period, TODAY) for period in periods] == [
        *("This week", "Last week", "This month", "Last month", "November 2026", "All time")
    ]
    assert " ".join(dates_of(ENGLISH, Period.named("2026-W10")).split()) == "Mar 2 – 8, 2026"


def test_a_period_holds_its_first_and_last_days():
    february = Period.named("2028-02")
    assert february.last == date(2028, 2, 29)
    days = date(2028, 1, 31), february.first, february.last, date(2028, 3, 1)
    assert [february.holds(day) for day in days] == [False, True, True, False]
