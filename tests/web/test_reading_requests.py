"""What every route does with the texts in a request."""

import re

import pytest

from bot.wiring import web_features
from tests.stage import ADMIN, ANN

NONCE = "0123456789abcdef"
PART = re.compile(r"\{\w+\}")


async def test_one_nonce_makes_a_game_of_each_kind(caller):
    ann = caller(ANN)
    duel, race, hand_set = [
        (await ann.post(kind, nonce=NONCE))["code"] for kind in ("duels", "races", "sets")
    ]
    assert len({duel, race, hand_set}) == 3
    assert (await ann.post(f"duels/{duel}"))["kind"] == "duel"
    assert (await ann.get(f"races/{race}"))["shared"]["phase"] == "lobby"


async def test_a_nonce_gives_the_same_race_after_an_hour(caller, clock):
    made = await caller(ANN).post("races", nonce=NONCE)
    clock.time += 3700
    assert await caller(ANN).post("races", nonce=NONCE) == made


async def test_a_class_is_deleted_by_its_code_in_capitals(caller):
    teacher = caller(ADMIN)
    code = (await teacher.post("classes", pupils="Ann"))["code"]
    await teacher.call("DELETE", f"classes/{code.upper()}")
    assert await teacher.get("classes") == {"classes": []}


async def test_a_row_is_removed_by_its_id_in_capitals(caller):
    teacher = caller(ADMIN)
    code = (await teacher.post("sets", nonce=NONCE))["code"]
    await caller(ANN).post(f"sets/{code}", action="begin")
    (row,) = (await teacher.get(f"sets/{code}/report"))["ids"]
    await teacher.call("DELETE", f"sets/{code.upper()}/rows/{row.upper()}")
    assert (await teacher.get(f"sets/{code}/report"))["rows"] == []


async def test_deleting_someone_elses_set_is_refused(caller):
    code = (await caller(ADMIN).post("sets", nonce=NONCE))["code"]
    status, _ = await caller(ANN).send("DELETE", f"sets/{code}")
    assert status == 404


async def test_a_null_character_in_any_address_finds_nothing(caller, clock):
    endpoints = [endpoint for feature in web_features() for endpoint in feature.endpoints]
    for endpoint in endpoints:
        path = re.sub(r"\{\w+:.*?\}+", "1", endpoint.path)
        addresses = [f"{PART.sub('1', path)}?key=%00"]
        addresses += [PART.sub("%00", path)] if PART.search(path) else []
        for address in addresses:
            clock.time += 2
            status, _ = await caller(ANN).send(endpoint.method, address)
            assert status == 404, address


@pytest.mark.parametrize("field", ["title", "hands", "last_day"])
async def test_a_null_character_in_a_body_changes_nothing(caller, field):
    asked = {"nonce": NONCE, "title": "Week 3", "hands": "3 3 8 8", "last_day": "2026-03-06"}
    made = await caller(ANN).post("sets", **asked | {field: "\0".join(asked[field])})
    report = await caller(ANN).get(f"sets/{made['code']}/report")
    assert report["title"] == "Week 3"
    assert report["hands"] == [[3, 3, 8, 8]]
    assert report["closes_at"] == 1772841600
