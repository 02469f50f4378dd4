from bot.features.boards.ratings import Rating, after_contest
from bot.game.hand import Hand
from bot.game.history import Record, total
from bot.game.scoring import Feat, Line, Score, placed

EASY, EXPERT = Hand.of((1, 2, 3, 4)), Hand.of((3, 3, 8, 8))


def score(points, seconds, feat=Feat.ANSWER):
    return Score(1, feat, None, seconds, points)


def test_a_record_counts_wins_mistakes_and_false_claims():
    record = Record().after(EXPERT, score(150, 30), now=1, day=1)
    record = record.after(EASY, None, now=2, day=1)
    record = record.after(EASY, score(-50, 1, Feat.FALSE_CLAIM), now=3, day=1)
    record = record.after(EASY, score(70, 10), now=4, day=2)
    assert (record.points, record.wins, record.attempts, record.best_seconds) == (170, 2, 4, 10)
    assert (record.hardest, record.wins_by_level) == (EXPERT.cards, {"easy": 1, "expert": 1})
    assert [record.wins_on(day) for day in (2, 3)] == [1, 0]


def test_records_add_up_in_either_order():
    first = Record().after(EXPERT, score(150, 30), now=1, day=1)
    second = Record().after(EASY, score(70, 10), now=2, day=1)
    assert total([first, second]) == total([second, first])
    assert total([first, second]).form == ((1, 150), (2, 70))


def test_equal_points_share_a_place():
    lines = [Line(user, None, points) for user, points in enumerate((5, 9, 5, 1))]
    assert [(it.number, it.line.person_id) for it in placed(lines)] == [
        (1, 1),
        (2, 0),
        (2, 2),
        (4, 3),
    ]


def test_a_contest_needs_two_players_and_rates_equals_equally():
    new = dict.fromkeys((1, 2, 3), Rating())
    assert after_contest(new, {1: 100}) == {}
    after = after_contest(new, {1: 100, 2: 0, 3: 0})
    assert after[1].shown > 1000 > after[2].shown == after[3].shown
