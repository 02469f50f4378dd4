import pytest

from tests.stage import ADMIN, ANN, BOB, mistake, solution

POINTER = "Try /practice, send me cards like 3 3 8 8, or see /help."


@pytest.mark.menus
async def test_commands_that_people_guess_work_and_are_in_no_menu(group, stage):
    deal = await group.deal(command="/play easy")
    offer = await group.ask(BOB, "/hint")
    assert offer.text == "Tap for a hint that only you can see."
    assert "Hint 1 of 3" in await group.press(BOB, offer, "Hint")
    await group.ask(BOB, solution(deal))
    assert "Easy" in (await group.deal(command="/next")).text
    assert "Bob · 1 win" in (await group.ask(ANN, "/leaderboard")).text
    listed = {name for menu in stage.server.menus.values() for name in menu}
    assert "top" in listed
    assert not listed & {"play", "hint", "next", "again", "leaderboard"}


async def test_a_bare_command_that_may_be_another_bots_gets_no_complaint(group):
    for text in ("/play some song", "/next track"):
        assert await group.say(ANN, text) == []
    assert "understand some" in (await group.ask(ANN, "/play@Make24Bot some song")).text
    assert "No hand" in (await group.ask(ANN, "/hint@Make24Bot")).text


async def test_words_in_private(stage):
    private = stage.private(ANN)
    assert "8 ÷ (3 − 8 ÷ 3)" in (await private.ask(ANN, "3 3 8 8")).text
    await private.deal(command="/hunt")
    assert "Hint 1 of 3" in (await private.ask(ANN, "Hint?")).text
    assert "Skipped" in (await private.ask(ANN, "skip")).text
    assert "Hunt" in (await private.deal(command="again!")).text

    deal = await private.ask(ANN, "/stop") and await private.ask(ANN, "/practice")
    assert "Hint 1 of 3" in (await private.ask(ANN, "提示")).text
    assert (await private.ask(ANN, "again")).cards == deal.cards
    assert (await private.ask(ANN, "next")).cards == deal.cards
    assert "in play here" in (await private.ask(ANN, " ".join(map(str, deal.cards)))).text
    assert (await private.ask(ANN, "hello")).text.startswith("Your hand is waiting")
    assert "Right!" in (await private.ask(ANN, solution(deal))).text


async def test_anything_else_in_private_gets_one_short_pointer(stage):
    private = stage.private(ANN)
    for text in ("hello", "24", "2+2", "3 3"):
        assert (await private.ask(ANN, text)).text == POINTER, text


async def test_in_a_group_words_work_only_in_reply_to_the_bot(group, stage):
    result = await group.win(ANN)
    events = await stage.rows("SELECT count(*) FROM seen_events")
    assert await group.say(BOB, "again") == []
    assert await group.say(BOB, "again", reply_to=group.chat.post(ANN, "well done")) == []
    assert await group.say(BOB, "thanks", reply_to=result.id) == []
    assert await stage.rows("SELECT count(*) FROM seen_events") == events
    deal = await group.deal(command="again", by=BOB, reply_to=result.id)
    assert "Hint" in (await group.ask(ANN, "hint", reply_to=deal.id)).buttons
    assert "Skipped" in (await group.ask(ADMIN, "skip", reply_to=deal.id)).text


async def test_asking_again_shows_the_cards_and_keys_that_work(group):
    deal = await group.deal(1, 2, 3, 4)
    again = await group.ask(BOB, "/24点")
    assert again.cards == deal.cards
    assert again.rows == deal.rows
    assert again.reply_to == deal.id
    assert "Right!" in await group.press(BOB, again, *"1×2×3×4")


async def test_whoever_dealt_a_hand_may_skip_it_until_someone_tries(group):
    await group.deal(by=ANN)
    assert "Anyone can skip it in" in (await group.ask(BOB, "/skip")).text
    assert "Skipped" in (await group.ask(ANN, "/skip")).text
    await group.ask(BOB, mistake(await group.deal(by=ANN)))
    assert "Anyone can skip it in" in (await group.ask(ANN, "/skip")).text
