from dataclasses import replace

from bot.game.hand import Hand
from bot.game.history import Skill, played_hand
from bot.game.round import Round

SOLVED = played_hand(Round(1, Hand.of((1, 2, 3, 4)), 900, 0).after_solving(1, 30), 1, 1, "any", 30)


def test_each_solve_miss_hint_and_time_moves_it():
    changes = [{"is_solved": False}, {"hints": 2}, {"seconds": 200}, {}, {"seconds": 3}]
    values = [Skill().after(replace(SOLVED, **change)).value for change in changes]
    assert values == sorted(set(values))
    assert values[0] < Skill().value < values[3]


def test_being_beaten_to_a_hand_says_nothing():
    assert Skill().after(replace(SOLVED, is_solved=False, was_beaten=True)) == Skill()
