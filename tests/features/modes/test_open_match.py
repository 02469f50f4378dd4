"""A match in which many score."""

import pytest

from bot.features.modes.play import OpenMatch
from bot.game.facts import HandOver, Repeated, ScoresGathered
from bot.game.hand import Hand
from bot.game.people import Ineligible
from bot.play import people, tables
from tests import stage as users
from tests.playing import ANN, BOB, CAT
from tests.stage import solution

HAND = Hand.of((1, 2, 3, 4))  # its base is 40, and it has three solutions


@pytest.fixture
async def match(table):
    await table.do(tables.start, OpenMatch(3), [HAND] * 3, ANN.id)
    return table


async def test_a_tapped_answer_is_hidden_so_the_same_one_scores_half(match, play):
    first = await match.press(ANN, "1*2*3*4")
    assert isinstance(first.facts[-1], ScoresGathered)
    assert "×" not in await play.text_of(first.facts[-1])
    assert (await match.press(BOB, "4*3*2*1")).feedback.points == first.feedback.points // 2
    assert (await match.press(BOB, "(1+2+3)*4")).feedback is Ineligible.SCORED
    anns, bobs = await match.record(ANN), await match.record(BOB)
    assert (anns.points, anns.wins, anns.streak) == (80, 1, 1)
    assert (bobs.points, bobs.wins, bobs.streak) == (40, 0, 0)
    assert [place.line.name for place in (await match.board()).top] == ["Ann", "Bob"]
    assert await play.wait(19) == []
    over, _ = await play.wait(1)
    assert (await play.text_of(over)).splitlines()[1:3] == ["✅ Bob +40", "1 × 2 × 3 × 4 = 24"]


async def test_a_typed_answer_scores_for_nobody_else_even_if_it_scored_nothing(match):
    await match.answer(ANN, "1*2*3*4")
    assert isinstance((await match.press(BOB, "4*3*2*1")).feedback, Repeated)
    assert (await match.answer(ANN, "(1+2+3)*4")).feedback is Ineligible.SCORED
    assert isinstance((await match.answer(CAT, "4*(3+2+1)")).feedback, Repeated)
    assert (await match.answer(BOB, "(1+3)*(2+4)")).feedback.is_runner_up


async def test_from_the_second_hand_it_closes_when_all_have_solved_it(match, play):
    def is_over(turn):
        return any(isinstance(fact, HandOver) for fact in turn.facts)

    turns = [await match.press(player, "1*2*3*4") for player in (ANN, BOB)]
    await play.wait(20)
    turns += [await match.press(player, "1*2*3*4") for player in (BOB, ANN)]
    assert [is_over(turn) for turn in turns] == [False, False, False, True]


async def test_it_stays_open_past_the_time_limit_and_across_forgetting(match, play):
    await match.answer(ANN, after=115)
    await play(people.forget, ANN.id)
    assert await play.wait(15) == []
    assert (await match.answer(BOB, "(1+3)*(2+4)")).feedback.points == 20
    over, _ = await play.wait(3)
    assert (await play.text_of(over)).startswith("🏆 A player got it")


async def test_ten_hands_cost_at_most_21_messages_and_each_result_rides_on_a_deal(group, stage):
    deal = await group.deal(command="/match")
    assert "Tap your answer on the keys" in deal.text
    await group.ask(users.BOB, "/a 1")
    for number in range(10):
        acknowledged = await group.ask(users.ANN, solution(deal))
        assert "a different solution scores half" in acknowledged.text
        if number == 0:
            assert "only an admin" in (await group.ask(users.ANN, "/skip", after=0)).text
            await stage.restart()
        (deal,) = await group.wait(20)
        assert deal.text.startswith("🏆 Ann got it")
    assert "Match over" in deal.text
    assert "Bob" not in deal.text
    assert len(group.chat.posted) == 21 + 2


async def test_in_private_it_never_waits(stage):
    private = stage.private(users.ANN)
    deal = await private.deal(command="/match 2")
    assert "= 24" in (await private.ask(users.ANN, solution(deal))).text
