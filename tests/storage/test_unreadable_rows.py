import pytest

from tests.bot_api.refusals import Refusal
from tests.stage import ANN, BOB, solution

DAMAGE = ["{", "null", '{"mode": {"name": "gone"}, "job": {"name": "gone"}}']


@pytest.fixture(autouse=True)
def set_aside_is_logged(expected_errors):
    expected_errors.append("Set aside an unreadable row")


async def assert_set_aside(stage, caplog, table):
    assert await stage.rows("SELECT source FROM set_aside") == [(table,)]
    assert caplog.text.count(f"unreadable row of {table}") == 1


@pytest.mark.parametrize("damage", DAMAGE)
async def test_an_unreadable_game_gives_way_to_the_next(group, stage, caplog, damage):
    await group.deal()
    await stage.write(f"UPDATE games SET state = '{damage}'")
    assert "🏆" in (await group.win(BOB)).text
    await assert_set_aside(stage, caplog, "games")


async def test_an_unreadable_deal_blocks_neither_the_outbox_nor_its_table(group, stage, caplog):
    stage.server.refuse("sendPhoto", Refusal.flood(30))
    await group.say(ANN, "/24")
    await stage.write("UPDATE outbox SET message = '[]'")
    stage.server.interceptor = None
    await stage.restart()
    assert "🏆" in (await group.ask(BOB, solution(await group.deal()))).text
    await assert_set_aside(stage, caplog, "outbox")


@pytest.mark.parametrize(
    ("table", "column"),
    [("profiles", "recent_hands"), ("chats", "told_anonymous"), ("records", "form")],
)
async def test_other_documents_are_set_aside_too(group, stage, caplog, table, column):
    await group.win(BOB)
    await stage.write(f"UPDATE {table} SET {column} = 'damaged'")
    assert "🏆" in (await group.win(BOB)).text
    await assert_set_aside(stage, caplog, table)
    assert "damaged" in (await stage.rows("SELECT content FROM set_aside"))[0][0]
