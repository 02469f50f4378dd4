from random import Random

import pytest

import solver
from bot.features.match.mode import match_hands
from bot.game.dealing import Dealer
from solver import Level


def test_the_dealer_never_runs_out_of_a_rare_level():
    dealer = Dealer(Random(1), top_rank=9)
    hands = [dealer.solvable(Level.EXPERT) for _ in range(120)]
    assert {solver.level(hand.cards) for hand in hands} == {Level.EXPERT}
    assert all(hand not in hands[max(0, at - 5) : at] for at, hand in enumerate(hands))


def test_a_real_deck_has_no_solution_about_one_time_in_five():
    dealer = Dealer(Random(1), top_rank=13)
    unsolvable = sum(solver.solve_one(dealer.draw().cards) is None for _ in range(2000))
    assert unsolvable / 2000 == pytest.approx(0.195, abs=0.03)


def test_a_match_never_repeats_a_hand():
    assert len(set(match_hands(Dealer(Random(1), top_rank=9), 50, Level.EXPERT))) == 50
