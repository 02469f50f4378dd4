"""What counts as solved, and what as won."""

from bot.features.boards.totals import Boards
from bot.features.race import joining
from bot.features.race.play import create
from bot.game.hand import STANDARD
from bot.play.people import Membership
from tests import playing
from tests.stage import ANN, BOB, solution


async def test_a_hand_solved_in_a_race_scores_but_is_no_win(play, table):
    called = await play(create, table.room, playing.ANN.id, 1, STANDARD)
    run = await play.begin(joining.join, called.race.code, playing.ANN, Membership.MEMBER)
    await play.wait(60)
    await run.solve(2)
    week = await play(lambda context: Boards(context.store).last_week_with_play(-1))
    for period in (week, None):
        (place,) = (await table.board(period)).top
        assert place.line.points == 80
        assert place.line.wins == 0


async def test_the_card_counts_a_hand_that_someone_else_solved_first(group):
    await group.win(BOB, 1, 2, 3, 4, after=30)
    deal = await group.deal(3, 3, 8, 8)
    await group.say(ANN, solution(deal), after=4)
    await group.say(BOB, solution(deal), after=1)
    own = (await group.ask(BOB, "/stats")).text
    assert "Expert 1/1 · usually 5.0 s" in own
    anns_view = await group.ask(ANN, "/stats", reply_to=group.chat.post(BOB, "hello"))
    for card in (own, anns_view.text):
        assert "Best time: 5.0 s\nHardest hand: 3 3 8 8" in card
        assert "Wins: 1" in card


async def test_in_private_the_bests_are_of_every_game_and_in_a_group_of_its_own(group, stage):
    private = stage.private(ANN)
    await group.win(ANN, 1, 2, 3, 4, after=30)
    await private.win(ANN, 3, 3, 8, 8, after=4)
    assert "Best time: 4.0 s\nHardest hand: 3 3 8 8" in (await private.ask(ANN, "/stats")).text
    assert "Best time: 30.0 s\nHardest hand: 1 2 3 4" in (await group.ask(ANN, "/stats")).text
