import asyncio
from base64 import b64decode
from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.game.calendar import DAY
from tests.stage import ADMIN, ANN
from tests.storage.contents import tables_that_mention
from tests.web.calling import Caller

NONCE = "0123456789abcdef"
LONG_NAME = "María Fernanda de los Ángeles López García"


class School:
    def __init__(self, teacher, nobody, made):
        self.teacher, self.nobody, self.code = teacher, nobody, made["code"]
        self.path = f"classes/{self.code}"
        self.keys = {it["name"]: it["key"] for it in made["pupils"]}
        self.paths = {it["name"]: f"{self.path}/pupils/{it['id']}" for it in made["pupils"]}

    async def device(self, key):
        token = (await self.nobody.post("signin", key=key))["token"]
        return Caller(self.nobody.session, self.nobody.origin, f"Bearer {token}")

    async def names(self):
        return {pupil["name"] for pupil in (await self.teacher.get(self.path))["pupils"]}

    async def homework(self, **terms):
        made = await self.teacher.post("sets", nonce=NONCE, **terms, **{"class": self.code})
        return f"sets/{made['code']}"


@pytest.fixture
async def school(caller, nobody):
    made = await caller(ADMIN).post("classes", title="3B", pupils="Name\nMaryam\n王小明\n=Olga")
    return School(caller(ADMIN), nobody, made)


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
    assert [it["place"] for it in (await pupil.get("home"))["under_way"]] == [f"race-{code}"]
    await pupil.post(f"races/{code}", action="join")
    roster = await school.teacher.get(f"races/{code}/players")
    assert set(roster["not_begun"]) == {"王小明", "=Olga"}


async def test_a_race_for_the_class_takes_only_its_pupils_under_their_own_names(school, nobody):
    path = f"races/{(await school.teacher.post('races', **{'class': school.code}))['code']}"
    stranger, pupil = await nobody.as_guest(), await school.device(school.keys["Maryam"])
    assert (await stranger.send("POST", path, {"action": "join"}))[0] == 403
    await pupil.post(path, action="join", name="Rude")
    players = (await school.teacher.get(f"{path}/players"))["players"]
    assert [player["name"] for player in players] == ["Maryam"]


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


def names_in(answer):
    return [pupil["name"] for pupil in answer["pupils"]]


async def test_the_names_that_were_read_are_shown_and_nothing_is_stored(school):
    pasted = "Class 3B\nName\nCy Fox\nmaryam\nMaryam"
    read = await school.teacher.post("classes/names", pupils=pasted, **{"class": school.code})
    read["unlisted"].sort()
    assert read == {
        "names": ["Cy Fox", "maryam", "Maryam"],
        "known": ["maryam"],
        "unlisted": sorted(set(school.keys) - {"Maryam"}),
        "left_out": ["Class 3B"],
    }
    assert await school.names() == set(school.keys)


async def test_confirmed_names_are_stored_as_they_are(caller):
    names = ["Name", "Lee, Ann", "1. Bo", "王小明 李小华", "Class 5B", "a@b.example"]
    assert names_in(await caller(ADMIN).post("classes", pupils=names)) == names


@pytest.mark.parametrize(
    ("pupils", "said"),
    [
        ([], "1 to 60"),
        (["Ann", " "], "Type the pupil's name"),
        (["x" * 65], "too long for a name"),
        ("First name,Last name", "no pupil's name"),
        ("Cy\nMaryam\nmaryam", "Two pupils are called maryam"),
        ([f"Pupil {number}" for number in range(58)], "1 to 60"),
    ],
)
async def test_a_bad_list_adds_nobody(school, pupils, said):
    _, refusal = await school.teacher.send("POST", f"{school.path}/pupils", {"pupils": pupils})
    assert said in refusal["message"]
    assert await school.names() == set(school.keys)


