import random
from itertools import combinations_with_replacement

import pytest

from solver import census, check, difficulty, hints, level, parse, same_solution, solve, solve_one
from tests.solver import brute_force

HANDS = list(combinations_with_replacement(range(1, 14), 4))


def test_solvable_hands_match_a_brute_force():
    expected = [hand for hand in HANDS if brute_force.makes_in_whole_numbers(hand, 24)]
    assert len(expected) == census(whole=True).solvable_hands == 1346
    for function in (solve, solve_one, hints, level):
        assert [hand for hand in HANDS if function(hand, whole=True)] == expected


def test_every_listed_solution_is_whole_as_it_is_written():
    for hand in HANDS:
        for solution in solve(hand, whole=True):
            assert check(str(solution), hand, whole=True).correct


@pytest.mark.parametrize("seed", range(12))
def test_an_idea_is_listed_once_if_any_rearrangement_is_whole(seed):
    rng = random.Random(seed)
    hand, target = [rng.randint(0, 8) for _ in range(4)], rng.choice([0, 1, 2, 6, 24])
    listed = solve(hand, target, whole=True)
    found = set()
    trees = brute_force.solutions(hand, target)
    texts = {brute_force.text(tree, hand) for tree in trees if brute_force.is_whole(tree, hand)}
    for answer in map(parse, sorted(texts)):
        (match,) = [each for each in listed if same_solution(each, answer, whole=True)]
        found.add(match)
    assert found == set(listed)


def test_an_expression_with_a_fraction_matches_nothing():
    listed, answer = parse("2*6*8/4"), parse("2/4*6*8")
    assert same_solution(listed, answer)
    assert not same_solution(listed, answer, whole=True)


def test_solutions_with_fractions_do_not_count_towards_difficulty():
    assert difficulty([3, 3, 8, 8], whole=True) is None
    assert difficulty([1, 1, 2, 12], whole=True) != difficulty([1, 1, 2, 12])
