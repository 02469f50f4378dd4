import pytest

import solver
from tests.stage import ADMIN, ANN, BOB, CAT, mistake, solution


async def ratings(stage):
    return dict(await stage.rows("SELECT name, rating FROM people WHERE rating IS NOT NULL"))


async def test_a_match_rises_in_difficulty_and_ends_with_a_podium(group, stage):
    deals = [await group.deal(command="/match 4")]
    for winner in (ANN, BOB, BOB):
        result = await group.ask(winner, solution(deals[-1]))
        assert await group.wait(4) == []
        await stage.restart()
        deals += await group.wait(1)
    assert [row.split("  ")[-1] for row in result.text.splitlines()[-2:]] == [
        "Bob · 2 wins",
        "Ann · 1 win",
    ]
    assert [solver.level(deal.cards) for deal in deals] == list(solver.Level)
    assert "Hand 4 of 4" in deals[-1].text

    await group.ask(CAT, mistake(deals[-1]))
    await group.ask(BOB, solution(deals[-1]))
    (podium,) = await group.wait(2)
    assert [row[:5] for row in podium.text.splitlines()[1:]] == ["🥇 Bob", "🥈 Ann", "3. Ca"]
    rated = await ratings(stage)
    assert rated["Bob"] > rated["Ann"] > rated["Cat"]


async def test_it_ends_itself_after_two_hands_that_nobody_tried(group):
    await group.ask(BOB, mistake(await group.deal(command="/match")))
    for _ in range(2):
        await group.wait(120)
        (deal,) = await group.wait(5)
    _, podium = await group.wait(120)
    assert "Hand 3 of 10" in deal.text
    assert "nobody tried the last two hands" in podium.text
    assert await group.wait(600) == []


async def test_a_stopped_match_is_rated_too(group, stage):
    deal = await group.deal(command="/match")
    await group.ask(ANN, mistake(deal))
    await group.ask(BOB, solution(deal))
    assert "next hand is on its way" in (await group.ask(CAT, "/24", after=1)).text
    assert "Match stopped" in (await group.ask(ANN, "/stop", after=1)).text
    assert (await ratings(stage)).keys() == {"Ann", "Bob"}
    assert await group.wait(600) == []


async def test_a_match_with_one_player_moves_no_rating(group, stage):
    await group.say(ANN, solution(await group.deal(command="/match 1")))
    assert "Match over" in (await group.wait(2))[0].text
    assert await ratings(stage) == {}


async def test_skipping_moves_on_to_the_next_hand(group):
    await group.deal(command="/match ３")
    await group.ask(ADMIN, "/skip")
    assert "Hand 2 of 3" in (await group.wait(5))[0].text


@pytest.mark.parametrize("count", ["0", "51", "-1", "9" * 50])
async def test_a_length_out_of_range_is_refused(group, count):
    assert "1 to 50 hands" in (await group.ask(ANN, f"/match {count}")).text


async def test_a_right_answer_just_too_late_is_placed_above_wrong_ones(group, stage):
    deal = await group.deal(command="/match 2")
    for _ in range(2):
        await group.ask(CAT, mistake(deal))
        await group.ask(ANN, solution(deal))
        await group.say(BOB, solution(deal), after=0.6)
        await group.say(BOB, solution(deal), after=0.6)
        (deal,) = await group.wait(5)
    _, second, third = deal.text.splitlines()[1:]
    assert second.startswith("2. Bob · 0 points · 👏 2 just too late")
    assert third.startswith("3. Cat")
    assert "Solved: 2 of your last 2" in (await group.ask(BOB, "/stats")).text
    assert "Bob" not in (await group.ask(BOB, "/top")).text


async def test_an_answer_copied_from_the_result_gets_no_credit(group, stage):
    deal = await group.deal()
    await group.ask(ANN, solution(deal))
    await group.say(BOB, solution(deal), after=20)
    assert await stage.rows("SELECT person_id FROM history") == [(ANN.id,)]
