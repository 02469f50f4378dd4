import random

import pytest

from solver import parse, solve, solve_one
from tests.solver import brute_force


def is_whole(solution):
    return all(step.result.denominator == 1 for step in solution.steps)


def test_cards_rise_and_brackets_come_first():
    assert list(map(str, solve([1, 2, 3, 4]))) == ["1*2*3*4", "(1+2+3)*4", "(1+3)*(2+4)"]


@pytest.mark.parametrize(
    "text", ["1*1*4*6", "4*6+13-13", "3*9+2-5", "12/6*13", "5*(5-1/5)", "8/(3-8/3)*1", "2*6/4"]
)
def test_how_an_idea_is_written(text):
    written = parse(text)
    assert written in solve(written.cards, int(written.value))


@pytest.mark.parametrize(
    ("hand", "text"), [((1, 2, 3, 4, 4), "(1+3+4+4)*2"), ((1, 2, 3, 6, 6, 12), "1+2+6+6+12-3")]
)
def test_one_solution_of_a_big_hand_is_a_plain_one(hand, text):
    assert str(solve_one(hand)) == text


@pytest.mark.parametrize("seed", range(10))
def test_five_cards_read_back_with_nothing_negative_and_no_needless_fraction(seed):
    rng = random.Random(seed)
    hand, target = rng.choices(range(14), k=5), rng.choice([1, 10, 24, 36])
    listed = solve(hand, target)
    assert all(parse(str(each)) == each and each.value == target for each in listed)
    assert all(step.result >= 0 for each in listed for step in each.steps)
    assert len(list(filter(is_whole, listed))) == len(solve(hand, target, whole=True))


def test_one_solution_has_a_fraction_only_where_it_must():
    rng = random.Random(24)
    kinds = set()
    puzzles = [(rng.choices(range(1, 14), k=5), rng.randrange(1000)) for _ in range(60)]
    for hand, target in [*puzzles, ([1, 1, 7, 8, 11], 100)]:
        can_be_whole = brute_force.makes_in_whole_numbers(tuple(hand), target)
        assert (solve_one(hand, target, whole=True) is not None) == can_be_whole
        if solution := solve_one(hand, target):
            assert is_whole(solution) == can_be_whole
            kinds.add(can_be_whole)
    assert kinds == {True, False}
