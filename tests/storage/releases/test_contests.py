"""The duels and sprints that release 1.2.0 kept as races."""

import json

import pytest

from bot.game.calendar import DAY
from tests.features.duelling import play_hands
from tests.stage import ANN, BOB, solution

pytestmark = pytest.mark.parametrize("release", ["1.2.0"])

WON = "r9mk966hxweh"
OFFERED_INLINE = "7fxkta96jdn9"
SPRINT = "93se8u2h5wn9"
NOW = 1773061107


def reopened(code, ends_at):
    return f"""
        UPDATE races SET phase = 'RUNNING', ends_at = {ends_at} WHERE code = '{code}';
        INSERT INTO timers VALUES ('race', '{code}', {ends_at}, 0, NULL, NULL, NULL);
    """


BOB_IS_TO_PLAY = f"""
    {reopened(WON, NOW + DAY)}
    DELETE FROM rivals;
    DELETE FROM duel_posts;
    UPDATE runs SET state = json_set(state, '$.marks', json('{{}}'), '$.played', 0)
    WHERE key = '{WON}' AND person_id = {BOB.id};
"""
RESULT = {"name": "Ann", "solved": 0, "today": 1, "week": 1, "ever": 1, "slowest": None}
PICTURE = {"name": "sprint", "language": "en", "result": RESULT | {"slowest_seconds": 0}}
MESSAGE = json.dumps({"html": "Sprint", "kind": "result", "job": PICTURE})
A_PICTURE_IS_QUEUED = f"INSERT INTO outbox VALUES (105, {ANN.id}, 0, '{MESSAGE}', {NOW}, NULL);"
ITS_HANDS_WERE_PRUNED = f"DELETE FROM races WHERE code = '{WON}';"


async def test_a_won_duel_keeps_its_result(places):
    result = (await places.bobs.say(BOB, f"/start duel-{WON}"))[-1].text
    for text in ("🏆 Ann wins", "🟩🟩🟩🟩🟩\n2 s · 2 s", "⬛⬛⬛⬛⬛", "Ann 1–0 Bob", "Missed:"):
        assert text in result


@pytest.mark.parametrize("edit", [BOB_IS_TO_PLAY], ids=["half played"])
async def test_a_duel_under_way_is_played_to_its_end(places, stage):
    _, messages = await play_hands(stage, BOB, f"/start duel-{WON}", passes=4)
    assert "Ann 1–0 Bob" in messages[-1].text


@pytest.mark.parametrize("edit", [ITS_HANDS_WERE_PRUNED], ids=["pruned"])
async def test_a_duel_that_was_won_over_two_days_ago_is_gone(places):
    assert (await places.bobs.say(BOB, f"/start duel-{WON}"))[-1].text == "That duel is over."


@pytest.mark.parametrize("edit", [A_PICTURE_IS_QUEUED], ids=["queued"])
async def test_a_sprints_queued_picture_is_drawn(places, chats):
    await places.anns.wait()
    assert chats["anns"].posted[0].photo.startswith(b"\x89PNG")


async def test_a_duel_with_no_hands_yet_gets_them_and_a_timer(places, stage):
    assert "Duel 1 of 5" in (await places.bobs.say(BOB, f"/start duel-{OFFERED_INLINE}"))[-1].text
    seats = f"SELECT name FROM duel_seats WHERE code = '{OFFERED_INLINE}' ORDER BY number"
    assert await stage.rows(seats) == [("Ann",), ("Bob",)]
    timers = await stage.rows("SELECT subject, due_at FROM timers WHERE purpose = 'duel'")
    assert timers == [(OFFERED_INLINE, 1773233811)]


@pytest.mark.parametrize("edit", [reopened(SPRINT, NOW + 30)], ids=["running"])
async def test_a_sprint_under_way_ends_by_its_timer(places):
    await places.anns.say(ANN, solution((await places.anns.say(ANN, "/sprint"))[-1]))
    (result,) = await places.anns.wait(30)
    assert "2 hands solved · Your record!" in result.text
