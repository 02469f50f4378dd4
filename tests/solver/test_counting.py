from itertools import combinations

import pytest

from solver import Census, census, solve_one


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize(
    ("target", "ranks"), [(24, (1, 3, 8)), (0, (2, 7, 99)), (7, (0, 7, 50)), (61, (0, 3, 4, 13))]
)
def test_a_census_agrees_with_solving_each_draw(target, ranks, size, whole):
    draws = list(combinations(sorted(ranks * 4), size))
    solvable = {hand for hand in set(draws) if solve_one(hand, target, whole=whole)}
    assert census(target, ranks, size=size, whole=whole) == Census(
        len(set(draws)), len(solvable), len(draws), sum(hand in solvable for hand in draws)
    )


def test_five_cards_from_a_real_deck():
    counted = census(size=5)
    assert counted.hands == 6175
    assert counted.solvable_hands == 6095
    assert counted.draws == 2_598_960


def test_one_rank_cannot_give_five_cards():
    assert census(ranks=[6], size=5) == Census(0, 0, 0, 0)
