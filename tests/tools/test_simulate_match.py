from tools.simulate_match import simulate


async def test_a_hand_each_lets_the_slowest_score_where_a_race_for_one_does_not():
    first, fitted = [await simulate(10, seed=24, is_fitted=kind) for kind in (False, True)]
    assert all(sum(group) <= 10 for group in first)
    assert sum(group[-1] for group in first) < 10
    assert sum(group[-1] for group in fitted) > 25
    assert sum(group[0] for group in fitted) > sum(group[-1] for group in fitted)
