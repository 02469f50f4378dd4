"""Adding pupils and giving out their keys, once however often it is asked for, and signing in."""

import asyncio
from base64 import b64decode
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.features.classes.schools import NONCE, School
from tests.stage import ADMIN, ANN
from tests.storage.contents import tables_that_mention

LONG_NAME = "María Fernanda de los Ángeles López García"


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


async def test_a_bad_list_adds_nobody(school):
    for pupils, said in (
        ([], "1 to 60"),
        (["Ann", " "], "Type the pupil's name"),
        (["x" * 65], "too long for a name"),
        ("First name,Last name", "no pupil's name"),
        ("Cy\nMaryam\nmaryam", "Two pupils are called maryam"),
    ):
        _, refusal = await school.teacher.send("POST", f"{school.path}/pupils", {"pupils": pupils})
        assert said in refusal["message"]
        assert await school.names() == set(school.keys)


async def test_an_updated_list_adds_only_the_new_pupils(school):
    added = await school.teacher.post(f"{school.path}/pupils", pupils="MARYAM\n王小明\nCy Fox")
    assert names_in(added) == ["Cy Fox"]
    assert added["already_there"] == 2
    assert await school.names() == {*school.keys, "Cy Fox"}
    assert (await (await school.device(school.keys["Maryam"])).get("me"))["name"] == "Maryam"


async def test_only_a_pasted_name_is_matched_in_another_order(caller):
    made = await caller(ADMIN).post("classes", pupils=["Li Wei", "Bo O'Ray"])
    path = f"classes/{made['code']}/pupils"
    again = await caller(ADMIN).post(path, pupils="Bo O’Ray")
    assert again == {"pupils": [], "already_there": 1, "warning": None}
    assert names_in(await caller(ADMIN).post(path, pupils="Wei Li\nCy")) == ["Cy"]
    assert names_in(await caller(ADMIN).post(path, pupils=["Wei Li"])) == ["Wei Li"]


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


@pytest.mark.parametrize("is_guest", [True, False])
async def test_a_class_that_is_asked_for_again_keeps_its_sets_and_keys(
    caller, nobody, stage, is_guest
):
    teacher = await nobody.as_guest(name="Ms Li") if is_guest else caller(ADMIN)
    made = await teacher.post("classes", pupils="Ann\nBo", nonce=NONCE)
    school = School(teacher, nobody, made)
    await school.homework(count=1)
    await stage.restart()
    assert await teacher.post("classes", pupils="Ann\nBo", nonce=NONCE) == made
    assert len((await teacher.get("classes"))["classes"]) == 1
    assert len((await teacher.get(school.path))["sets"]) == 1
    assert (await nobody.post("signin", key=school.keys["Bo"]))["name"] == "Bo"


async def test_two_teachers_who_send_the_same_get_other_keys(caller):
    first = await caller(ADMIN).post("classes", pupils="Ann", nonce=NONCE)
    second = await caller(ANN).post("classes", pupils="Ann", nonce=NONCE)
    assert first["pupils"][0]["key"] != second["pupils"][0]["key"]


@pytest.mark.parametrize("route", ["pupils", "key", "keys"])
async def test_a_repeat_gives_the_same_keys_and_signs_nobody_out(school, stage, route):
    path = f"{school.paths['Maryam'] if route == 'key' else school.path}/{route}"
    body = {"nonce": NONCE} | ({"pupils": "Maryam\nCy"} if route == "pupils" else {})
    first, meanwhile = await asyncio.gather(*(school.teacher.post(path, **body) for _ in range(2)))
    key = first["pupils"][0]["key"]
    tablet = await school.device(key)
    await stage.wait(20)
    assert await school.teacher.post(path, **body) == meanwhile == first
    assert (await tablet.get("me"))["name"] == first["pupils"][0]["name"]
    assert await tables_that_mention(stage, key, key.replace("-", "").lower(), NONCE) == set()


async def test_without_a_nonce_each_request_gives_another_key(school):
    path = f"{school.paths['Maryam']}/key"
    (first,) = (await school.teacher.post(path))["pupils"]
    (second,) = (await school.teacher.post(path))["pupils"]
    assert second["key"] != first["key"]
    assert (await school.nobody.post("signin", key=second["key"]))["name"] == "Maryam"


async def test_without_a_nonce_a_removed_pupil_can_be_added_again_at_once(school):
    (added,) = (await school.teacher.post(f"{school.path}/pupils", pupils="Cy"))["pupils"]
    await school.teacher.call("DELETE", f"{school.path}/pupils/{added['id']}")
    assert names_in(await school.teacher.post(f"{school.path}/pupils", pupils="Cy")) == ["Cy"]


async def test_a_late_repeat_does_not_bring_back_a_card_that_was_replaced(school, nobody):
    path = f"{school.paths['Maryam']}/key"
    await school.teacher.post(path, nonce=NONCE)
    (latest,) = (await school.teacher.post(path, nonce=NONCE.upper()))["pupils"]
    assert await school.teacher.post(path, nonce=NONCE) == {"pupils": [], "warning": None}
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


async def test_pupils_count_as_new_guests_of_their_teachers_address(caller, stage):
    stage.service.site.backend.limits.new_guests_of_address.spend("127.0.0.1", 1200)
    assert (await caller(ADMIN).send("POST", "classes", {"pupils": "Ann"}))[0] == 429


async def test_a_repeat_after_opening_the_page_anew_gives_the_same_keys(caller, stage):
    asked = {"pupils": "Ann", "nonce": NONCE}
    first = await caller(ADMIN).post("classes", **asked)
    await stage.wait(60)
    assert await caller(ADMIN).post("classes", **asked) == first


async def test_cards_have_keys_that_the_database_lacks(school, stage):
    keys = list(school.keys.values())
    pdf = b64decode((await school.teacher.post(f"{school.path}/cards", keys=keys))["base64"])
    text = PdfReader(BytesIO(pdf)).pages[0].extract_text()
    assert all(word in text for word in (*keys, "Maryam"))
    assert await tables_that_mention(stage, *keys, *(key.replace("-", "") for key in keys)) == set()


async def test_a_new_card_voids_the_old_one_and_its_devices(school, nobody):
    old = school.keys["Maryam"]
    tablet = await school.device(old)
    (card,) = (await school.teacher.post(f"{school.paths['Maryam']}/key"))["pupils"]
    assert (await tablet.send("GET", "me"))[0] == 401
    assert (await nobody.send("POST", "signin", {"key": old}))[0] == 403
    assert (await (await school.device(card["key"])).get("me"))["name"] == "Maryam"


async def test_wrong_keys_run_out(nobody, monkeypatch):
    monkeypatch.setattr("bot.features.classes.play._HASH_ROUNDS", 1)
    statuses = [(await nobody.send("POST", "signin", {"key": "x"}))[0] for _ in range(201)]
    assert statuses == [403] * 200 + [429]


async def test_a_class_is_deleted_by_its_code_in_capitals_and_not_by_a_null(school):
    assert (await school.teacher.send("DELETE", f"{school.path}%00"))[0] == 404
    assert len((await school.teacher.get("classes"))["classes"]) == 1
    await school.teacher.call("DELETE", f"classes/{school.code.upper()}")
    assert await school.teacher.get("classes") == {"classes": []}
