import asyncio
import logging
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from aiohttp import web

from bot.errors import TokenRejected
from bot.features.modes import views
from tests.bot_api import spec
from tests.bot_api.objects import TOKEN
from tests.bot_api.refusals import Refusal
from tests.stage import ANN, BOB, CAT, solution, until

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def warnings(caplog):
    return [record.message for record in caplog.records if record.levelno == logging.WARNING]


@pytest.mark.parametrize("refusal", [Refusal(502, "Bad Gateway"), Refusal.flood(5)], ids=str)
async def test_a_result_outlasts_an_outage_and_a_reply_does_not(group, server, caplog, refusal):
    deal = await group.deal()
    server.refuse("sendMessage", refusal)
    await group.say(BOB, solution(deal))
    await group.say(ANN, "/top", after=0)
    assert server.calls["sendMessage"] == 1  # it backs off
    for _ in range(5):
        await group.wait(3600)
    server.interceptor = None
    (result,) = await group.wait(20)
    assert "🏆 Bob" in result.text
    assert len(warnings(caplog)) == 1
    assert "works again" in caplog.records[-1].message


async def test_a_429_is_obeyed_and_delays_no_other_chat(group, stage, server):
    server.refuse("sendMessage", Refusal.flood(30), group.chat)
    assert await group.say(ANN, "/top") == []
    await stage.group().ask(ANN, "/top")
    server.interceptor = None
    assert await group.wait(27) == []
    assert len(await group.wait(1)) == 1


@pytest.mark.parametrize(
    ("method", "command"), [("sendMessage", "/top"), ("getChatMember", "/skip")]
)
async def test_a_slow_call_for_one_chat_does_not_hold_up_another(stage, server, method, command):
    slow, other, released = stage.group(), stage.group(), asyncio.Event()

    async def stall(called, given):
        if called == method and given["chat_id"] == slow.chat.id:
            await released.wait()

    server.interceptor = stall
    slow.chat.post(ANN, command)
    await until(lambda: server.calls[method])
    other.chat.post(ANN, "/top")
    assert await until(other.unread)
    released.set()


async def test_a_hand_that_is_slow_to_be_dealt_loses_no_time(group, server):
    server.refuse("sendPhoto", Refusal.flood(500))
    await group.say(ANN, "/24")
    server.interceptor = None
    (deal,) = await group.wait(600)
    assert "in 2.0 s" in (await group.ask(BOB, solution(deal))).text


@pytest.mark.parametrize(
    "refusal", [Refusal(502, "Bad Gateway"), Refusal.flood(1), Refusal(404)], ids=str
)
async def test_polling_recovers_and_says_so_once(group, server, caplog, refusal):
    server.refuse("getUpdates", refusal)
    server.updates.interrupt_poll()
    calls = server.calls["getUpdates"]
    await until(lambda: server.calls["getUpdates"] > calls + 4)
    server.interceptor = None
    await group.deal()
    assert len(warnings(caplog)) == 1


async def test_a_rival_poller_is_reported_once(group, server, caplog):
    async with aiohttp.ClientSession() as rival:
        for _ in range(3):
            calls = server.calls["getUpdates"]
            await rival.post(f"{server.url}/bot{TOKEN}/getUpdates")
            server.clock.time += 3  # or Telegram would lengthen the next poll
            await until(lambda calls=calls: server.calls["getUpdates"] > calls + 2)
            await until(lambda: server.updates.is_awaited)
    await group.deal()
    (warning,) = warnings(caplog)
    assert "Is this token in use elsewhere?" in warning


async def test_it_goes_on_after_telegram_was_down(group, server, caplog):
    deal = await group.deal()
    await server.stop()
    await until(lambda: warnings(caplog))
    group.chat.post(BOB, solution(deal))
    await server.start()
    assert "🏆 Bob" in (await group.wait(1))[0].text
    assert TOKEN not in caplog.text


async def test_a_revoked_token_ends_the_service(stage, server):
    server.token = "revoked"
    server.updates.interrupt_poll()
    with pytest.raises(TokenRejected):
        await asyncio.wait_for(stage.service.wait(), 60)


async def test_a_redelivered_update_changes_nothing(group, stage, server):
    group.chat.post(ANN, "/top")
    (update,) = server.updates.pending.values()
    await group.wait(1)
    await stage.stop()
    server.updates.redeliver(update)
    await stage.start()
    assert await group.wait(1) == []


async def test_a_handler_that_raises_loses_only_its_own_update(
    stage, monkeypatch, expected_errors, caplog
):
    def fail_for_bob(_, over, names):
        if over.score.person_id == BOB.id:
            raise OSError  # which must not be taken for a lost connection
        return real_result(_, over, names)

    expected_errors.append("Dropped an event")
    real_result, groups = views.outcome, {player: stage.group() for player in (ANN, BOB, CAT)}
    monkeypatch.setattr(views, "outcome", fail_for_bob)
    deals = {player: await scene.deal() for player, scene in groups.items()}
    for player, scene in groups.items():
        scene.chat.post(player, solution(deals[player]))
    await stage.wait(1)
    await stage.restart()
    assert [len(scene.unread()) for scene in groups.values()] == [1, 0, 1]
    assert sorted(await stage.rows("SELECT person_id FROM results")) == [(ANN.id,), (CAT.id,)]
    assert caplog.text.count("Dropped an event") == 1
    assert "🏆 Ann" in (await groups[BOB].ask(ANN, solution(deals[BOB]))).text


