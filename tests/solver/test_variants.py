"""Puzzles with other cards and other rules."""

import random
import re
from decimal import Decimal
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

import solver
from solver import Extra, Flaw, HandError, Reason, check, closest, read_cards, solve_one
from tests.solver import plain_search

HALF = Fraction(1, 2)
THREE = ["powers", "roots", "factorials"]
COUNTDOWN = (25, 50, 75, 100, 3, 6)
ODD_CARDS = [-6, -1, -2, HALF, Fraction(-2, 3), Fraction(9, 4), Decimal("0.5"), Decimal("-1.5")]


@pytest.mark.parametrize(
    ("cards", "target", "rules", "text"),
    [
        ((3, 4, -6, 10), 24, {}, "(10+(-6)+4)*3"),
        ((HALF, 3, 4, 8), 24, {}, "(8*(1/2)+4)*3"),
        ((Decimal("0.5"), 3, 4, 8), 24, {}, "(8*0.5+4)*3"),
        ((Decimal("4.0"), Fraction(6)), 24, {}, "4*6"),
        ((-4, 6), 24, {}, "None"),
        ((6, 2, 3, 4), 24, {"in_order": True}, "6*2+3*4"),
        ((6, 6, 6, 6), 24, {"in_order": True}, "6+6+6+6"),
        ((8, 8, 3, 3), 24, {"in_order": True}, "None"),
        ((1, 5, 11, 13), 24, {"extras": ["powers"]}, "5^(13-11)-1"),
        ((1, 1, 1, 1), 24, {"extras": THREE}, "(1+1+1+1)!"),
        ((1, 2, 8, 11), 24, {"extras": "roots"}, "sqrt(11-2)*1*8"),
        ((1, 1, 1, 3), 24, {"extras": [Extra.JOINING]}, "13+11"),
        ((3, 3, 8, 8), 24, {"extras": Extra}, "8/(3-8/3)"),
        ((0, 0, 0, 0), 24, {"extras": Extra}, "(0!+0!+0!+0!)!"),
        ((0, 7), 7, {"extras": ["joining"], "in_order": True, "whole": True}, "0+7"),
        (COUNTDOWN, 150, {"some_cards": True}, "6*25"),
        (COUNTDOWN, 75, {"some_cards": True}, "75"),
        ((4, 6, 7), 24, {"some_cards": True, "extras": Extra}, "4*6"),
    ],
)
def test_the_simplest_solution(cards, target, rules, text):
    assert str(solve_one(cards, target, **rules)) == text


@pytest.mark.parametrize(
    ("extras", "count"),
    [
        *((["powers"], 54), (["roots"], 311), (["factorials"], 407), (THREE, 445)),
        *((["joining"], 100), (list(Extra), 449)),
    ],
)
def test_how_many_hands_without_a_solution_the_extras_solve(extras, count):
    hands = [hand for hand in combinations_with_replacement(range(1, 14), 4) if not solve_one(hand)]
    found = {hand: way for hand in hands if (way := solve_one(hand, extras=extras))}
    assert len(found) == count
    for hand, way in found.items():
        python = re.sub(r"\^", "**", str(way))
        if "!" not in python and "joining" not in extras:
            assert eval(python, {"sqrt": lambda n: n**0.5}) == pytest.approx(24)
        assert check(str(way), hand, extras=extras), way


def puzzle(seed):
    rng = random.Random(seed)
    extras = [extra for extra in Extra if rng.random() < 0.3]
    size = rng.choice([2, 3, 3, 3, 4] if extras else [2, 3, 4, 4])
    pool = [*range(10), 12, 16] + ODD_CARDS * (rng.random() < 0.5)
    rules = {name: rng.random() < 0.3 for name in ("whole", "in_order", "some_cards")}
    rules["in_order"] |= size == 4 and len(extras) > 1  # or the plain search takes many seconds
    return rng, rng.choices(pool, k=size), rules | {"extras": extras}


