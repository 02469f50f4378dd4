from tests.stage import ADMIN, ANN, BOB, CAT, mistake

HISTORY = """
    SELECT person_id, occasion, cards, is_solved, seconds, wrong_tries, hints
    FROM history ORDER BY at, person_id
"""


async def test_everyone_who_worked_on_a_hand_gets_one_row(group, stage):
    deal = await group.deal(1, 2, 3, 4, command="/match 1")
    await group.ask(ANN, mistake(deal))
    await group.ask(ANN, mistake(deal))
    await group.press(BOB, deal, "Hint")
    await group.say(CAT, "just watching")
    await stage.restart()
    await group.say(BOB, "1*2*3*4", after=5)
    assert await stage.rows(HISTORY) == [
        (ANN.id, "match", "[1,2,3,4]", False, 12, 2, 0),
        (BOB.id, "match", "[1,2,3,4]", True, 12, 0, 1),
    ]


async def test_a_hunt_has_one_row_for_a_player_with_the_time_of_their_first_find(group, stage):
    await group.deal(1, 2, 3, 4, command="/hunt")
    await group.say(ANN, "1*2*3*4")
    await group.say(ANN, "(1+2+3)*4")
    await group.say(ADMIN, "/stop")
    assert await stage.rows(HISTORY) == [(ANN.id, "hunt", "[1,2,3,4]", True, 2, 0, 0)]


async def test_a_miss_in_private_leaves_a_row_but_no_result(stage):
    private = stage.private(ANN)
    await private.deal(3, 3, 8, 8)
    await private.wait(120)
    assert await stage.rows(HISTORY) == [(ANN.id, "single", "[3,3,8,8]", False, 120, 0, 0)]
    assert await stage.rows("SELECT * FROM results") == []
    assert "history of play" in (await private.ask(ANN, "/privacy")).text
