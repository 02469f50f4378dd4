from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.hand import STANDARD, Rules
from bot.play.refusals import Refused
from bot.text.reading.rules import read_rule_words, words_for
from solver import Level


@pytest.mark.parametrize(
    ("changes", "texts"),
    [
        (
            {"target": 36},
            ["=36", "= 36", "to 36", "TO36", "＝３６", "target: 36", "算36点", "→ 36"],
        ),
        ({"size": 5}, ["5 cards", "5cards", "5-card", "5张牌", "٥ cards"]),
        ({"highest": 9}, ["1-9", "1 – 9", "1~9", "1..9", "A-9"]),
        ({"lowest": 2, "highest": 12}, ["2-12", "2-q"]),
        ({"whole": True}, ["whole", "Whole numbers only", "no fractions", "整数"]),
        (
            {"target": 0, "whole": True, "size": 3},
            ["=0, whole, 3 cards.", "3张整数=0", "whole whole 3 cards to 0"],
        ),
    ],
)
def test_rules_as_people_type_them(changes, texts):
    for text in texts:
        asked = read_rule_words(text, STANDARD)
        assert (asked.rules, asked.rest) == (replace(STANDARD, **changes), ""), text


def test_words_change_only_what_they_name():
    own = Rules(36, 3, 2, 9, whole=True)
    assert read_rule_words("fractions", own).rules == replace(own, whole=False)
    assert read_rule_words("=10 standard", own).rules == Rules(10)


@pytest.mark.parametrize(
    "text", ["2 3 5 7 = 36", "to 36 2,3,5,7", "2-3-5-7=36", "2357=36", "= 36 easy 7 5 3 2"]
)
def test_cards_among_the_words(text):
    asked = read_rule_words(text, STANDARD)
    assert (asked.cards(), asked.rules) == ((2, 3, 5, 7), Rules(36))


def test_a_count_among_the_words():
    asked = read_rule_words("easy 5 hands 5 cards 1-5", STANDARD)
    assert (asked.number(10), asked.level, asked.rules) == (5, Level.EASY, Rules(24, 5, 1, 5))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("easy whoel 1-9", "whoel"),
        ("uneasy", "uneasy"),
        ("=1000", "=1000"),
        ("=-5", "=-5"),
        ("=2.5", "=2.5"),
        ("6 cards", "6 cards"),
        ("9-1", "9-1"),
        ("1-20", "1-20"),
        ("easy hard", "hard"),
        ("=10 =36", "=36"),
        ("36", "36"),
        ("1 2", "1 2"),
    ],
)
def test_the_word_at_fault_is_named(text, word):
    with pytest.raises(Refused) as misread:
        read_rule_words(text, STANDARD).cards()
    assert misread.value.values["word"] == word


RULES = st.builds(
    Rules,
    st.integers(0, 999),
    st.integers(3, 5),
    st.integers(1, 7),
    st.integers(7, 13),
    st.booleans(),
)


@given(RULES, RULES, st.sampled_from([None, *Level]))
def test_a_buttons_words_mean_the_same_in_any_chat(rules, own, level):
    words = words_for(rules, level)
    asked = read_rule_words(words, own)
    assert (asked.rules, asked.level, asked.rest) == (rules, level, "")
    assert len(f"run:match:50 {words}") <= 64
