from datetime import date

import pytest

from bot.features.boards.periods import (
    LAST,
    THIS,
    Period,
    Season,
    Unit,
    dates_of,
    period_name,
    read_period,
    word_for,
)
from bot.play.refusals import Refused
from bot.text.language import load_languages
from tests.playing import ENGLISH

TODAY = date(2027, 1, 4)
FOURTEENTH_OF_DECEMBER = (
    *("14 Dec", "Dec 14th, 2026", "2026-12-14", "14/12", "12/14", "14.12.2026", "Mon 14 Dec"),
    *("the week of 14 December", "14 de diciembre de 2026", "14 de dezembro", "14 Desember"),
    *("14 декабря 2026 г.", "12月14日", "2026年12月14号", "۱۴ دسامبر"),
)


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
        ("year", "2027"),
        *((words, "2026") for words in ("2026", "last year", "2026年", "за 2026 год", "۲۰۲۶")),
        *((words, "2026-W51") for words in FOURTEENTH_OF_DECEMBER),
        ("5 Jan", "2026-W02"),
        ("4 Jan", "2027-W01"),
        ("3/3", "2026-W10"),
        ("yesterday", "2026-W53"),
        ("on Friday", "2026-W53"),
        ("29 February 2024", "2024-W09"),
        ("season", "season"),
    ],
)
def test_the_words_for_a_period_across_a_new_year(words, name):
    period = read_period(words, TODAY, ENGLISH)
    assert (period and period.name) == name
    assert read_period(word_for(period), TODAY, ENGLISH) == period


@pytest.mark.parametrize("language", load_languages().values(), ids=load_languages())
def test_each_periods_own_name_is_read_back_in_each_language(language):
    seasons = Season(ended_at=1), Season(2, "Spring")
    for unit in (Unit.WEEK, Unit.MONTH, Unit.YEAR):
        current = Period.around(TODAY, unit)
        for period in (current, current.previous):
            assert read_period(period_name(language, period, TODAY), TODAY, language) == period
    year = Period.named("2024")
    assert read_period(dates_of(language, year), TODAY, language) == year
    for names, season in zip((LAST, THIS), seasons, strict=True):
        assert read_period(language(names[Unit.SEASON]), TODAY, language, seasons) == season


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        *((words, "understand") for words in ("fortnight", "2026-13", "march april", "31 Feb")),
        *((words, "understand") for words in ("1999", "2025 2026", "7 days", "Tue 14 Dec")),
        *((words, "one past date") for words in ("4/5", "2027-02-01", "0001-01-01")),
        *((words, "no such season") for words in ("last season", "season Autumn")),
    ],
)
def test_any_other_word_is_refused(words, cause):
    with pytest.raises(Refused, match=cause):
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