@pytest.mark.parametrize("seed", range(120))
def test_solutions_match_a_plain_search(seed):
    rng, cards, rules = puzzle(seed)
    budget = 2 if len(cards) == 4 else 3
    best = plain_search.reachable(cards, budget=budget, **rules)
    whole = sorted(int(value) for value in best if value in range(10_000))
    for target in {0, 1, 24, *rng.sample(range(60), 8), *rng.sample(whole, min(len(whole), 8))}:
        way = solve_one(cards, target, **rules)
        if way is None:
            assert target not in best
            continue
        assert check(str(way), cards, target, **rules), way
        joins = len(way.cards) - 1 - sum(step.right is not None for step in way.steps)
        spent = joins + sum(step.operator not in "+-*/" for step in way.steps)
        if spent <= 2:
            assert best[target] == (spent, len(way.cards)), way
        else:
            assert best.get(target, (spent,))[0] > 2, way
            assert target in best or spent > budget, way


@pytest.mark.parametrize("cards", [(2, 3, 5, 7), (8, 27, -2, 3), (Fraction(1, 4), 0, 9, 2)])
@pytest.mark.parametrize("in_order", [False, True])
def test_a_power_is_found_as_the_last_step_too(cards, in_order):
    rules = {"extras": ["powers"], "in_order": in_order}
    best = plain_search.reachable(cards, budget=1, **rules)
    for target in (value for value, (spent, _) in best.items() if spent and value in range(10_000)):
        way = solve_one(cards, int(target), **rules)
        assert way.value == target
        assert str(way).count("^") == 1


@pytest.mark.parametrize("seed", range(60))
def test_nothing_comes_nearer_than_the_closest(seed):
    rng, cards, rules = puzzle(seed)
    values = {*plain_search.reachable(cards, **rules)}
    values |= {*plain_search.reachable(cards, budget=2, **rules | {"whole": True})}
    target = rng.choice([24, 97, 500])
    if not values:
        with pytest.raises(ValueError, match="no whole number"):
            closest(cards, target, **rules)
    elif not solve_one(cards, target, **rules):
        nearest = min(values, key=lambda value: (abs(value - target), value.denominator > 1, value))
        assert closest(cards, target, **rules).value == nearest


@pytest.mark.parametrize(
    ("cards", "target"),
    [((1, 1, 2, 7, 13), 123), ((0, 3, 3, 50, 75), 947), ((2, 2, 9, 9, 97), 601)],
)
def test_the_closest_of_five_cards_needs_no_list_of_their_values(cards, target):
    gap = min(abs(value - target) for value in plain_search.reachable(cards))
    assert gap > 0
    assert abs(closest(cards, target).value - target) == gap


def test_countdown():
    rules = {"some_cards": True, "whole": True}
    assert len(solve_one(COUNTDOWN, 952, **rules).cards) == 6
    assert solve_one(COUNTDOWN, 340, **rules) is None
    assert closest(COUNTDOWN, 340, **rules).value == 339
    assert closest((6, 8, 11), 0, extras=["powers"], **rules).value == 2
    assert closest((1, 1, 2, 2, 3, 3), 999, some_cards=True).value == 81


def test_six_cards_have_two_extras_unless_their_order_is_fixed():
    assert solve_one([0] * 6, 2, extras=["factorials"]).value == 2
    assert solve_one([0] * 6, 3, extras=["factorials"]) is None
    assert solve_one([0] * 6, 3, extras=["factorials"], in_order=True).value == 3
    assert solve_one([0] * 5, 3, extras=["factorials"]).value == 3
    assert solve_one([-1, 2, 3, 5, 7, HALF], 100).value == 100


