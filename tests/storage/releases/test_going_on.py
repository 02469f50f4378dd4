"""What was under way when release 1.2.0 stopped goes on."""

import json
from pathlib import Path

import pytest

from tests.stage import ADMIN, ANN, BOB, CAT, solution
from tests.web.calling import Caller

SECRETS = json.loads(Path(__file__).with_name("1.2.0.json").read_text("utf-8"))


@pytest.fixture
def release():
    return "1.2.0"


async def test_queued_messages_are_sent_and_games_go_on(places, stage, chats):
    stage.server.private_chat(CAT)
    await places.club.wait(30)
    deal, big_hand, odds = chats["cut_off"].posted
    assert deal.cards == (4, 8, 12, 12)
    assert "= 24" in big_hand.text
    assert "36" in odds.text
    assert "🏆 Bob" in (await places.club.ask(BOB, "8/(3-8/3)")).text
    racing = (await places.anns.say(ANN, "/race"))[-1]
    assert "+40" in (await places.anns.ask(ANN, solution(racing))).text


async def test_schedules_are_kept_and_those_who_were_in_are_called(places, stage):
    listing = await places.hunting.ask(ADMIN, "/schedule", after=0)
    assert listing.text.splitlines()[1:3] == ["Mon, Fri 18:30 · /race", "Every day 09:00 · /daily"]
    nine_in_shanghai = 1773061200
    *_, call, deal = await places.club.wait(nine_in_shanghai - stage.clock.now())
    assert "Ann" in call.text
    assert "Round 1 of 10" in deal.text


async def test_a_printed_card_still_leads_to_its_pupils_homework(nobody):
    token = (await nobody.post("signin", key=SECRETS["keys"]["Li"]))["token"]
    pupil = Caller(nobody.session, nobody.origin, f"Bearer {token}")
    teacher = Caller(nobody.session, nobody.origin, SECRETS["teacher"])
    (school_class,) = (await teacher.get("classes"))["classes"]
    (homework,) = (await teacher.get(f"classes/{school_class['code']}"))["sets"]
    await pupil.solve(await pupil.post(f"sets/{homework['code']}", action="begin"))
    report = await teacher.get(f"sets/{homework['code']}/report")
    assert report["rows"] == [{"name": "Li", "solved": 2, "cells": "ss"}]
    assert report["not_begun"] == ["Ama"]


async def test_an_open_match_goes_on_as_a_match_for_the_first_answer(places):
    result = await places.forum.ask(BOB, "(9-7)*3*4", topic=7)
    assert "🏆 Bob" in result.text
    (podium,) = await places.forum.wait(2)
    assert podium.text.count("15") == 2
    assert podium.buttons.popitem()[1]["callback_data"] == "run:match:2 first"


WON_AND_STILL_OPEN = f"""
    UPDATE games SET state = json_set(
        state,
        '$.round.closes_at', 1773061126.0,
        '$.round.solved_in', json('{{"{ANN.id}": 2.0}}'),
        '$.round.wrong_tries', json('{{"{BOB.id}": 1}}'),
        '$.mode.scores', json('[{{"person_id": {ANN.id}, "points": 157}}]')
    ) WHERE topic = 7;
    UPDATE timers SET due_at = 1773061126.0 WHERE topic = 7;
"""


@pytest.mark.parametrize("edit", [WON_AND_STILL_OPEN], ids=["won"])
async def test_its_hand_that_was_won_already_is_not_won_again(places, stage):
    assert await places.forum.say(BOB, "(9-7)*3*4", topic=7, after=0) == []
    (podium,) = await places.forum.wait(30)
    assert "🥇 Ann" in podium.text
    assert "Bob" not in podium.text
    played = await stage.rows(
        "SELECT person_id, is_solved, seconds, wrong_tries, rules, level, technique FROM history"
        " WHERE round_id = 205678919018975 ORDER BY person_id"
    )
    hand = "24-4-1-10-0", "HARD", "FACTORS"
    assert played == [(ANN.id, True, 2, 0, *hand), (BOB.id, False, 22, 1, *hand)]
