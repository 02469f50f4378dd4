from bot.features.boards.ratings import Rating, after_contest


def test_a_draw_moves_nobody_ahead():
    after = after_contest(dict.fromkeys((1, 2), Rating()), {1: 100, 2: 100})
    assert after[1].mu == after[2].mu == Rating().mu
