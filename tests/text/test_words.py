import re

import pytest

from bot.text.reading.dates import read_month
from bot.text.reading.words import any_of, means, split_at

NO_KEY = "no key|no answers|without answers"
BEFORE_DATE = "until|till|due|by|closes"


@pytest.mark.parametrize("text", ["no key", "10 NO Key", "5no answers, please"])
def test_a_synonym_is_found_in_any_case(text):
    assert re.search(any_of(NO_KEY), text)


@pytest.mark.parametrize("text", ["piano key", "no keys"])
def test_a_synonym_is_not_found_inside_a_word(text):
    assert not re.search(any_of(NO_KEY), text)


def test_a_text_means_any_of_several_messages_in_any_language():
    assert means("Mañana", "today", "tomorrow")
    assert not means("Mañana", "today")


def test_a_line_is_split_at_a_keyword_and_kept_as_it_was_typed():
    assert split_at("Baby Sums BY: Friday", BEFORE_DATE) == ("Baby Sums ", "Friday")
    assert split_at("Step by step due May 1", BEFORE_DATE, last=True) == ("Step by step ", "May 1")
    assert split_at("Duets", BEFORE_DATE) == ("Duets", None)


@pytest.mark.parametrize("name", ["march", "mar", "marzo", "марта", "三月"])
def test_a_month_is_read_in_any_language(name):
    assert read_month(name) == 3


def test_another_word_is_no_month():
    assert read_month("match") is None
