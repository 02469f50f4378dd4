from dataclasses import dataclass

from bot.features.modes.kinds import Hunt, Match
from bot.game.hand import STANDARD, Rules
from bot.play import tables
from tests.playing import ANN, BOB

HISTORY = """
    SELECT person_id, occasion, cards, is_solved, seconds, wrong_tries, hints
    FROM history ORDER BY at, person_id
"""


async def test_everyone_who_worked_on_a_hand_gets_one_row(table, play):
    await table.deal(1, 2, 3, 4, mode=Match(1))
    await table.miss(ANN)
    await table.miss(ANN)
    await table.do(tables.hint, BOB)
    play.restart()
    await table.answer(BOB, after=8)
    assert await play.rows(HISTORY) == [
        (ANN.id, "match", "[1,2,3,4]", False, 12, 2, 0),
        (BOB.id, "match", "[1,2,3,4]", True, 12, 0, 1),
    ]


async def test_a_hunt_has_one_row_for_a_player_with_the_time_of_their_first_find(table, play):
    await table.deal(1, 2, 3, 4, mode=Hunt())
    await table.answer(ANN, "1*2*3*4")
    await table.answer(ANN, "(1+2+3)*4")
    await table.do(tables.stop)
    assert await play.rows(HISTORY) == [(ANN.id, "hunt", "[1,2,3,4]", True, 2, 0, 0)]


async def test_a_miss_in_private_leaves_a_row_but_no_result(play):
    await play.table(ANN.id).deal(3, 3, 8, 8)
    await play.wait(120)
    assert await play.rows(HISTORY) == [(ANN.id, "single", "[3,3,8,8]", False, 120, 0, 0)]
    assert await play.rows("SELECT * FROM results") == []


async def test_history_still_matches_when_the_rules_gain_a_field(table, play):
    @dataclass(frozen=True)
    class LaterRules(Rules):
        allows_powers: bool = False

    def latest(context, rules):
        return context.store.history.latest(ANN.id, 9, rules=rules)

    await table.win(ANN)
    assert [len(await play(latest, LaterRules(allows_powers=it))) for it in (False, True)] == [1, 0]
    assert LaterRules.from_key(STANDARD.key) == LaterRules()
    assert LaterRules.from_key(LaterRules(allows_powers=True).key).allows_powers is True