async def test_an_updated_list_adds_only_the_new_pupils(school):
    added = await school.teacher.post(f"{school.path}/pupils", pupils="MARYAM\n王小明\nCy Fox")
    assert names_in(added) == ["Cy Fox"]
    assert added["already_there"] == 2
    assert await school.names() == {*school.keys, "Cy Fox"}
    assert (await (await school.device(school.keys["Maryam"])).get("me"))["name"] == "Maryam"


async def test_a_word_processors_apostrophe_makes_no_new_pupil(caller):
    made = await caller(ADMIN).post("classes", pupils="Bo O'Ray")
    added = await caller(ADMIN).post(f"classes/{made['code']}/pupils", pupils="Bo O’Ray")
    assert added == {"pupils": [], "already_there": 1}


@pytest.mark.parametrize(
    ("pupils", "added"),
    [("Wei Li\nCy", ["Cy"]), ("Li Wei\nWei Li", ["Wei Li"]), (["Wei Li"], ["Wei Li"])],
)
async def test_a_pasted_name_in_another_order_is_the_same_pupil(caller, pupils, added):
    made = await caller(ADMIN).post("classes", pupils=["Li Wei"])
    answer = await caller(ADMIN).post(f"classes/{made['code']}/pupils", pupils=pupils)
    assert names_in(answer) == added


async def test_those_who_are_there_do_not_count_twice_against_the_limit(caller):
    names = [f"Pupil {number}" for number in range(60)]
    made = await caller(ADMIN).post("classes", pupils=names[:59])
    added = await caller(ADMIN).post(f"classes/{made['code']}/pupils", pupils="\n".join(names))
    assert names_in(added) == ["Pupil 59"]


async def test_a_long_name_is_whole_wherever_it_is_listed(school):
    teacher = school.teacher
    await teacher.call("PATCH", school.paths["Maryam"], {"name": LONG_NAME})
    key = school.keys["Maryam"]
    assert (await school.nobody.post("signin", key=key))["name"] == LONG_NAME
    pupil = await school.device(key)
    path = await school.homework(count=1)
    await pupil.solve(await pupil.post(path, action="begin"))
    race = "races/" + (await teacher.post("races", **{"class": school.code}))["code"]
    await pupil.post(race, action="join")

    assert (await teacher.get(f"{path}/report"))["rows"][0]["name"] == LONG_NAME
    assert (await teacher.get(f"{race}/players"))["players"][0]["name"] == LONG_NAME
    for owner in (path, school.path):
        assert LONG_NAME in b64decode((await teacher.post(f"{owner}/csv"))["base64"]).decode()
    pdf = b64decode((await teacher.post(f"{school.path}/cards", keys=[key]))["base64"])
    assert LONG_NAME in " ".join(PdfReader(BytesIO(pdf)).pages[0].extract_text().split())


@pytest.mark.parametrize("nonce", [{"nonce": NONCE}, {}])
@pytest.mark.parametrize("is_guest", [True, False])
async def test_a_class_that_is_asked_for_again_keeps_its_sets_and_keys(
    caller, nobody, stage, nonce, is_guest
):
    teacher = await nobody.as_guest(name="Ms Li") if is_guest else caller(ADMIN)
    made = await teacher.post("classes", pupils="Ann\nBo", **nonce)
    school = School(teacher, nobody, made)
    await school.homework(count=1)
    await stage.restart()
    assert await teacher.post("classes", pupils="Ann\nBo", **nonce) == made
    assert len((await teacher.get("classes"))["classes"]) == 1
    assert len((await teacher.get(school.path))["sets"]) == 1
    assert (await nobody.post("signin", key=school.keys["Bo"]))["name"] == "Bo"


async def test_two_teachers_who_send_the_same_get_other_keys(caller):
    first = await caller(ADMIN).post("classes", pupils="Ann", nonce=NONCE)
    second = await caller(ANN).post("classes", pupils="Ann", nonce=NONCE)
    assert first["pupils"][0]["key"] != second["pupils"][0]["key"]


