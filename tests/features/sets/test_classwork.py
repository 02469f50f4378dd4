"""A class in use: its homework, its races and its end."""

from base64 import b64decode

import pytest

from bot.game.calendar import DAY
from tests.stage import ADMIN, ANN
from tests.storage.contents import tables_that_mention


async def test_a_pupil_is_one_row_on_two_devices_and_after_a_restart(school, stage):
    path = await school.homework(hands="1 2 3 4, 3 3 8 8")
    key = school.keys["Maryam"]
    tablet = await school.device(key)
    assert [game["place"] for game in (await tablet.get("home"))["under_way"]] == [
        path.replace("s/", "-", 1)
    ]
    await tablet.solve(await tablet.post(path, action="begin"))
    await stage.restart()
    phone = await school.device(f" {key.lower().replace('-', ' ')} ")
    await phone.move(await phone.post(path, action="begin"), "pass")

    report = await school.teacher.get(f"{path}/report")
    assert report["rows"] == [{"name": "Maryam", "solved": 1, "cells": "sm"}]
    assert set(report["not_begun"]) == {"王小明", "=Olga"}
    page = await school.teacher.get(school.path)
    assert {pupil["name"]: pupil["solved"] for pupil in page["pupils"]} == {
        "Maryam": [1],
        "王小明": [None],
        "=Olga": [None],
    }
    assert page["weakest"] == "fraction"
    spreadsheet = b64decode((await school.teacher.post(f"{school.path}/csv"))["base64"]).decode()
    assert "'=Olga" in spreadsheet
    assert '"Maryam",1,"",100,"","","","","",0' in spreadsheet


async def test_the_classs_page_counts_each_hand_as_its_sets_report_does(school, stage):
    path = await school.homework(hands="6 6 6 6, 1 2 3 4, 3 3 8 8")
    maryam, olga, ming = [
        await school.device(school.keys[name]) for name in ("Maryam", "=Olga", "王小明")
    ]
    await maryam.solve(await maryam.post(path, action="begin"))
    await maryam.solve(await maryam.move(await maryam.post(path, action="begin"), "hint"))
    await maryam.move(await maryam.post(path, action="begin"), "hint")
    run = await olga.post(path, action="begin")
    await olga.post("solve", cards=[6, 6, 6, 6])
    await olga.solve(run)
    await olga.move(await olga.post(path, action="begin"), "answer", expression="1+2+3+4")
    await ming.post(path, action="begin")
    await school.teacher.solve(await school.teacher.post(path, action="preview"))

    rows = (await school.teacher.get(f"{path}/report"))["rows"]
    cells = {row["name"]: row["cells"] for row in rows}
    assert cells == {"Maryam": "shm", "=Olga": "Smn", "王小明": "nnn"}
    page = await school.teacher.get(school.path)
    solved = {pupil["name"]: pupil["solved"] for pupil in page["pupils"]}
    assert solved == {row["name"]: [row["solved"]] for row in rows}
    met = {kind["id"]: (kind["unaided"], kind["tried"]) for kind in page["techniques"]}
    assert {kind: counts for kind, counts in met.items() if any(counts)} == {
        "sum": (1, 2),
        "factors": (0, 2),
        "fraction": (0, 1),
    }


async def test_a_run_that_cannot_be_read_is_left_off_the_classs_page(school, stage):
    path = await school.homework(count=1)
    pupil = await school.device(school.keys["Maryam"])
    await pupil.solve(await pupil.post(path, action="begin"))
    await stage.write("UPDATE runs SET state = '{}'")
    page = await school.teacher.get(school.path)
    assert [pupil["solved"] for pupil in page["pupils"]] == [[None]] * 3


async def test_only_the_teacher_manages_and_only_pupils_play(school, caller):
    path = await school.homework(count=1)
    pupil = await school.device(school.keys["Maryam"])
    for request in (
        ("PATCH", "me", {"name": "Boss"}),
        ("DELETE", "me"),
        ("GET", f"{path}/report"),
        ("GET", school.path),
        ("POST", f"{school.paths['王小明']}/key"),
        ("POST", f"{school.path}/keys"),
        ("POST", f"{school.path}/pupils", {"pupils": "Zed"}),
        ("POST", "classes/names", {"pupils": "Zed", "class": school.code}),
        ("DELETE", school.path),
    ):
        assert (await pupil.send(*request))[0] in (403, 404), request
    status, refusal = await caller(ANN).send("POST", path, {"action": "begin"})
    assert status == 403
    assert "key on your card" in refusal["message"]
    await school.teacher.call("PATCH", school.paths["Maryam"], {"name": "Maryam K"})
    assert (await pupil.get("me"))["name"] == "Maryam K"


async def test_a_race_for_the_class_is_on_its_home_screens_and_says_who_is_missing(school):
    code = (await school.teacher.post("races", **{"class": school.code}))["code"]
    pupil = await school.device(school.keys["Maryam"])
    assert [game["place"] for game in (await pupil.get("home"))["under_way"]] == [f"race-{code}"]
    await pupil.post(f"races/{code}", action="join")
    roster = await school.teacher.get(f"races/{code}/players")
    assert set(roster["not_begun"]) == {"王小明", "=Olga"}


async def test_a_race_for_the_class_takes_only_its_pupils_under_their_own_names(school, nobody):
    path = f"races/{(await school.teacher.post('races', **{'class': school.code}))['code']}"
    stranger = await nobody.as_guest()
    pupil = await school.device(school.keys["Maryam"])
    assert (await stranger.send("POST", path, {"action": "join"}))[0] == 403
    await pupil.post(path, action="join", name="Rude")
    players = (await school.teacher.get(f"{path}/players"))["players"]
    assert [player["name"] for player in players] == ["Maryam"]


@pytest.mark.parametrize("end", ["deleted", "idle", "forgotten"])
async def test_pupils_go_with_their_class(school, stage, end):
    path = await school.homework(count=1)
    pupil = await school.device(school.keys["Maryam"])
    await pupil.solve(await pupil.post(path, action="begin"))
    if end == "deleted":
        await school.teacher.call("DELETE", school.path)
    elif end == "forgotten":
        private = stage.private(ADMIN)
        await private.press(ADMIN, await private.ask(ADMIN, "/forget"), "Yes, erase it all")
    else:
        await stage.wait(399 * DAY)
        assert await tables_that_mention(stage, "Maryam") == {"people"}
        await stage.wait(2 * DAY)
    assert await tables_that_mention(stage, "Maryam", school.code) == set()
    assert await stage.rows("SELECT person_id FROM runs UNION SELECT person_id FROM tokens") == []
