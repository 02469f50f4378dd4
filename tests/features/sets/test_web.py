from base64 import b64decode

from bot.game.calendar import local_time
from tests.stage import ADMIN, ANN, BOB

NONCE = "0123456789abcdef"


async def test_a_set_is_made_once_and_done_in_both_places(stage, caller):
    teacher = caller(ADMIN)
    ann = caller(ANN)
    anns = stage.private(ANN)
    asked = {"nonce": NONCE, "count": 2, "level": "easy", "last_day": "2026-03-06"}
    code = (await teacher.post("sets", **asked))["code"]
    assert await teacher.post("sets", **asked) == {"code": code}
    assert len((await teacher.get("sets"))["sets"]) == 1
    socket = await teacher.watch("set", code)
    before = await socket.receive_json()

    assert "hands" not in await ann.get(f"sets/{code}")
    run = await ann.move(await ann.post(f"sets/{code}", action="begin"), "pass")
    assert run["position"] == 1
    assert run["finished"]["lesson"] is None
    deal = await anns.ask(ANN, f"/start set-{code}")
    assert list(deal.cards) == run["hand"]["cards"]
    await anns.ask(ANN, "/solve " + " ".join(map(str, deal.cards)))
    assert (await ann.solve(run))["hand"] is None
    assert (await ann.post(f"sets/{code}", action="begin"))["hand"] is None
    assert (await ann.post(f"sets/{code}", action="again"))["position"] == 0

    assert await socket.receive_json() != before
    rows = (await teacher.get(f"sets/{code}/report"))["rows"]
    assert rows == [{"name": "Ann", "solved": 1, "cells": "mS"}]
    await teacher.post(f"sets/{code}", action="close")
    status, refusal = await caller(BOB).send("POST", f"sets/{code}", {"action": "begin"})
    assert status == 403
    assert refusal["message"] == "That set is closed."


async def test_only_the_owner_reaches_a_report_and_a_download_is_a_peek(stage, group, caller):
    teacher = caller(ADMIN)
    ann = caller(ANN)
    code = (await teacher.post("sets", nonce=NONCE, hands="3 3 8 8"))["code"]
    await ann.post(f"sets/{code}", action="begin")
    for method, path in (("GET", "/report"), ("POST", "/csv"), ("POST", "/pdf"), ("POST", "")):
        body = None if path else {"action": "close"}
        assert (await ann.send(method, f"sets/{code}{path}", body))[0] == 404
    assert (await (await ann.watch("set", code)).receive_json())["status"] == 404
    await ann.send("DELETE", f"sets/{code}")

    await group.deal(3, 3, 8, 8)
    assert b"Ann" in b64decode((await teacher.post(f"sets/{code}/csv"))["base64"])
    assert "can't score" in (await group.ask(ADMIN, "8/(3-8/3)")).text
    await teacher.call("DELETE", f"sets/{code}")
    assert await stage.rows("SELECT code FROM sets UNION SELECT key FROM runs") == []


async def test_a_refusal_names_its_cause_in_the_pages_language(caller):
    for asked, cause in (
        ({"hands": "1 2 3 {x}"}, "没看懂 1 2 3 {x}"),
        ({"hands": "1 1 1 1"}, "1 1 1 1 "),
        ({"last_day": "2020-01-01"}, "2020-01-01：请写一个一年以内的日期"),
    ):
        body = {"nonce": NONCE} | asked
        chinese = {"Accept-Language": "zh"}
        status, refusal = await caller(ADMIN).send("POST", "sets", body, chinese)
        assert status == 422, refusal
        assert refusal["message"].startswith(cause)
        assert not refusal["message"].isascii()


async def test_a_zone_with_minutes_works_on_both_surfaces(stage, caller):
    anns = stage.private(ANN)
    await anns.ask(ANN, "/timezone UTC+5:30")
    assert "23:59 UTC+5:30" in (await anns.ask(ANN, "/set 3")).text
    code = (await caller(ANN).post("sets", nonce=NONCE))["code"]
    assert (await caller(ANN).get(f"sets/{code}"))["closes_at"] % 86_400 == 18.5 * 3600


