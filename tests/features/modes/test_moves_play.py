import pytest

from bot.features.modes.kinds import Single
from bot.game.dealing import Order
from bot.game.people import Ineligible
from bot.play import tables
from tests.playing import ANN, BOB, told


async def claim(table, person):
    return await table.do(tables.claim_no_solution, person, table.play.clock.now())


async def deal_from_a_real_deck(table, *cards):
    await table.deal(*cards, mode=Single(is_real_deck=True), order=Order(is_real_deck=True))


@pytest.mark.parametrize(("keys", "toast"), [("12", "🚫 1▏"), ("1+1", "🚫 1 +▏"), ("1)", "🚫 1▏")])
async def test_a_key_that_cannot_come_next_changes_nothing(table, keys, toast):
    await table.deal(1, 2, 3, 4)
    assert told(await table.press(ANN, keys)) == toast


async def test_a_wrong_draft_is_explained_and_cleared(table, play):
    await table.deal(3, 3, 8, 8)
    assert told(await table.press(ANN, "3+3+8+8")) == "❌ That makes 22, not 24"
    assert told(await table.press(ANN, "8")) == "8▏"
    assert len(play.facts) == 1  # the chat has heard only of the deal


async def test_hints_grow_and_cost_only_the_one_who_takes_them(table):
    await table.deal(3, 3, 8, 8)
    *_, last = [await table.do(tables.hint, ANN) for _ in range(4)]
    assert told(last).splitlines() == [
        "💡 Hint 3 of 3",
        "This one has a fraction on the way.",
        "Keep the 8 for last. Make 1/3 from 3, 3, and 8.",
        "Start with 8 ÷ 3 = 8/3",
        "You now play for 25% of the points.",
    ]
    assert (await table.answer(BOB, after=60)).feedback.points == 100

    await table.deal(1, 5, 5, 5)
    await table.do(tables.hint, ANN)
    assert (await table.answer(ANN, after=60)).feedback.points == 75


async def test_a_true_claim_wins_and_a_false_one_costs_as_much(table):
    await deal_from_a_real_deck(table, 1, 5, 11, 13)
    await claim(table, ANN)
    await deal_from_a_real_deck(table, 1, 2, 3, 4)
    await claim(table, BOB)
    assert (await table.answer(BOB)).feedback is Ineligible.BENCHED
    assert [(await table.record(player)).points for player in (ANN, BOB)] == [50, -50]


async def test_a_hand_has_few_explanations_for_one_player(table, play):
    await table.deal()
    turns = [await play(tables.ration_explanation, await table.miss(BOB), BOB) for _ in range(4)]
    assert [turn.feedback is not None for turn in turns] == [True, True, True, False]
