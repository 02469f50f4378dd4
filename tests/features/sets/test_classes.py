from base64 import b64decode
from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.features.sets.classes.roster import read_names
from bot.game.calendar import DAY
from bot.play.refusals import Refused
from tests.stage import ADMIN, ANN
from tests.storage.contents import tables_that_mention
from tests.web.calling import Caller

NONCE = "0123456789abcdef"


class School:
    def __init__(self, teacher, nobody, made):
        self.teacher, self.nobody, self.code = teacher, nobody, made["code"]
        self.path = f"classes/{self.code}"
        self.keys = {it["name"]: it["key"] for it in made["pupils"]}
        self.paths = {it["name"]: f"{self.path}/pupils/{it['id']}" for it in made["pupils"]}

    async def device(self, key):
        token = (await self.nobody.post("signin", key=key))["token"]
        return Caller(self.nobody.session, self.nobody.origin, f"Bearer {token}")

    async def homework(self, **terms):
        made = await self.teacher.post("sets", nonce=NONCE, **terms, **{"class": self.code})
        return f"sets/{made['code']}"


@pytest.fixture
async def school(caller, nobody):
    made = await caller(ADMIN).post("classes", title="3B", pupils="Name\nMaryam\n王小明\n=Olga")
    return School(caller(ADMIN), nobody, made)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Li\nBo",
        "\ufeffName\r\n\r\n Ann  Li \r\nBo\r\n",
        "Ann Li, Bo",
        "1. Ann Li\n2. Bo",
        "No\tFirst name\tSurname\tClass\n1\tAnn\tLi\t3B\n2\tBo\t\t3B",
        "Ann Li,ann@school.example\nBo,bo@school.example",
    ],
)
def test_names_are_read_however_they_are_pasted(text):
    assert read_names(text) == ["Ann Li", "Bo"]


@pytest.mark.parametrize("text", ["", "Name\n", "Ann\n" * 61, "Ann\n" + "x" * 65])
def test_a_list_past_its_limits_is_refused(text):
    with pytest.raises(Refused):
        read_names(text)


async def test_a_pupil_is_one_row_on_two_devices_and_after_a_restart(school, stage):
    path, key = await school.homework(hands="1 2 3 4, 3 3 8 8"), school.keys["Maryam"]
    tablet = await school.device(key)
    assert [it["place"] for it in (await tablet.get("home"))["under_way"]] == [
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
    assert {it["name"]: it["solved"] for it in page["pupils"]} == {
        "Maryam": [1],
        "王小明": [None],
        "=Olga": [None],
    }
    assert page["weakest"] == "fraction"
    assert (
        "'=Olga" in b64decode((await school.teacher.post(f"{school.path}/csv"))["base64"]).decode()
    )


async def test_only_the_teacher_manages_and_only_pupils_play(school, caller):
    path, pupil = await school.homework(count=1), await school.device(school.keys["Maryam"])
    for request in (
        ("PATCH", "me", {"name": "Boss"}),
        ("DELETE", "me"),
        ("GET", f"{path}/report"),
        ("GET", school.path),
        ("POST", f"{school.paths['王小明']}/key"),
        ("DELETE", school.path),
    ):
        assert (await pupil.send(*request))[0] in (403, 404), request
    status, refusal = await caller(ANN).send("POST", path, {"action": "begin"})
    assert (status, "key on your card" in refusal["message"]) == (403, True)
    await school.teacher.call("PATCH", school.paths["Maryam"], {"name": "Maryam K"})
    assert (await pupil.get("me"))["name"] == "Maryam K"


async def test_a_race_for_the_class_is_on_its_home_screens_and_says_who_is_missing(school):
    code = (await school.teacher.post("races", **{"class": school.code}))["code"]
    pupil = await school.device(school.keys["Maryam"])
    assert [it["place"] for it in (await pupil.get("home"))["under_way"]] == [f"race-{code}"]
    await pupil.post(f"races/{code}", action="join")
    roster = await school.teacher.get(f"races/{code}/players")
    assert set(roster["not_begun"]) == {"王小明", "=Olga"}


async def test_cards_have_keys_that_the_database_lacks(school, stage):
    keys = list(school.keys.values())
    pdf = b64decode((await school.teacher.post(f"{school.path}/cards", keys=keys))["base64"])
    text = PdfReader(BytesIO(pdf)).pages[0].extract_text()
    assert all(it in text for it in (*keys, "Maryam"))
    assert await tables_that_mention(stage, *keys, *(it.replace("-", "") for it in keys)) == set()


async def test_a_new_card_voids_the_old_one_and_its_devices(school, nobody):
    old = school.keys["Maryam"]
    tablet = await school.device(old)
    (card,) = (await school.teacher.post(f"{school.paths['Maryam']}/key"))["pupils"]
    assert (await tablet.send("GET", "me"))[0] == 401
    assert (await nobody.send("POST", "signin", {"key": old}))[0] == 403
    assert (await (await school.device(card["key"])).get("me"))["name"] == "Maryam"


async def test_wrong_keys_run_out(school, nobody):
    statuses = [(await nobody.send("POST", "signin", {"key": "x"}))[0] for _ in range(201)]
    assert statuses == [403] * 200 + [429]


@pytest.mark.parametrize("end", ["deleted", "idle", "forgotten"])
async def test_pupils_go_with_their_class(school, stage, end):
    path, pupil = await school.homework(count=1), await school.device(school.keys["Maryam"])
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
