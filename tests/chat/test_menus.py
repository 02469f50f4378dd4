import pytest

from bot.text.language import load_languages
from tests.bot_api.refusals import Refusal
from tests.stage import ANN

pytestmark = pytest.mark.menus
OUTDATED = {"old": "a command of another release"}


async def test_a_restart_sets_only_the_menus_that_differ(stage, server):
    right = dict(server.menus)
    server.menus["default", "ru"] = OUTDATED
    server.calls.clear()
    await stage.restart()
    assert await stage.menus() == right
    assert server.calls["setMyCommands"] == 1


async def test_they_are_set_one_at_a_time_and_tried_again(stage, server):
    def refuse_at_first(method, given):
        if method == "setMyCommands":
            tried.append((given["scope"]["type"], given.get("language_code")))
            if refusals:
                raise refusals.pop()

    tried = []
    refusals = [Refusal.flood(600), Refusal(502, "Bad Gateway")]
    right = dict(server.menus)
    server.menus.clear()
    server.interceptor = refuse_at_first
    await stage.restart()
    assert await stage.menus() == right
    assert tried[:4] == [*[("default", None)] * 3, ("all_group_chats", None)]


async def test_the_game_does_not_wait_for_them(stage, server, group):
    server.menus.clear()
    server.refuse("setMyCommands", Refusal.flood(600))
    await stage.restart()
    assert (await group.ask(ANN, "/24")).is_deal


async def test_a_private_chats_own_menu_is_brought_up_to_date(stage, server):
    private = stage.private(ANN)
    await private.configure("Indonesia", by=ANN)
    right = (await stage.menus())[ANN.id, None]
    server.menus[ANN.id, None] = OUTDATED
    await stage.restart()
    await private.ask(ANN, "/help")
    assert (await stage.menus())[ANN.id, None] == right


async def test_one_that_nothing_calls_for_is_deleted(stage, server):
    server.menus[ANN.id, None] = OUTDATED
    await stage.private(ANN).ask(ANN, "/help")
    assert (ANN.id, None) not in await stage.menus()


async def test_forgetting_deletes_it(stage, group):
    await stage.private(ANN).configure("Indonesia", by=ANN)
    assert (ANN.id, None) in await stage.menus()
    question = await group.ask(ANN, "/forget")
    await group.press(ANN, question, next(iter(question.buttons)))
    assert (ANN.id, None) not in await stage.menus()


async def test_a_change_that_comes_while_a_menu_is_being_set_is_not_lost(stage, server):
    def change_meanwhile(method, given):
        if method == "setMyCommands":
            server.interceptor = None
            menus.set_own(ANN.id, load_languages()["id"])

    menus = stage.service.app.chat.menus
    await stage.private(ANN).ask(ANN, "/help")
    server.interceptor = change_meanwhile
    menus.set_own(ANN.id, load_languages()["ru"])
    assert (await stage.menus())[ANN.id, None]["help"] == "cara bermain"
