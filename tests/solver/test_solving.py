import random
import subprocess
import sys
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from solver import Census, census, check, hints, parse, same_solution, solve, solve_one
from tests.reference import reference_rows
from tests.solver import brute_force

HANDS = list(combinations_with_replacement(range(1, 14), 4))
cards = st.lists(st.integers(0, 13), min_size=2, max_size=4)
targets = st.integers(0, 40)


def test_the_public_names():
    assert set(solver.__all__) == {
        *("solve", "solve_one", "check", "parse", "same_solution"),
        *("census", "difficulty", "level", "hints"),
        *("Census", "Expression", "Hints", "Level", "ParseError", "Reason", "Step", "Verdict"),
        *("read_cards", "Card", "Extra", "MAX_DIGITS", "MAX_FACTORIAL", "MAX_EXTRAS_OF_SIX"),
        *("read_puzzle", "read_target", "Puzzle", "Flaw", "HandError"),
        *("technique", "approach", "closest", "Technique", "Approach"),
        *("read_answer", "left_after", "split_arithmetic", "Answer"),
        *("might_be_answer", "plain_characters", "MAX_LENGTH", "MAX_NESTING"),
        *("MIN_CARDS", "MAX_CARDS", "MAX_CARDS_TO_LIST", "MAX_CARD", "MAX_TARGET"),
    }


def test_only_the_standard_library_is_imported():
    code = "import sys; a = set(sys.modules); import solver; print(*set(sys.modules) - a)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"solver"}


def test_known_totals():
    counts = [len(solve(hand)) for hand in HANDS]
    assert sum(counts) == 3017
    assert sum(map(bool, counts)) == 1362
    assert census() == Census(1820, 1362, 270_725, 217_817)
    assert census(ranks=range(1, 11)).solvable_hands == 566
    assert census(ranks=range(1, 10)).solvable_hands == 404


def test_every_listed_solution_reads_back_and_has_nothing_negative():
    for hand in HANDS:
        for solution in solve(hand):
            assert parse(str(solution)) == solution
            assert all(step.result >= 0 for step in solution.steps)


def test_the_published_solutions_match_class_for_class():
    for row in reference_rows("solutions-24.tsv"):
        ours = solve(row["hand"])
        matches = [
            index
            for theirs in row["solutions"].split()
            for index, solution in enumerate(ours)
            if same_solution(parse(theirs), solution)
        ]
        assert sorted(matches) == list(range(len(ours))), row
        assert len(ours) == int(row["count"])


@pytest.mark.parametrize("seed", range(24))
def test_ideas_match_a_brute_force(seed):
    rng = random.Random(seed)
    hand = [rng.randint(0, 9) for _ in range(rng.choice([3, 4, 4]))]
    target = rng.choice([1, 2, 6, 10, 24])
    ideas = brute_force.ideas(hand, target)
    ours = solve(hand, target)
    assert len(ours) == len(ideas)
    for idea in ideas:
        (match,) = [each for each in ours if same_solution(each, parse(idea[0]))]
        assert all(same_solution(match, parse(text)) for text in idea)


@pytest.mark.parametrize(
    ("hand", "target"), [((1, 1, 5, 6), 24), ((0, 2, 3, 3), 0), ((1, 2, 3), 0)]
)
def test_answers_with_negative_values_fall_into_one_idea(hand, target):
    ours = solve(hand, target)
    texts = {brute_force.text(tree, hand) for tree in brute_force.solutions(hand, target)}
    for answer in map(parse, sorted(texts)):
        assert sum(same_solution(answer, each) for each in ours) == 1


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("(1+2+3)*4", "4*(3+(2+1))", True),
        ("(6+2)*3*1", "(6+2)/(1/3)", True),
        ("-(1-5)*6*1", "6*(5-1)/1", True),
        ("(2+2)*6*1", "2*2*6*1", False),
        ("(7+5)*(7-5)", "7*7-5*5", False),
        ("3*8", "4*6", False),
        ("3*8", "3+8", False),
    ],
)
def test_same_solution(a, b, same):
    assert same_solution(parse(a), parse(b)) is same


@pytest.mark.parametrize(("hand", "target"), [((1, 2, 2, 3, 5), 10), ((2, 3, 4, 6, 6), 24)])
def test_listed_solutions_of_five_cards_are_all_different(hand, target):
    listed = solve(hand, target)
    for a in listed:
        assert [b for b in listed if same_solution(a, b)] == [a]


def test_same_solution_does_not_search_unless_both_have_idle_parts(monkeypatch):
    monkeypatch.setattr("solver.solving._idea_numbers", None)
    answer = parse("2*3*4+5-5")
    assert same_solution(answer, parse("5+4*3*2-5"))
    assert not same_solution(answer, parse("5*5+4-2-3"))


@given(cards, targets, st.randoms())
def test_solutions_pass_check_whatever_the_order_of_the_cards(hand, target, rng):
    solutions = solve(hand, target)
    assert solve(rng.sample(hand, len(hand)), target) == solutions
    assert all(check(str(solution), hand, target).correct for solution in solutions)
    assert (solve_one(hand, target) is None) == (not solutions)


@given(st.lists(st.integers(0, 30) | st.just(99), min_size=5, max_size=6), st.integers(0, 200))
def test_one_solution_of_a_big_hand_passes_check(hand, target):
    solution = solve_one(hand, target)
    assert solution is None or check(str(solution), hand, target).correct


@pytest.mark.parametrize(("size", "solvable", "total"), [(5, 6095, 6175), (6, 18_392, 18_395)])
def test_known_totals_of_big_hands(size, solvable, total):
    hands = combinations_with_replacement(range(1, 14), size)
    real = [hand for hand in hands if max(map(hand.count, hand)) <= 4]
    assert sum(solve_one(hand) is not None for hand in real) == solvable
    assert len(real) == total


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: solve([1]), ValueError, "2 to 5 cards"),
        (lambda: solve([1] * 6), ValueError, "2 to 5 cards"),
        (lambda: solve_one([1] * 7), ValueError, "2 to 6 cards"),
        (lambda: solve([1, 1000]), ValueError, "0 to 999"),
        (lambda: solve([1, -1]), ValueError, "0 to 999"),
        (lambda: solve([1, 2], 10_000), ValueError, "0 to 9999"),
        (lambda: solve([1, 2.0]), TypeError, "must be an int"),
        (lambda: solve("3388"), TypeError, "must be an int"),
        (lambda: census(ranks=range(100)), ValueError, "1 to 30 ranks"),
        (lambda: census(size=2), ValueError, "3 to 5"),
        (lambda: census(size=6), ValueError, "3 to 5"),
        (lambda: same_solution(parse("1/2"), parse("1/2")), ValueError, "whole number"),
    ],
)
def test_input_past_the_limits_is_a_clear_error(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_steps_and_hints():
    (solution,) = solve([3, 3, 8, 8])
    assert list(map(str, solution.steps)) == ["8/3", "3 - 8/3 = 1/3", "8 / (1/3) = 24"]
    assert hints([3, 3, 8, 8]) == ("8 / (1/3) = 24", "8/3", "8/(3-8?3)")
    assert hints([1, 1, 1, 1]) is None
