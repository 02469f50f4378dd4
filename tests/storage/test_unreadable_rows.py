import pytest

from tests import playing
from tests.bot_api.refusals import Refusal
from tests.stage import ANN, BOB, solution

DAMAGE = ["{", "null", '{"mode": {"name": "gone"}, "job": {"name": "gone"}}']


async def damage(play, sql):
    async with play.database.writing() as store:
        await store.connection.exec_driver_sql(sql)


async def assert_set_aside(scene, caplog, table):
    assert await scene.rows("SELECT source FROM set_aside") == [(table,)]
    assert caplog.text.count(f"unreadable row of {table}") == 1


@pytest.mark.parametrize("state", DAMAGE)
async def test_an_unreadable_game_gives_way_to_the_next(table, play, caplog, state):
    await table.deal()
    await damage(play, f"UPDATE games SET state = '{state}'")
    assert (await table.win(playing.BOB)).feedback.is_win
    await assert_set_aside(play, caplog, "games")


async def test_an_unreadable_deal_blocks_neither_the_outbox_nor_its_table(
    group, stage, caplog, expected_errors
):
    expected_errors.append("Set aside an unreadable row")
    stage.server.refuse("sendPhoto", Refusal.flood(30))
    await group.say(ANN, "/24")
    await stage.write("UPDATE outbox SET message = '[]'")
    stage.server.interceptor = None
    await stage.restart()
    assert "🏆" in (await group.ask(BOB, solution(await group.deal()))).text
    await assert_set_aside(stage, caplog, "outbox")


@pytest.mark.parametrize(
    ("name", "column"),
    [("profiles", "recent_hands"), ("chats", "told_anonymous"), ("records", "form")],
)
async def test_other_documents_are_set_aside_too(table, play, caplog, name, column):
    await play(lambda context: context.store.chats.change(table.room.chat_id, title="Club"))
    await table.win(playing.BOB)
    await damage(play, f"UPDATE {name} SET {column} = 'damaged'")
    assert (await table.win(playing.BOB)).feedback.is_win
    await assert_set_aside(play, caplog, name)
    assert "damaged" in (await play.rows("SELECT content FROM set_aside"))[0][0]
