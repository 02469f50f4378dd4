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
    assert "Hand 1 of 10" in deal.text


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