def test_steps_and_extras_are_listed():
    way = check("sqrt(9)!*(-2)^2", (9, -2, 2), extras=Extra).expression
    assert str(way) == "(sqrt(9))!*(-2)^2"
    assert [*map(str, way.steps)] == ["sqrt(9) = 3", "3! = 6", "(-2) ^ 2 = 4", "6 * 4 = 24"]
    assert way.extras == (Extra.POWERS, Extra.ROOTS, Extra.FACTORIALS)
    assert way.cards == (-2, 2, 9)
    with pytest.raises(ValueError, match="four signs"):
        solver.technique(way)


@pytest.mark.parametrize(
    ("text", "cards", "rules", "reason"),
    [
        ("3×[4+10+(-6)]=24", (3, 4, -6, 10), {}, Reason.CORRECT),
        ("3*(10+4 - 6)", (3, 4, -6, 10), {}, Reason.CORRECT),
        ("4+(-6)=-2, 10+(-2)=8, 8*3=24", (3, 4, -6, 10), {}, Reason.CORRECT),
        ("4+6/3*10", (3, 4, -6, 10), {}, Reason.WRONG_CARDS),
        ("3+4+(-6)+10", (3, 4, -6, 10), {}, Reason.WRONG_VALUE),
        ("-(-4)*6", (-4, 6), {}, Reason.NEGATION),
        ("-6^2-12", (-6, 2, 12), {"extras": Extra}, Reason.WRONG_CARDS),
        ("6÷½×2×1", (6, HALF, 2, 1), {}, Reason.CORRECT),
        ("6÷1/2×2×1", (6, HALF, 2, 1), {}, Reason.CORRECT),
        ("6/(1/2)/(1/2)", (6, HALF, 2, 1), {}, Reason.CORRECT),
        ("-½*-48", (-HALF, -48), {}, Reason.CORRECT),
        ("(8*0,5+4)*3", (HALF, 3, 4, 8), {}, Reason.CORRECT),
        ("(8*0.25+6)*3", (HALF, 3, 6, 8), {}, Reason.DECIMAL),
        ("3*4+6*2", (6, 2, 3, 4), {"in_order": True}, Reason.OUT_OF_ORDER),
        ("3*4=12, 6*2=12, 12+12=24", (6, 2, 3, 4), {"in_order": True}, Reason.CORRECT),
        ("-1+5*5", (1, 5, 5), {"in_order": True}, Reason.NEGATION),
        ("-1+5*5", (1, 5, 5), {}, Reason.CORRECT),
        ("4*6", (4, 6, 7, 9), {"some_cards": True}, Reason.CORRECT),
        ("4*7", (4, 6, 7, 9), {"some_cards": True}, Reason.WRONG_VALUE),
        ("3*8", (3, 6, 7, 9), {"some_cards": True}, Reason.WRONG_CARDS),
        ("13+11", (1, 1, 1, 3), {"extras": ["joining"]}, Reason.CORRECT),
        ("13+11", (1, 1, 1, 3), {"extras": THREE}, Reason.JOINED_CARDS),
        ("13+11", (1, 1, 1, 4), {"extras": ["joining"]}, Reason.WRONG_CARDS),
        ("5²-1", (1, 2, 5), {"extras": ["powers"]}, Reason.CORRECT),
        ("5 squared - 1", (1, 2, 5), {"extras": ["powers"]}, Reason.CORRECT),
        ("3的立方-3", (3, 3, 3), {"extras": ["powers"]}, Reason.CORRECT),
        ("5^2-1", (1, 2, 5), {"extras": ["roots"]}, Reason.POWER),
        ("2^3^1*3", (1, 2, 3, 3), {"extras": ["powers"]}, Reason.CORRECT),
        ("1^(7/13)*24", (1, 7, 13, 24), {"extras": ["powers"]}, Reason.CORRECT),
        ("8√9", (8, 9), {"extras": ["roots"]}, Reason.CORRECT),
        ("∛64*3", (3, 64), {"extras": ["roots"]}, Reason.MALFORMED),
        ("∛64*3", (3, 64), {}, Reason.ROOT),
        ("(1+3)!=24", (1, 3), {"extras": ["factorials"]}, Reason.CORRECT),
        ("4*6=24!", (4, 6), {"extras": ["factorials"]}, Reason.CORRECT),
        ("is (1+3)! right?", (1, 3), {"extras": ["factorials"]}, Reason.CORRECT),
        ("4*6!", (4, 6), {"extras": ["factorials"]}, Reason.WRONG_VALUE),
        ("is 4*6! right?", (4, 6), {"extras": ["factorials"]}, Reason.NOT_ARITHMETIC),
        ("4!!*1", (1, 4), {"extras": ["factorials"]}, Reason.MALFORMED),
        *(
            (text, (9, 9), {"extras": Extra}, Reason.OUT_OF_BOUNDS)
            for text in ("9^9^9", "21!+1", "10^19", "√2*√8", "0^0", "(1/2)!+1", "(-8)^(1/3)")
        ),
        ("20!+9^19", (9, 9), {"extras": Extra}, Reason.WRONG_CARDS),
        ("√" * 31 + "1+1", (1, 1), {"extras": Extra}, Reason.TOO_DEEP),
    ],
)
def test_an_answer_is_judged_by_the_puzzles_rules(text, cards, rules, reason):
    assert check(text, cards, **rules).reason is reason


