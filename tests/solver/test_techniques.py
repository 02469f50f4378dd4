from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations
from random import Random

import pytest

import solver
from solver import Technique, approach, closest, left_after, parse, read_answer, technique

HANDS = list(filter(solver.solve_one, combinations_with_replacement(range(1, 14), 4)))


def of_hand(*cards):
    return technique(solver.solve(cards)[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("6+6+6+6", Technique.SUM),
        ("(13+12-1)*1", Technique.SUM),
        ("(1+2+3)*4", Technique.FACTORS),
        ("4*8-8+6*0", Technique.CANCEL),
        ("4*6+8-8", Technique.CANCEL),
        ("(4*8)*6/8", Technique.CANCEL),
        ("4*7-1-3", Technique.CORRECTION),
        ("12/2+9+9", Technique.QUOTIENT),
        ("2*6+3*4", Technique.TWO_PAIRS),
        ("(7*7-1)/2", Technique.OVERSHOOT),
        ("8/(3-8/3)", Technique.FRACTION),
        ("3/4*8*4", Technique.CANCEL),
        ("7", Technique.SUM),
    ],
)
def test_a_solution_has_the_technique_that_a_teacher_would_name(text, expected):
    assert technique(parse(text)) is expected


def test_hands_that_feel_alike_share_one_and_others_differ():
    assert of_hand(3, 8, 13, 13) is of_hand(2, 11, 11, 12)
    others = [(3, 8, 13, 13), (6, 6, 6, 6), (1, 2, 7, 7), (1, 3, 4, 6)]
    assert len({of_hand(*cards) for cards in others}) == 4


def test_each_has_hands_and_none_has_most():
    counts = Counter(of_hand(*cards) for cards in HANDS)
    assert len(HANDS) == 1362
    assert set(counts) == set(Technique)
    assert max(counts.values()) <= 0.6 * len(HANDS)


def test_an_approach_keeps_the_cards_and_the_value_for_any_target():
    rng = Random(20)
    for _ in range(400):
        cards = [rng.randrange(14) for _ in range(rng.randrange(2, 5))]
        for solution in solver.solve(cards, rng.randrange(30)):
            way = approach(solution)
            assert way.expression.cards == solution.cards
            assert way.expression.value == solution.value
            assert sorted(card for part in way.parts for card in part.cards) == sorted(cards)
            assert technique(way.expression) is way.technique


def test_more_than_six_cards_are_refused():
    with pytest.raises(ValueError, match="at most 6"):
        technique(parse("1+2+3+4+5+6+7"))


@pytest.mark.parametrize("whole", [False, True])
def test_nothing_comes_nearer_than_the_closest(whole):
    rng = Random(20)
    for _ in range(40):
        cards = [rng.randrange(1, 14) for _ in range(rng.randrange(2, 5))]
        found = closest(cards, target := rng.randrange(100), whole=whole)
        assert found.cards == tuple(sorted(cards))
        least = min(abs(value - target) for value in reachable(tuple(sorted(cards)), whole))
        assert abs(found.value - target) == least
        assert not whole or all(step.result.denominator == 1 for step in found.steps)


@cache
def reachable(values, whole):
    if len(values) == 1:
        return set(values)
    found = set()
    for (i, a), (j, b) in permutations(enumerate(map(Fraction, values)), 2):
        rest = [value for at, value in enumerate(values) if at not in (i, j)]
        for made in {a + b, a - b, a * b, a / b if b else a + b}:
            if made.denominator == 1 or not whole:
                found |= reachable(tuple(sorted([*rest, made])), whole)
    return found


@pytest.mark.parametrize(
    ("text", "cards"),
    [("5-1/5=4 4/5, 4 4/5*5=24", (1, 5, 5, 5)), ("3-8/3=⅓, 8÷⅓=24", (3, 3, 8, 8))],
)
def test_a_result_may_be_a_mixed_number_or_one_character(text, cards):
    assert solver.check(text, cards)
    assert solver.might_be_answer(text)
    assert read_answer(text).cards == cards


def test_such_a_fraction_is_no_way_to_join_cards():
    assert not solver.check("4 4/5*5", (4, 4, 5, 5))
    assert not solver.check("8÷⅓", (1, 3, 8))


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("3x6=18", (3, 3, 18)),
        ("3x6=18, 18+3=21", (3, 21)),
        ("3/6=1/2", (Fraction(1, 2), 3, 3)),
        ("3x6=19", None),
        ("6x6=36", None),
        ("hello", None),
    ],
)
def test_what_is_left_after_true_steps(text, left):
    assert left_after(text, (3, 3, 3, 6)) == left
