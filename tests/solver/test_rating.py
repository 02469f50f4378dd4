from itertools import combinations_with_replacement
from math import isfinite
from statistics import correlation

import pytest

from solver import Level, difficulty, level, solve
from tests.reference import reference_rows

SOLVABLE = [hand for hand in combinations_with_replacement(range(1, 14), 4) if solve(hand)]


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def test_an_unsolvable_hand_has_no_difficulty():
    assert difficulty([1, 1, 1, 1]) is None
    assert level([1, 1, 1, 1]) is None


def test_standard_scores_and_levels_are_those_of_the_first_release():
    assert sum(map(difficulty, SOLVABLE)) == pytest.approx(677.356027, abs=1e-6)
    assert [list(map(level, SOLVABLE)).count(each) for each in Level] == [409, 408, 338, 207]


def test_levels_rise_with_difficulty():
    levels = [level(hand) for hand in sorted(SOLVABLE, key=difficulty)]
    assert levels == sorted(levels, key=list(Level).index)
    assert set(levels) == set(Level)


def test_hands_that_need_fractions_are_hard_or_expert():
    def has_fraction(solution):
        return any(step.result.denominator > 1 for step in solution.steps)

    hands = [hand for hand in SOLVABLE if all(map(has_fraction, solve(hand)))]
    assert len(hands) == 16
    assert {level(hand) for hand in hands} <= {Level.HARD, Level.EXPERT}


@pytest.mark.parametrize(
    ("easier", "harder", "target"),
    [([2, 3, 5], [4, 7, 38], 10), ([1, 2, 3, 6], [5, 7, 11, 13], 36)],
)
def test_difficulty_keeps_its_sense_for_other_targets_and_sizes(easier, harder, target):
    assert difficulty(easier, target) < difficulty(harder, target)


def test_hands_at_the_limits_have_a_finite_difficulty():
    for hand, target in [([0, 0], 0), ([999, 999, 1], 1999), ([1, 2, 3, 4, 5], 0)]:
        assert isfinite(difficulty(hand, target))


def test_the_shipped_weights_follow_human_times():
    rows = reference_rows("human-times.csv")
    ours = ranks([difficulty(row["hand"]) for row in rows])
    assert correlation(ours, ranks([float(row["median_seconds"]) for row in rows])) > 0.9
