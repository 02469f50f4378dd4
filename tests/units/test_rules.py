from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from bot.game import keypad
from bot.game.dealing import Dealer
from bot.game.modes.match import match_hands
from bot.game.scoring import CLAIM_POINTS, points_for_hand
from solver import Level, Reason

CARDS = (1, 3, 3, 12)
KEYS = [*map(str, CARDS), *keypad.OPERATORS, *keypad.BRACKETS, keypad.BACKSPACE]


@given(st.lists(st.sampled_from(KEYS), min_size=40, max_size=200))
def test_whatever_is_tapped_a_complete_draft_is_arithmetic_with_every_card(keys):
    draft = ()
    for key in keys:
        tapped = keypad.tap(draft, key, CARDS)
        draft = draft if tapped is None else tapped
        if keypad.is_complete(draft, CARDS):
            reason = solver.check("".join(draft), CARDS).reason
            assert reason in (Reason.CORRECT, Reason.WRONG_VALUE, Reason.DIVIDES_BY_ZERO)
            draft = ()


def test_points_rise_with_level_and_speed_and_fall_with_hints():
    assert [points_for_hand(level, 60, 0) for level in Level] == [40, 60, 80, 100]
    assert [points_for_hand(Level.EXPERT, at, 0) for at in (0, 30, 60, 300)] == [200, 150, 100, 100]
    assert [points_for_hand(Level.EXPERT, 60, hints) for hints in (1, 2, 3)] == [75, 50, 25]


@pytest.mark.parametrize("top_rank", [9, 10, 13])
def test_a_blind_claim_loses_points_with_any_deck(top_rank):
    census = solver.census(ranks=range(1, top_rank + 1))
    solvable = census.solvable_draws / census.draws
    assert CLAIM_POINTS * (1 - solvable) - CLAIM_POINTS * solvable < -CLAIM_POINTS / 2


def test_the_dealer_never_runs_out_of_a_rare_level():
    dealer = Dealer(Random(1), top_rank=9)
    hands = [dealer.solvable(Level.EXPERT) for _ in range(120)]
    assert {solver.level(hand) for hand in hands} == {Level.EXPERT}
    assert all(hand not in hands[max(0, at - 5) : at] for at, hand in enumerate(hands))


def test_a_real_deck_has_no_solution_about_one_time_in_five():
    dealer = Dealer(Random(1), top_rank=13)
    unsolvable = sum(solver.solve_one(dealer.draw()) is None for _ in range(2000))
    assert unsolvable / 2000 == pytest.approx(0.195, abs=0.03)


def test_a_match_never_repeats_a_hand():
    assert len(set(match_hands(Dealer(Random(1), top_rank=9), 50, Level.EXPERT))) == 50
