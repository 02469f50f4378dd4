from bot.features.daily import play as daily
from bot.features.race.play import create
from bot.game.hand import STANDARD
from bot.game.people import Ineligible
from bot.play import people, runs, tables
from bot.play.people import add_guest
from bot.storage.columns import metadata
from tests.playing import ANN, BOB


async def test_forgetting_is_no_way_out_of_paying_for_hints(table, play):
    await table.deal()
    await table.do(tables.hint, BOB)
    await play(people.forget, BOB.id)
    assert (await table.answer(BOB)).feedback is Ineligible.PEEKED


async def test_forgetting_is_no_way_out_of_an_exclusion(table, play):
    await play(people.set_excluded, table.room.chat_id, BOB.id, is_excluded=True)
    await play(people.forget, BOB.id)
    assert (await table.win(BOB)).feedback is Ineligible.EXCLUDED


async def test_forgetting_touches_nobody_else(table, play):
    for person in (ANN, BOB):
        await table.win(person)
        await (await play.begin(daily.play, person)).solve()
    await play(people.forget, BOB.id)
    for name in ("runs", "records", "results", "history", "period_totals"):
        assert await play.rows(f"SELECT DISTINCT person_id FROM {name}") == [(ANN.id,)], name
    tries = "SELECT person_id FROM daily_tries WHERE points IS NOT NULL"
    assert await play.rows(tries) == [(ANN.id,)]


async def test_a_guest_has_no_chat_and_leaves_nothing_behind(play):
    guest = await play(add_guest, "Gus", 123, "Asia/Tokyo")
    await (await play.begin(daily.play, guest, in_chat=False)).do(runs.hint)
    assert await play(lambda context: context.store.people.with_token(123)) == guest
    assert await play.rows("SELECT id FROM chats UNION SELECT chat_id FROM games") == []
    await play(create, None, guest.id, 1, STANDARD)
    await play(people.forget, guest.id)
    for name in metadata.tables:
        assert str(guest.id) not in str(await play.rows(f"SELECT * FROM {name}")), name
    assert await play.rows("SELECT is_over FROM races") == [(True,)]
