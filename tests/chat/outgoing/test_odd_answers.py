"""What Telegram, or something in its place, should never send and sometimes does."""

import pytest
from aiohttp import web

from tests.bot_api.objects import User
from tests.stage import ANN, BOB, solution, until

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


EMPTY_BODIES = ['{"ok":true}', '{"ok":true,"result":null}', '{"ok":true,"result":{}}', '["ok"]']
ODD_BODIES = ['{"ok":true,"result":true}', '{"ok":true,"result":[null]}', '{"ok":false}']


@on_sqlite
async def test_a_200_with_no_updates_in_it_is_tried_again(group, server):
    def answer_oddly(method, given):
        if method == "getUpdates" and bodies:
            raise web.HTTPOk(text=bodies.pop())

    bodies, server.interceptor = EMPTY_BODIES + ODD_BODIES, answer_oddly
    group.chat.post(ANN, "good luck")
    await until(lambda: not bodies)
    await group.deal()


@on_sqlite
async def test_a_200_with_no_message_in_it_does_not_cancel_the_hand(group, server):
    def answer_with(method, given):
        if method.startswith("send"):
            raise web.HTTPOk(text=body)

    server.interceptor = answer_with
    group.chat.post(ANN, "/24")
    for body in EMPTY_BODIES + ODD_BODIES:  # noqa: B007 - the interceptor reads it
        assert await group.wait(20) == []
    server.interceptor = None
    (deal,) = await group.wait(20)
    assert "in 2.0 s" in (await group.ask(BOB, solution(deal))).text


@pytest.mark.parametrize("whose", ["update", "chat", "user"])
async def test_an_id_beyond_64_bits_holds_up_nothing(group, server, expected_errors, whose):
    expected_errors.append("Dropped update")
    update = {"update_id": next(server.updates.ids)}
    message = group.chat.new_message(ANN) | {"text": "/top"}
    if whose == "update":
        update["update_id"] = 2**70
    else:
        message["chat" if whose == "chat" else "from"]["id"] = 2**70
    server.updates.redeliver(update | {"message": message})
    await group.wait()
    assert "🏆" in (await group.win(ANN)).text


@pytest.mark.parametrize("name", ["a\x00b", "a\ud800b"], ids=ascii)
async def test_a_name_that_no_database_could_store_holds_up_nothing(group, name):
    assert "🏆" in (await group.win(User(42, name))).text


@pytest.mark.parametrize("lag", [20, -20, 3600])
@pytest.mark.parametrize("was_down", [False, True], ids=["live", "after downtime"])
async def test_answers_are_timed_rightly_by_a_host_whose_clock_is_wrong(
    group, stage, lag, was_down
):
    stage.server.lag = lag
    deal = await group.deal()
    if was_down:
        await stage.stop()
    stage.clock.time += 12
    group.chat.post(BOB, solution(deal))
    if was_down:
        stage.clock.time += 600
        await stage.start()
    (result,) = await group.wait()
    assert f"in {12 + was_down}.0 s" in result.text  # a date is rounded up


@on_sqlite
async def test_after_150_seconds_of_downtime_a_press_is_lost_and_a_message_is_not(group, stage):
    deal = await group.deal()
    await stage.stop()
    press = group.chat.press(ANN, deal, deal.buttons["Hint"]["callback_data"])
    group.chat.post(BOB, solution(deal))
    stage.clock.time += 151
    await stage.start()
    assert "🏆 Bob" in (await group.wait())[0].text
    assert stage.server.answers[press] is None
