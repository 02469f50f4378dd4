import asyncio
import logging
import re

import pytest

from bot.logs import OneLine
from bot.play.refusals import Cause, Refused
from bot.web.backend import BODY_BYTES, Gate
from tests.stage import ANN, BOB, solution
from tests.web.calling import Caller


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


async def test_a_request_that_cannot_be_read_names_its_fault(caller):
    async def chunks():
        for _ in range(3):
            yield b" " * BODY_BYTES

    ann = caller(ANN)
    for body, part in [
        ({"minutes": 16}, "minutes"),
        ({"minutes": "3"}, "minutes"),
        ({"rules": {"size": 6}}, "rules.size"),
        ({"rules": {"lowest": 9, "highest": 2}}, "rules"),
        ([], "body"),
    ]:
        status, refusal = await ann.send("POST", "races", body)
        assert status == 400
        assert f"“{part}”" in refusal["message"]
    assert (await ann.send("POST", "races", data=b"[" * 9000))[0] == 400
    assert (await ann.send("POST", "races", data=b" " * (BODY_BYTES + 1)))[0] == 413
    assert (await ann.send("POST", "races", data=chunks()))[0] == 413
    assert (await ann.send("GET", "races/%00'"))[0] == 404


async def test_one_players_flood_is_refused_for_a_while(stage, caller):
    statuses = [(await caller(ANN).send("GET", "links/x"))[0] for _ in range(11)]
    assert statuses == [200] * 10 + [429]
    await caller(BOB).get("me")
    stage.clock.time += 10
    await caller(ANN).get("me")


async def test_a_school_fits_behind_one_address_but_no_more(nobody):
    async def new_guest(address):
        forwarded = {"X-Forwarded-For": f"claimed-by-the-client, {address}"}
        return (await nobody.send("POST", "guests", headers=forwarded))[0]

    statuses = await asyncio.gather(*(new_guest("school") for _ in range(1201)))
    assert sorted(statuses) == [200] * 1200 + [429]
    assert await new_guest("home") == 200


async def test_a_player_has_five_sockets(caller):
    ann = caller(ANN)
    code = (await ann.post("races"))["code"]
    sockets = [await ann.watch("race", code) for _ in range(6)]
    firsts = [await socket.receive_json() for socket in sockets]
    assert [first["status"] for first in firsts if "error" in first] == [429]
    await asyncio.gather(*(socket.close() for socket in sockets))


async def test_a_chat_does_not_wait_behind_the_pages_writes(stage, group, origin):
    deal, backend = await group.deal(), stage.service.site.backend
    done_before_the_win = []

    async def note(context):
        if not await context.store.scores.records_of(ANN.id):
            done_before_the_win.append(context.now)

    flood = asyncio.gather(*(backend.write(note) for _ in range(1000)))
    assert (await group.ask(ANN, solution(deal))).text.startswith("🏆")
    await flood
    assert 0 < len(done_before_the_win) < 500


async def test_a_gate_with_too_many_waiting_says_so_at_once():
    gate, opening = Gate(1), asyncio.Event()

    async def pass_through():
        async with gate.enter():
            await opening.wait()

    waiting = [asyncio.create_task(pass_through()) for _ in range(5000)]
    await asyncio.sleep(0)
    with pytest.raises(Refused) as refused:
        await pass_through()
    opening.set()
    await asyncio.gather(*waiting)
    assert refused.value.cause is Cause.BUSY


async def test_a_fault_is_logged_without_its_credential(
    stage, caller, http, origin, caplog, expected_errors
):
    expected_errors.append("Could not answer")
    await stage.write("DROP TABLE history")
    credential = caller(ANN).credential
    async with http.get(f"{origin}/api/v1/progress", headers={"Authorization": credential}) as got:
        assert got.status == 500
        assert (await got.json())["message"].startswith("Something went wrong on my side.")
    (error,) = (record for record in caplog.records if record.levelno == logging.ERROR)
    line = OneLine([]).format(error)
    assert "Could not answer GET /api/v1/progress: OperationalError at" in line
    assert credential[-64:] not in caplog.text


async def test_the_page_is_strict_and_its_files_can_be_kept(http, origin):
    async with http.get(origin, headers={"Accept-Language": "zh"}) as page:
        policy, html = page.headers["Content-Security-Policy"], await page.text()
    assert '<html lang="zh" dir="ltr">' in html
    assert "default-src 'none'" in policy
    assert "frame-ancestors https://web.telegram.org https://webk.telegram.org;" in policy
    assert "wss://cards.example" in policy
    assert "unsafe" not in policy
    address = re.search(r'src="(.*?main\.js)"', html)[1]
    async with http.get(f"{origin}/{address}") as file:
        assert file.headers["Content-Encoding"] == "gzip"
        assert "immutable" in file.headers["Cache-Control"]
    async with http.get(f"{origin}/{address.replace('page/main.js', 'site.py')}") as source:
        assert source.status == 404


async def test_a_bad_token_is_limited_before_it_costs_a_read(
    stage, nobody, http, origin, monkeypatch
):
    guest, backend = await nobody.as_guest(), stage.service.site.backend
    await guest.get("me")
    backend.limits.unsigned_requests_of_address.spend("127.0.0.1", 4998)
    stranger, reads = Caller(http, origin, "Bearer unknown"), []
    monkeypatch.setattr(backend, "reading", lambda real=backend.reading: reads.append(1) or real())
    statuses = await asyncio.gather(*(stranger.send("GET", "me") for _ in range(5)))
    assert sorted(status for status, _ in statuses) == [401, 429, 429, 429, 429]
    assert (await stranger.send("GET", "words"))[0] == 429
    async with await stranger.watch("race", "x") as socket:
        assert (await socket.receive_json())["status"] == 429
    assert len(reads) == 1
    await guest.get("me")


async def test_bad_tokens_from_their_address_do_not_stop_a_guest_at_play(stage, nobody):
    guest = await nobody.as_guest()
    run = await guest.post("practice")
    stage.clock.time += 200
    run = await guest.solve(run)
    stage.clock.time += 200
    stage.service.site.backend.limits.unsigned_requests_of_address.spend("127.0.0.1", 5000)
    assert (await guest.solve(run))["solved"] == 2


async def test_a_field_named_like_markup_is_quoted_as_it_was_sent(caller):
    _, refusal = await caller(ANN).send("POST", "races", {"<b>&": 1})
    assert "“<b>&”" in refusal["message"]