async def test_a_deadline_ends_the_owners_own_day_and_can_be_moved(caller, clock):
    teacher = caller(ADMIN)
    west = {"time_zone": "America/Los_Angeles"}
    made = await teacher.post(
        "sets", nonce=NONCE, count=1, title="3/B", last_day="2026-03-06", **west
    )
    path = f"sets/{made['code']}"

    async def closes():
        at = (await teacher.get(path))["closes_at"]
        return at and f"{local_time(at - 1, west['time_zone']):%d %H:%M}"

    assert await closes() == "06 23:59"
    await teacher.post(path, action="close")
    assert await closes() is None
    _, refusal = await caller(ANN).send("POST", path, {"action": "begin"})
    assert refusal["message"] == "“3/B” is closed."
    await teacher.post(path, action="reopen", last_day="2026-03-20", **west)
    assert await closes() == "20 23:59"
    assert (await teacher.post(f"{path}/csv"))["name"] == "3 B.csv"


async def test_two_rows_of_one_pupil_are_merged_and_a_row_is_removed(nobody, caller):
    teacher = caller(ADMIN)
    path = f"sets/{(await teacher.post('sets', nonce=NONCE, count=2))['code']}"
    at_school = await nobody.as_guest(name="Li")
    at_home = await nobody.as_guest(name="Li home")
    await at_school.solve(await at_school.post(path, action="begin"))
    await at_home.solve(await at_home.move(await at_home.post(path, action="begin"), "pass"))
    report = await teacher.get(f"{path}/report")
    ids = {row["name"]: id_ for row, id_ in zip(report["rows"], report["ids"], strict=True)}
    await teacher.post(f"{path}/rows/{ids['Li home']}", into=ids["Li"])
    assert (await teacher.get(f"{path}/report"))["rows"] == [
        {"name": "Li", "solved": 2, "cells": "ss"}
    ]
    assert (await at_school.send("DELETE", f"{path}/rows/{ids['Li']}"))[0] in (403, 404)
    await teacher.call("DELETE", f"{path}/rows/{ids['Li']}")
    assert (await teacher.get(f"{path}/report"))["rows"] == []


async def test_a_hint_in_one_set_is_no_look_at_another(caller):
    teacher = caller(ADMIN)
    ann = caller(ANN)
    first, second = [
        f"sets/{(await teacher.post('sets', nonce=NONCE + digit, hands='3 3 8 8'))['code']}"
        for digit in "12"
    ]
    other = await ann.post(second, action="begin")
    await ann.move(await ann.post(first, action="begin"), "hint", taken=0)
    await ann.solve(other)
    assert (await teacher.get(f"{second}/report"))["rows"][0]["cells"] == "s"


async def test_looking_at_a_set_makes_no_guest(stage, caller, nobody):
    code = (await caller(ADMIN).post("sets", nonce=NONCE, count=1))["code"]
    assert (await nobody.get(f"sets/{code}"))["count"] == 1
    assert await stage.rows("SELECT * FROM tokens") == []


async def test_only_its_owner_renames_a_set_or_a_class(caller):
    owner = caller(ADMIN)
    of_set, of_class = (
        await owner.post("sets", nonce="0" * 16),
        await owner.post("classes", pupils="Kim"),
    )
    for kind, made in (("sets", of_set), ("classes", of_class)):
        path = f"{kind}/{made['code']}"
        await owner.call("PATCH", path, {"title": " Week\n4 "})
        assert (await caller(ANN).send("PATCH", path, {"title": "Mine"}))[0] == 404
        assert (await owner.send("PATCH", path, {"title": "x" * 61}))[0] == 422
        assert [each["title"] for each in (await owner.get(kind))[kind]] == ["Week 4"]
