import asyncio
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from bot.errors import OperatorError
from tests.bot_api.refusals import Refusal
from tests.stage import ANN, BOB, solution, until

SECRET = {"X-Telegram-Bot-Api-Secret-Token": "a-secret"}


@pytest.fixture
async def http(port):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        yield session


@pytest.fixture
async def hooked(stage, port):
    stage.server.updates.proxy_ports = [port]
    await stage.restart(
        webhook_url="https://bot.example/telegram", webhook_secret="a-secret", port=port
    )


def update_for(scene, text):
    message = scene.chat.new_message(ANN) | {"text": text}
    return {"update_id": next(scene.stage.server.updates.ids), "message": message}


async def health(http):
    async with http.get("/healthz") as response:
        parts = await response.json()
    stuck = [part for part, state in parts.items() if state != "ok"]
    assert response.status == (503 if stuck else 200)
    assert ("Retry-After" in response.headers) == bool(stuck)
    return stuck


async def test_a_game_is_played_and_timed_through_the_webhook(hooked, group, server):
    assert server.updates.webhook["url"] == "https://bot.example/telegram"
    assert "🏆 Bob" in (await group.ask(BOB, solution(await group.deal()))).text
    await group.deal()
    assert "Time's up" in (await group.wait(120))[0].text


async def test_going_back_to_polling_removes_the_webhook(hooked, stage, group):
    await stage.restart(webhook_url=None)
    await group.deal()
    assert stage.server.updates.webhook is None


async def test_200_means_committed_and_a_repeat_changes_nothing(hooked, group, stage, http):
    update = update_for(group, "/24")
    posts = (http.post("/telegram", json=update, headers=SECRET) for _ in range(3))
    assert [response.status for response in await asyncio.gather(*posts)] == [200] * 3
    assert len(await stage.rows("SELECT * FROM games")) == 1
    assert len(await group.wait(1)) == 1


async def test_bad_requests_are_refused(hooked, group, http):
    update = update_for(group, "/24")
    for headers in ({}, dict.fromkeys(SECRET, "wrong"), dict.fromkeys(SECRET, "ünïcode")):
        assert (await http.post("/telegram", json=update, headers=headers)).status == 403
    assert (await http.post("/elsewhere", json=update, headers=SECRET)).status == 404
    for body in (b"", b"{", b"[]", b"null", b"{}", b'{"update_id": "1"}', b"\xff", b"[" * 9999):
        assert (await http.post("/telegram", data=body, headers=SECRET)).status == 400
    padded = update | {"padding": " " * 1_100_000}
    assert (await http.post("/telegram", json=padded, headers=SECRET)).status == 413
    assert await group.wait(1) == []


async def test_a_url_that_telegram_refuses_is_named(stage, port):
    with pytest.raises(OperatorError, match=r"WEBHOOK_URL.*(?i:HTTPS)"):
        await stage.restart(webhook_url="http://bot.example", webhook_secret="s", port=port)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_locked_database_fails_the_delivery_and_the_health_check(
    hooked, group, stage, http
):
    assert await health(http) == []
    async with stage.service.database.writing() as store:
        await store.connection.exec_driver_sql("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(stage.service.database.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        response = await http.post("/telegram", json=update_for(group, "/24"), headers=SECRET)
        assert response.status == 503
        assert await health(http) == ["database"]
        assert response.headers["Retry-After"] == "2"
    assert await health(http) == []


@pytest.mark.parametrize(("method", "part"), [("getUpdates", "intake"), ("sendMessage", "sender")])
async def test_health_when_polling_names_what_is_stuck(
    group, stage, server, http, port, method, part
):
    def fail(called, given):
        if called == method:
            raise Refusal(502, "Bad Gateway")

    async def let_pass(seconds):
        calls = server.calls[method]
        stage.clock.time += seconds
        # The poller has dealt with one response by the time that it asks again.
        await until(lambda: server.calls[method] > calls + (method == "getUpdates"))
        await stage.service.app.settle()

    await stage.restart(port=port)
    assert await health(http) == []
    server.interceptor = fail
    group.chat.post(ANN, "/top")
    await let_pass(0)
    await let_pass(40)
    assert await health(http) == [part]
    server.interceptor = None
    await let_pass(20)
    assert await health(http) == []


@pytest.mark.parametrize("lag", [0, 300])
async def test_deadlines_wait_while_the_proxy_is_down(
    hooked, group, stage, http, caplog, take_port, lag
):
    stage.server.lag = lag
    deal, updates = await group.deal(after=20), stage.server.updates
    ports, updates.proxy_ports = updates.proxy_ports, [take_port()]
    group.chat.post(BOB, solution(deal))
    stage.clock.time += 125
    await until(lambda: "Connection refused" in caplog.text)
    await stage.tick()
    assert await health(http) == ["intake"]
    updates.proxy_ports = ports
    (result,) = await group.wait()
    assert "🏆 Bob" in result.text


async def test_a_webhook_that_someone_has_replaced_is_reported(hooked, stage, http, caplog):
    stage.server.updates.webhook = {"url": "https://other.example"}
    await stage.wait(31)
    await until(lambda: "removed or changed" in caplog.text)
    assert await health(http) == ["intake"]