@pytest.mark.parametrize("nonce", [{"nonce": NONCE}, {}])
@pytest.mark.parametrize("route", ["pupils", "key", "keys"])
async def test_a_repeat_gives_the_same_keys_and_signs_nobody_out(school, stage, route, nonce):
    path = f"{school.paths['Maryam'] if route == 'key' else school.path}/{route}"
    body = nonce | ({"pupils": "Maryam\nCy"} if route == "pupils" else {})
    first, meanwhile = await asyncio.gather(*(school.teacher.post(path, **body) for _ in range(2)))
    key = first["pupils"][0]["key"]
    tablet = await school.device(key)
    await stage.wait(20)
    assert await school.teacher.post(path, **body) == meanwhile == first
    assert (await tablet.get("me"))["name"] == first["pupils"][0]["name"]
    assert await tables_that_mention(stage, key, key.replace("-", "").lower(), NONCE) == set()


async def test_without_a_nonce_a_later_request_gives_another_key(school, stage):
    path = f"{school.paths['Maryam']}/key"
    first = await school.teacher.post(path)
    await stage.wait(31)
    second = await school.teacher.post(path)
    assert second["pupils"][0]["key"] != first["pupils"][0]["key"]
    assert await school.teacher.post(path) == second


async def test_without_a_nonce_a_removed_pupil_can_be_added_again_at_once(school):
    (added,) = (await school.teacher.post(f"{school.path}/pupils", pupils="Cy"))["pupils"]
    await school.teacher.call("DELETE", f"{school.path}/pupils/{added['id']}")
    assert names_in(await school.teacher.post(f"{school.path}/pupils", pupils="Cy")) == ["Cy"]


async def test_a_late_repeat_does_not_bring_back_a_card_that_was_replaced(school, nobody):
    path = f"{school.paths['Maryam']}/key"
    await school.teacher.post(path, nonce=NONCE)
    (latest,) = (await school.teacher.post(path, nonce=NONCE.upper()))["pupils"]
    assert await school.teacher.post(path, nonce=NONCE) == {"pupils": []}
    assert (await nobody.post("signin", key=latest["key"]))["name"] == "Maryam"


async def test_new_cards_for_all_void_the_old_ones_and_leave_devices_signed_in(school, nobody):
    tablet = await school.device(school.keys["Maryam"])
    cards = await school.teacher.post(f"{school.path}/keys", nonce=NONCE)
    assert set(names_in(cards)) == set(school.keys)
    for card in cards["pupils"]:
        assert (await nobody.post("signin", key=card["key"]))["name"] == card["name"]
        assert (await nobody.send("POST", "signin", {"key": school.keys[card["name"]]}))[0] == 403
    assert (await tablet.get("me"))["name"] == "Maryam"


async def test_removing_a_pupil_again_is_no_error(school):
    for _ in range(2):
        assert await school.teacher.call("DELETE", school.paths["Maryam"]) == {}
    assert await school.names() == {"王小明", "=Olga"}


async def test_a_class_is_deleted_by_its_code_in_capitals_and_not_by_a_null(school):
    assert (await school.teacher.send("DELETE", f"{school.path}%00"))[0] == 404
    assert len((await school.teacher.get("classes"))["classes"]) == 1
    await school.teacher.call("DELETE", f"classes/{school.code.upper()}")
    assert await school.teacher.get("classes") == {"classes": []}


async def test_pupils_count_as_new_guests_of_their_teachers_address(caller, stage):
    stage.service.site.backend.limits.new_guests_of_address.spend("127.0.0.1", 1200)
    assert (await caller(ADMIN).send("POST", "classes", {"pupils": "Ann"}))[0] == 429


async def test_a_repeat_after_opening_the_page_anew_gives_the_same_keys(caller, stage):
    asked = {"pupils": "Ann", "nonce": "0123456789abcdef"}
    first = await caller(ADMIN).post("classes", **asked)
    await stage.wait(60)
    assert await caller(ADMIN).post("classes", **asked) == first
