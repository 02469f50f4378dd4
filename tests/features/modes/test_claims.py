import pytest

from tests.stage import ANN, BOB


async def group_with_a_real_deck(stage):
    group = stage.group()
    async with stage.service.database.writing() as store:
        await store.chats.change(group.chat.id, real_deck=True)
    return group


@pytest.fixture
async def real_deck(stage):
    return await group_with_a_real_deck(stage)


async def test_nothing_in_a_deal_gives_away_whether_it_can_be_solved(real_deck):
    solvable = await real_deck.deal(1, 2, 3, 4)
    await real_deck.wait(120)
    unsolvable = await real_deck.deal(1, 5, 11, 13)
    assert solvable.text.splitlines()[1:] == unsolvable.text.splitlines()[1:]
    assert list(solvable.buttons)[4:] == list(unsolvable.buttons)[4:] == [*"+−×÷()⌫", "No solution"]
    hint = unsolvable.buttons["1"]["callback_data"].removesuffix("1") + "hint"
    assert "no longer works" in await real_deck.forge(ANN, unsolvable, hint)
    assert "in play here" in (await real_deck.ask(ANN, "/solve 1 5 11 13")).text
    assert "It has no solution." in (await real_deck.wait(120))[0].text


async def test_a_true_claim_wins_fixed_points(stage):
    for claim in ("none", "No solution!", "无解。", "这题没解", "/a none"):
        group = await group_with_a_real_deck(stage)
        await group.deal(1, 5, 11, 13)
        assert (await group.ask(BOB, claim)).text.split("\n") == [
            "🏆 Bob got it in 2.0 s · +50",
            "🌟 A first win here!",
            "1 5 11 13 has no solution for 24.",
        ], claim


async def test_a_false_claim_costs_and_sits_the_player_out(real_deck, stage):
    deal = await real_deck.deal(1, 2, 3, 4)
    assert "That costs 50 points" in await real_deck.press(BOB, deal, "No solution")
    assert "wait for the next hand" in (await real_deck.ask(BOB, "1*2*3*4")).text
    assert "wait for the next hand" in (await real_deck.ask(BOB, "none")).text
    assert "🏆 Ann" in (await real_deck.ask(ANN, "1*2*3*4")).text
    assert await stage.rows(f"SELECT points FROM records WHERE person_id = {BOB.id}") == [(-50,)]


async def test_learning_elsewhere_that_there_is_no_solution_is_a_peek(real_deck, stage):
    await real_deck.deal(1, 5, 11, 13)
    await stage.private(BOB).ask(BOB, "/24 1 5 11 13")
    assert "can't score" in (await real_deck.ask(BOB, "none")).text


async def test_matches_stay_solvable(real_deck):
    assert "Hint" in (await real_deck.deal(command="/match")).buttons


async def test_a_true_claim_just_too_late_is_not_held_against_the_next_hand(real_deck):
    await real_deck.deal(1, 5, 11, 13)
    await real_deck.ask(ANN, "none")
    await real_deck.deal(1, 2, 3, 4)
    assert await real_deck.say(BOB, "none", after=1) == []
    assert list(real_deck.chat.reactions.values()) == ["👏"]
    assert "That costs" in (await real_deck.ask(BOB, "none", after=10)).text
