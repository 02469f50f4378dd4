"""What every kind of contest shares, shown with the sprint and the duel."""

import pytest

from bot.features.contest.play import HandCutShort
from bot.features.duel import play as duels
from bot.features.duel.storage import Terms
from bot.features.sprint.play import Sprint, SprintOver, begin
from bot.game.calendar import DAY
from bot.game.chat import Room
from bot.game.run import Fate
from bot.play import people, runs
from tests.features.contest.drawing import hands_drawn_once  # noqa: F401
from tests.playing import ANN, BOB

CODE = "abcdefghjkmn"


async def test_it_closes_two_seconds_late_for_a_hand_at_the_card_table(play):
    anns = await play.begin(begin, ANN, in_chat=False)
    assert await play.wait(181, is_chat_heard=False) == []
    (over,) = await play.wait(1, is_chat_heard=False)
    assert over.room is None
    assert (await anns.refresh()).round is None


async def test_no_hand_is_dealt_after_the_end_to_an_answer_that_came_in_time(play):
    anns = await play.begin(begin, ANN, in_chat=False)
    received_at = play.clock.now() + 179
    await play.wait(180)
    turn = await anns.do(runs.answer, anns.hand.check(anns.hand.solutions[0]), received_at)
    assert turn.run.round is None
    assert (await play.wait(2))[0].result.solved == 1


async def test_for_a_player_in_the_chat_it_waits_only_until_the_chat_is_heard(play):
    anns = await play.begin(begin, ANN)
    for seconds in (180, 0):
        assert await play.wait(seconds, is_chat_heard=False) == []
    cut_short, over = await play.wait(0)
    assert cut_short == HandCutShort(Room(ANN.id), anns.run.round.id)
    assert isinstance(over, SprintOver)
    assert await play.rows("SELECT * FROM timers") == []


async def test_the_result_brings_a_chat_that_was_left_behind_up_to_date(play):
    anns = await play.begin(begin, ANN)
    await (await play.begin(begin, ANN, in_chat=False)).solve()
    assert (await anns.refresh()).is_ahead_of_chat
    assert (await play.wait(200))[-1].room == Room(ANN.id)
    assert not (await anns.refresh()).is_ahead_of_chat


async def test_misses_are_shown_only_once_it_is_over(play):
    anns = await play.begin(begin, ANN)
    await anns.skip()
    for seconds, count in ((0, 0), (180, 1)):
        await play.wait(seconds)
        sprint = await play(lambda context: Sprint.find(context.store, anns.run.key))
        assert len(sprint.missed_by(anns.run)) == count


async def test_it_is_erased_with_its_runs_two_days_after_its_end(play):
    await play.begin(begin, ANN)
    await play.wait(180)
    for seconds, count in ((2 * DAY - 600, 2), (600, 0)):
        await play.wait(seconds)
        rows = await play.rows("SELECT code FROM sprints UNION ALL SELECT key FROM runs")
        assert len(rows) == count


async def test_a_peek_before_a_hand_is_dealt_forfeits_it(play):
    duel = await play(duels.offer, CODE, Terms(), ANN.id)
    await play.wait(1)
    await play.peek(BOB, duel.hands[0].cards)
    await play.wait(60)
    bobs = await play.begin(duels.sit_down, CODE, BOB)
    assert (await bobs.solve())[0].fate is Fate.FORFEITED


@pytest.mark.parametrize(("seconds", "peeks"), [(0, 2), (180, 0)])
async def test_an_erased_persons_hands_stay_known_while_it_is_open(play, seconds, peeks):
    await (await play.begin(begin, ANN)).solve(2)
    await play.wait(seconds)
    await play(people.forget, ANN.id)
    assert len(await play.rows("SELECT * FROM peeks")) == peeks
