import asyncio

import pytest
from aiohttp import web

from bot.chat import api
from bot.chat.outgoing import courier
from tests.bot_api.refusals import Refusal
from tests.stage import ANN, BOB, solution


@pytest.mark.parametrize(
    "refusal",
    [Refusal(500, "Internal Server Error"), Refusal(413, "Too Large"), web.HTTPBadGateway],
    ids=str,
)
async def test_when_only_photos_fail_the_deal_comes_at_once_as_text(group, server, refusal, caplog):
    server.refuse("sendPhoto", refusal)
    deal = await group.deal()
    assert deal.photo is None
    assert "in 2.0 s" in (await group.ask(BOB, solution(deal))).text
    assert "Sending pictures failed" in caplog.text
    server.interceptor = None
    assert (await group.deal()).photo


def never_respond(server, *methods):
    async def hang(method, given):
        if method in methods:
            await asyncio.Event().wait()

    server.after_call = hang


async def test_a_photo_with_no_response_is_followed_by_one_text(group, stage, server, monkeypatch):
    monkeypatch.setattr(courier, "_PHOTO_TIMEOUT", 0.3)
    never_respond(server, "sendPhoto")
    photo, text = await group.say(ANN, "/24")
    assert photo.photo
    assert text.photo is None
    assert text.cards == photo.cards
    assert (await stage.group().deal()).photo is None  # other groups need not find out
    assert "Time's up" in (await group.wait(120))[0].text


async def test_a_deal_that_never_gets_a_response_comes_three_times_and_then_runs(
    group, server, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(courier, "_PHOTO_TIMEOUT", 0.3)
        patch.setattr(api, "_READ_TIMEOUT", 0.3)
        never_respond(server, "sendPhoto", "sendMessage")
        copies = await group.say(ANN, "/24") + await group.wait(20) + await group.wait(20)
    assert [copy.is_deal for copy in copies] == [True] * 3
    server.after_call = None
    assert "Time's up" in (await group.wait(100))[0].text


async def test_a_picture_is_uploaded_once_and_again_if_telegram_forgets_it(stage, server):
    first, second = [await stage.group().deal(3, 3, 8, 8) for _ in range(2)]
    assert server.uploads == 1
    assert second.photo == first.photo
    server.files.clear()
    third, fourth = [await stage.group().deal(3, 3, 8, 8) for _ in range(2)]
    assert server.uploads == 2
    assert third.photo == fourth.photo == first.photo
