"""The daily on the boards of a player's groups."""

from bot.features.boards.periods import week_of
from bot.features.daily import play as daily
from bot.game.calendar import DAY, HOUR, local_time
from bot.play.people import add_member, note_presence, set_excluded
from tests import stage as users
from tests.playing import ANN, BOB
from tests.stage import solution


async def points(play, chat_id, zone="UTC"):
    """Ann's points this week, and for all time."""
    week = week_of(local_time(play.clock.now(), zone).date())
    boards = [await play.table(chat_id).board(period) for period in (week, None)]
    return [sum(place.line.points for place in board.top) for board in boards]


async def test_it_counts_once_in_each_group_that_the_player_plays_with(play):
    for chat_id in (-1, -2, -4):
        await play(add_member, chat_id, ANN.id)
    await play(set_excluded, -4, ANN.id, is_excluded=True)
    run = await play.begin(daily.play, ANN)
    await run.solve()
    await play(note_presence, -2, ANN.id, is_present=False)
    await run.solve(2)
    for is_present in (True, False, True):
        await play(note_presence, -2, ANN.id, is_present=is_present)
    assert await points(play, -3) == await points(play, -4) == [0, 0]
    await play(add_member, -3, ANN.id)
    await play(set_excluded, -4, ANN.id, is_excluded=False)
    for chat_id in (-1, -2, -3, -4):
        assert await points(play, chat_id) == [run.run.points] * 2
    record = await play.table().record(ANN)
    assert (record.wins, record.attempts, record.last_played_at) == (0, 0, 0)


async def test_a_newcomer_brings_no_earlier_day(play):
    await (await play.begin(daily.play, ANN)).solve()
    await play.wait(DAY)
    await play(add_member, -1, ANN.id)
    assert await points(play, -1) == [0, 0]


async def test_it_counts_in_the_week_that_the_group_is_in(play):
    await play.set_profile(-1, time_zone="Asia/Tokyo")
    await play(add_member, -1, ANN.id)
    await play.wait(4 * DAY + 11 * HOUR)  # late on Sunday for Ann, and Monday in Tokyo
    (mark,) = await (await play.begin(daily.play, ANN)).solve()
    assert await points(play, -1, "Asia/Tokyo") == [mark.points] * 2


async def test_a_week_of_dailies_alone_has_its_recap(play):
    for person, count in ((ANN, 1), (BOB, 2)):
        await play(add_member, -1, person.id)
        await (await play.begin(daily.play, person)).solve(count)
    (over,) = await play.wait(5 * DAY) + await play.wait(1)
    assert [place.line.name for place in over.podium] == ["Bob", "Ann"]


async def test_the_boards_button_leads_straight_to_the_hands(group, stage):
    bob, private = users.BOB, stage.private(users.BOB)
    board = await group.ask(users.ANN, "/top")
    link = await group.press_for_link(bob, board, "📅 Play the daily: it counts here")
    assert group.unread() == []
    deal = await private.ask(bob, link)
    assert "wrong answer costs nothing" in deal.text
    await private.ask(bob, solution(deal))
    assert "79  Bob" in (await group.ask(bob, "/top")).text
    assert "Points: 79" in (await group.ask(bob, "/stats")).text
