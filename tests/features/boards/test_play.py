from dataclasses import replace
from datetime import date

from bot.features.boards.periods import periods_around
from bot.game.calendar import DAY
from bot.game.facts import HandOver
from bot.play import tables
from tests.playing import ANN, BOB


async def is_capped(table, person):
    return (await table.win(person)).feedback.is_capped


async def test_playing_alone_earns_points_for_ten_wins_a_day(table, play):
    assert [await is_capped(table, ANN) for _ in range(11)] == [False] * 10 + [True]
    ended = [fact for fact in play.facts if isinstance(fact, HandOver)]
    before, last = [await play.text_of(fact) for fact in ended[-2:]]
    assert "Playing alone" not in before
    assert "Playing alone" in last
    assert "· +0\n" in last
    await play.wait(DAY)
    assert not await is_capped(table, ANN)


async def test_company_lifts_the_cap(table):
    await table.win(BOB)
    assert [await is_capped(table, ANN) for _ in range(11)] == [False] * 11


async def test_turning_the_time_zone_back_does_not_lift_the_cap(table, play):
    await play.set_profile(table.room.chat_id, time_zone="Etc/GMT-14")
    await table.win(ANN)
    await play.set_profile(table.room.chat_id, time_zone="UTC")
    assert [await is_capped(table, ANN) for _ in range(10)] == [False] * 9 + [True]


async def test_a_streak_ends_with_an_unsolved_hand_but_not_with_a_stopped_one(table, play):
    await table.win(ANN)
    await table.deal()
    await table.do(tables.stop, BOB)
    assert (await table.record(ANN)).streak == 1
    await table.deal()
    await play.wait(120)
    assert (await table.record(ANN)).streak == 0
    await table.win(ANN)
    await table.deal()
    await table.do(tables.skip, BOB)
    assert (await table.record(ANN)).streak == 0


async def test_a_streak_ends_with_someone_elses_win(table):
    for winner in (ANN, ANN, BOB):
        await table.win(winner)
    anns = await table.record(ANN)
    assert (anns.streak, anns.best_streak) == (0, 2)
    assert (await table.record(BOB)).streak == 1


async def test_every_board_has_the_one_name_and_an_older_name_does_not_come_back(table):
    await table.win(replace(ANN, named_at=1))
    await table.win(replace(ANN, name="Annie", named_at=3))
    await table.win(replace(ANN, named_at=2))
    for period in (None, *periods_around(date(2026, 3, 4))):
        (place,) = (await table.board(period)).top
        assert (place.line.name, place.line.wins) == ("Annie", 3)


async def test_play_in_private_is_on_no_board(play):
    await play.table(ANN.id).win(ANN)
    assert await play.rows("SELECT ranked FROM results") == [(False,)]
    assert await play.rows("SELECT * FROM period_totals") == []
