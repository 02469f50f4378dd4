import pytest

import solver
from bot.game.scoring import CLAIM_POINTS, points_for_hand
from solver import Level


def test_points_rise_with_level_and_speed_and_fall_with_hints():
    assert [points_for_hand(level, 60, 0) for level in Level] == [40, 60, 80, 100]
    assert [points_for_hand(Level.EXPERT, at, 0) for at in (0, 30, 60, 300)] == [200, 150, 100, 100]
    assert [points_for_hand(Level.EXPERT, 60, hints) for hints in (1, 2, 3)] == [75, 50, 25]


@pytest.mark.parametrize("top_rank", [9, 10, 13])
def test_a_blind_claim_loses_points_with_any_deck(top_rank):
    census = solver.census(ranks=range(1, top_rank + 1))
    solvable = census.solvable_draws / census.draws
    assert CLAIM_POINTS * (1 - solvable) - CLAIM_POINTS * solvable < -CLAIM_POINTS / 2