@pytest.mark.parametrize(
    "card", [-1000, Fraction(1, 1001), Fraction(1999, 2), Decimal("1e-999999999"), Decimal("nan")]
)
def test_cards_past_the_limits_are_refused(card):
    with pytest.raises(ValueError, match="a card must"):
        solve_one([card, 1])


def test_other_arguments_past_the_limits_are_refused():
    with pytest.raises(TypeError):
        solve_one([0.5, 48])
    with pytest.raises(ValueError, match="logs"):
        solve_one([1, 2], extras=["logs"])
    with pytest.raises(ValueError, match="to 4 cards"):
        closest([1] * 5, extras=["powers"])
    with pytest.raises(ValueError, match="to 5 cards"):
        closest([-1] * 6)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        *((text, "3 4 -6 10") for text in ("3，4，－6，10", "+3, +4, (−6), +10", "3 4 -6 10")),
        *((text, "1/2 3 4 8") for text in ("1/2 3 4 8", "½ 3 4 8", "(1/2),3,4,8")),
        *((text, "0.5 3 4 8") for text in ("0,5 3 4 8", "0.5,3,4,8", ".5 3 4 8", "۰٫۵ ۳ ۴ ۸")),
        *((text, "8 3 3 8") for text in ("8-3-3-8", "8/3/3/8", "8,3 3,8", "8/3 3/8", "8338")),
        *((text, "8 3 3 8") for text in ("8 - 3 - 3 - 8", "8,3 3 8", "8 3/3 8", "8,3,3,8")),
        ("1,5; 2; 3", "1.5 2 3"),
        ("1,5, 2, 3, 4", "1.5 2 3 4"),
        ("-1½ -2/3 K", "-3/2 -2/3 13"),
    ],
)
def test_cards_of_any_kind_are_read_in_their_order(text, cards):
    assert " ".join(map(str, read_cards(text)[0])) == cards
    assert read_cards(f"{text} = 36") == (read_cards(text)[0], 36)


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        *(
            (text, Flaw.SPECIAL_CARD)
            for text in ("0.0001 2 3", "-1000 2 3", "1/1001 2 3", "1/0 2 3")
        ),
        *((text, Flaw.UNREADABLE) for text in ("√4 2 3", "50% 2 3", "4.7.8.9")),
        ("-1 2 3 4 5 6 7", Flaw.CARD_COUNT),
    ],
)
def test_a_flaw_in_such_cards_is_named(text, flaw):
    with pytest.raises(HandError) as error:
        read_cards(text)
    assert error.value.flaw is flaw
