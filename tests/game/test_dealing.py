from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from bot.game.dealing import Order, deal, level_of, rising_levels, shuffled_hands
from bot.game.hand import Rules
from solver import Level


@st.composite
def small_rules(draw):
    lowest = draw(st.integers(1, 13))
    highest = draw(st.integers(lowest, min(lowest + 3, 13)))
    target = draw(st.sampled_from([0, 1, 10, 24, 36, 500, 999]))
    return Rules(target, draw(st.integers(3, 4)), lowest, highest, draw(st.booleans()))


@settings(max_examples=60)
@given(small_rules(), st.sampled_from([None, *Level]))
def test_any_rules_get_as_many_distinct_hands_as_they_have(rules, level):
    hands = deal(Order(rules, (level,) * 6), Random(1))
    solvable = [
        cards
        for cards in shuffled_hands(rules, Random(1))
        if solver.solve_one(cards, rules.target, whole=rules.whole)
    ]
    assert len({hand.cards for hand in hands}) == len(hands) == min(6, len(solvable))
    assert all(hand.cards in solvable and hand.check(hand.solutions[0]) for hand in hands)
    assert all(hand.rules == rules for hand in hands)


@pytest.mark.parametrize("rules", [Rules(size=3), Rules(10, highest=9, whole=True), Rules(size=5)])
def test_every_level_exists_under_other_rules_and_they_rise(rules):
    hands = deal(Order(rules, rising_levels(4, None)), Random(1))
    assert [hand.level for hand in hands] == list(Level)


def test_levels_under_other_rules_are_quarters_of_that_games_hands():
    rules = Rules(size=3)
    counts = Counter(level_of(cards, rules) for cards in shuffled_hands(rules, Random(1)))
    solvable = counts.total() - counts[None]
    assert [counts[level] / solvable for level in Level] == pytest.approx([0.25] * 4, abs=0.03)


def test_the_only_hand_is_dealt_whatever_the_level_and_however_recent():
    (hand,) = deal(Order(Rules(27, 3, 1, 3), (Level.EXPERT,)), Random(1), recent=[(3, 3, 3)])
    assert hand.cards == (3, 3, 3)


def test_a_deck_has_no_five_of_a_kind():
    assert deal(Order(Rules(24, 5, 4, 4)), Random(1)) == []


def test_a_rare_level_is_still_dealt_and_not_again_soon():
    rng, recent = Random(1), []
    for _ in range(60):
        (hand,) = deal(Order(Rules(size=3), (Level.EXPERT,)), rng, recent[-50:])
        assert hand.level is Level.EXPERT
        assert hand.cards not in recent[-5:]
        recent.append(hand.cards)


@pytest.mark.parametrize("rules", [Rules(), Rules(97, size=3)], ids=["standard", "seldom solvable"])
def test_a_real_deck_has_no_solution_about_one_time_in_five(rules):
    rng, order = Random(1), Order(rules, is_real_deck=True)
    unsolvable = sum(not deal(order, rng)[0].solutions for _ in range(600))
    assert unsolvable / 600 == pytest.approx(0.2, abs=0.04)
