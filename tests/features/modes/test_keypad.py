from tests.stage import ANN, BOB


async def test_each_player_builds_their_own_answer_and_no_message_is_edited(group):
    deal = await group.deal(3, 3, 8, 8)
    assert await group.press(ANN, deal, *"8÷(3") == "8 ÷ (3▏"
    assert await group.press(BOB, deal, *"3×8") == "3 × 8▏"
    assert await group.press(ANN, deal, *"+⌫−8÷3") == "8 ÷ (3 − 8 ÷ 3▏"
    assert await group.press(BOB, deal, *"+3+8") == "3 × 8 + 3 + 8\n❌ That makes 35, not 24"
    assert group.unread() == []
    assert await group.press(ANN, deal, ")", after=0) == "8 ÷ (3 − 8 ÷ 3)\n✅ Right! · +193"
    (result,) = group.unread()
    assert "🏆 Ann" in result.text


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