async def test_a_timer_that_raises_is_not_retried_for_ever(
    group, monkeypatch, expected_errors, caplog
):
    expected_errors.append("Dropped an event")
    await group.deal()
    with monkeypatch.context() as patch:
        patch.setattr(views, "outcome", None)
        await group.wait(120)
        await group.wait(120)
    assert caplog.text.count("Dropped an event") == 1
    assert (await group.say(ANN, "/24"))[-1].is_deal


async def assert_nothing_is_confirmed(server, caplog):
    await until(lambda: warnings(caplog))
    polls = server.calls["getUpdates"]
    await until(lambda: server.calls["getUpdates"] > polls + 2)
    assert server.updates.pending


@on_sqlite
async def test_a_locked_database_confirms_nothing_until_it_is_free(group, stage, server, caplog):
    deal = await group.deal()
    await stage.write("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(stage.service.database.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        group.chat.post(BOB, solution(deal))
        await assert_nothing_is_confirmed(server, caplog)
    assert "🏆 Bob" in (await group.wait(1))[0].text
    assert len(warnings(caplog)) == 1


@on_sqlite
async def test_a_full_disk_confirms_nothing_until_there_is_room(stage, server, caplog):
    groups = [stage.group() for _ in range(20)]
    await stage.write("PRAGMA max_page_count = 1")
    for scene in groups:
        scene.chat.post(ANN, "/24")
    await assert_nothing_is_confirmed(server, caplog)
    assert "full" in warnings(caplog)[0]
    await stage.write("PRAGMA max_page_count = 1000000")
    await stage.wait(1)
    assert [len(scene.unread()) for scene in groups] == [1] * 20


@on_sqlite
async def test_commands_that_a_full_disk_rolled_back_spend_no_allowance(stage, server, caplog):
    groups = [stage.group() for _ in range(20)]
    await stage.write("PRAGMA max_page_count = 1")
    for scene in groups:
        scene.chat.post(ANN, "/help")
    polls = server.calls["getUpdates"]
    await until(lambda: server.calls["getUpdates"] > polls + 12)
    assert "full" in warnings(caplog)[0]
    await stage.write("PRAGMA max_page_count = 1000000")
    await stage.wait(1)
    assert [len(scene.unread()) for scene in groups] == [1] * 20


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_an_unreachable_database_confirms_nothing_until_it_returns(
    group, server, caplog, postgres_server, database_url
):
    deal, name = await group.deal(), database_url.partition("?")[0].rpartition("/")[2]
    await postgres_server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    cut_off = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1"
    await postgres_server.execute(cut_off, name)
    group.chat.post(BOB, solution(deal))
    await assert_nothing_is_confirmed(server, caplog)
    await postgres_server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    (result,) = await group.wait(2) + await group.wait(2)  # it has to be elected sender again
    assert "🏆 Bob" in result.text


async def test_what_is_kept_for_a_while_is_pruned(group, stage):
    await group.press(BOB, await group.deal(), "(", "Hint")
    await stage.private(ANN).ask(ANN, "/solve 1 2 3 4")
    await stage.wait(4 * 86_400)
    for table in ("seen_events", "outbox", "peeks", "timers"):
        assert await stage.rows(f"SELECT * FROM {table}") == []


async def test_an_answer_caught_in_a_hanging_poll_still_beats_the_deadline(group, stage, server):
    async def hang(method, given):
        if method == "getUpdates":
            await released.wait()

    deal, released, polls = await group.deal(), asyncio.Event(), server.calls["getUpdates"]
    server.interceptor = hang
    server.updates.interrupt_poll()
    await until(lambda: server.calls["getUpdates"] > polls)
    group.chat.post(BOB, solution(deal))
    stage.clock.time += 130
    await stage.tick()
    released.set()
    (result,) = await group.wait()
    assert "🏆 Bob" in result.text


async def test_an_update_that_cannot_be_parsed_loses_only_itself(
    group, server, expected_errors, monkeypatch
):
    expected_errors.append("Dropped update")
    monkeypatch.setattr(spec, "check_result", lambda *_: None)
    server.updates.add("message", group.chat.new_message(ANN) | {"dice": {}})
    await group.deal()


@pytest.mark.parametrize("page", [web.HTTPForbidden, web.HTTPOk])
async def test_a_proxys_own_page_is_not_taken_for_telegrams_word(group, server, page):
    deal = await group.deal()
    server.refuse("sendMessage", page(text="{}"))
    await group.say(BOB, solution(deal))
    server.interceptor = None
    assert "🏆 Bob" in (await group.wait(5))[0].text


async def test_replies_that_expire_do_not_end_an_outage_in_the_log(group, server, caplog):
    server.refuse("sendMessage", Refusal(502, "Bad Gateway"))
    for _ in range(3):
        await group.say(ANN, "/top")
        await group.wait(100)
    assert len(warnings(caplog)) == 1
    assert "works again" not in caplog.text
