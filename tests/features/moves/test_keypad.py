import pytest

from tests.stage import ANN, BOB


async def test_each_player_builds_their_own_answer_and_no_message_is_edited(group):
    deal = await group.deal(3, 3, 8, 8)
    assert await group.press(ANN, deal, *"8÷(3") == "8 ÷ (3▏"
    assert await group.press(BOB, deal, *"3×8") == "3 × 8▏"
    assert await group.press(ANN, deal, *"+⌫−8÷3") == "8 ÷ (3 − 8 ÷ 3▏"
    assert group.unread() == []
    assert await group.press(ANN, deal, ")") == "8 ÷ (3 − 8 ÷ 3)\n✅ Right! · +193"
    (result,) = group.unread()
    assert "🏆 Ann" in result.text


async def test_a_wrong_draft_is_explained_in_private_and_cleared(group):
    deal = await group.deal(3, 3, 8, 8)
    assert await group.press(ANN, deal, *"3+3+8+8") == "3 + 3 + 8 + 8\n❌ That makes 22, not 24"
    assert await group.press(ANN, deal, "8") == "8▏"
    assert group.unread() == []


@pytest.mark.parametrize(("keys", "toast"), [("12", "🚫 1▏"), ("1+1", "🚫 1 +▏"), ("1)", "🚫 1▏")])
async def test_a_key_that_cannot_come_next_changes_nothing(group, keys, toast):
    assert await group.press(ANN, await group.deal(1, 2, 3, 4), *keys) == toast


async def test_a_draft_survives_a_restart_but_not_its_hand(group, stage):
    deal = await group.deal(1, 2, 3, 4)
    await group.press(ANN, deal, *"1×2")
    await stage.restart()
    assert await group.press(ANN, deal, "×") == "1 × 2 ×▏"
    await group.wait(120)
    assert str(ANN.id) not in (await stage.rows("SELECT state FROM games"))[0][0]


async def test_a_stale_button_does_nothing_to_the_next_hand(group):
    old = await group.deal(1, 2, 3, 4)
    await group.wait(120)
    new = await group.deal(1, 2, 3, 5)
    assert "That hand is over" in await group.press(ANN, old, "1")
    assert await group.press(ANN, new, "2") == "2▏"


async def test_a_forged_button_gets_a_polite_answer_and_changes_nothing(group, stage):
    deal = await group.deal(1, 2, 3, 4)
    await group.press(ANN, deal, "Hint")
    before = await stage.rows("SELECT * FROM games")
    round_ = deal.buttons["1"]["callback_data"].removesuffix(":1")
    for data in ("", "key", "key:x:1", f"{round_}:24", f"{round_}:none", "top:٣", "run:24:3388"):
        assert await group.forge(ANN, deal, data) == "Sorry, that button no longer works."
    assert await stage.rows("SELECT * FROM games") == before
    assert group.unread() == []


async def test_hints_grow_and_cost_only_the_one_who_takes_them(group):
    deal = await group.deal(3, 3, 8, 8)
    assert (await group.press(ANN, deal, *["Hint"] * 4)).splitlines() == [
        "💡 Hint 3 of 3",
        "Last step: 8 ÷ (1/3) = 24",
        "First step: 8 ÷ 3 = 8/3",
        "Nearly all: 8 ÷ (3 − 8 ? 3)",
        "You now play for 25% of the points.",
    ]
    assert "+100" in (await group.ask(BOB, "8/(3-8/3)", after=60)).text

    await group.press(ANN, await group.deal(1, 5, 5, 5), "Hint")
    assert "+75" in (await group.ask(ANN, "5*(5-1/5)", after=60)).text
