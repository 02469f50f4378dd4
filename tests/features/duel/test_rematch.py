"""A rematch, and the way to a duel's first hand, across chats and the card table."""

from bot.game.calendar import DAY
from tests.features.duelling import play_hands
from tests.stage import ANN, BOB, CAT

NONCE = "0123456789abcdef"
TABLE = "🃏 Play at the card table"


async def played_in(group):
    """Gives the group's post, once it has the result."""
    post = await group.ask(ANN, "/duel easy")
    for user in (ANN, BOB):
        await play_hands(group.stage, user, await group.press_for_link(user, post, "Play"))
    return (await group.wait(60))[-1]


async def test_both_tap_rematch_in_a_group_and_get_one_duel_and_one_post(stage, group):
    result = await played_in(group)
    annie, bobby = stage.private(ANN), stage.private(BOB)
    bobs, anns = [await group.press_for_link(user, result, "Rematch") for user in (BOB, ANN)]
    (post,) = await group.wait(60)
    assert "Duel · Easy" in post.text
    assert "⏳ Bob is to play\n⏳ Ann is to play" in post.text
    assert [told.text.splitlines()[0] for told in annie.unread()] == ["⚔️ Bob wants a rematch"]
    assert bobby.unread() == []
    assert (await play_hands(stage, BOB, bobs))[0] == (await play_hands(stage, ANN, anns))[0]
    assert "is a draw" in (await group.wait(60))[-1].text
    assert len(await stage.rows("SELECT code FROM duels")) == 2


async def test_a_bystanders_rematch_takes_no_seat_and_a_late_one_offers_a_new_duel(stage, group):
    result = await played_in(group)
    offer = await stage.private(CAT).ask(CAT, await group.press_for_link(CAT, result, "Rematch"))
    assert "for the two who played" in offer.text
    assert len(await stage.rows("SELECT code FROM duels")) == 1
    await stage.wait(3 * DAY)
    late = await stage.private(ANN).ask(ANN, await group.press_for_link(ANN, result, "Rematch"))
    assert [*late.buttons] == [*offer.buttons] == ["Challenge a friend"]


async def test_rematch_under_an_inline_post_leads_to_the_private_chat(stage):
    message = await stage.send_inline(ANN, "")
    for user in (ANN, BOB):
        await play_hands(stage, user, await stage.press_inline(user, message, "Play"))
    bobby = stage.private(BOB)
    link = await stage.press_inline(ANN, message, "Rematch")
    assert "Duel 1 of 5" in (await stage.private(ANN).ask(ANN, link)).text
    (told,) = bobby.unread()
    assert "Duel 1 of 5" in (await bobby.tap(BOB, told, "Play")).text


async def test_one_asks_at_the_table_and_the_other_in_the_chat(stage, caller):
    code = (await caller(ANN).post("duels", nonce=NONCE))["code"]
    await play_hands(stage, ANN, f"/start duel-{code}")
    _, (*_, result) = await play_hands(stage, BOB, f"/start duel-{code}")
    bobby = stage.private(BOB)
    new = (await caller(ANN).post("duels", rematch=code.upper()))["code"]
    assert "Ann wants a rematch" in (await bobby.wait(1))[0].text
    assert (await caller(BOB).get(f"duels/{code}"))["rematch_offer"] == "⚔️ Ann wants a rematch"
    assert (await caller(ANN).get(f"duels/{code}"))["rematch_offer"] is None
    offer = await bobby.tap(BOB, result, "Rematch")
    assert offer.buttons[TABLE]["web_app"]["url"].endswith(f"duel-{new}")
    assert (await caller(CAT).send("POST", "duels", {"rematch": code}))[0] == 403
    assert (await caller(CAT).send("POST", "duels", {}))[0] == 400
    annie = stage.private(ANN)
    await annie.press(ANN, await annie.ask(ANN, "/forget"), "Yes, erase it all")
    assert (await caller(BOB).get(f"duels/{code}"))["rematch_offer"] is None


async def test_a_first_hands_clock_starts_where_it_is_played(stage, caller):
    code = (await caller(ANN).post("duels", nonce=NONCE))["code"]
    offer = await stage.private(BOB).ask(BOB, f"/start duel-{code}")
    assert [*offer.buttons] == ["Play", TABLE]
    await stage.wait(60)
    run = await caller(BOB).post(f"duels/{code}")
    stage.clock.time += 3
    assert (await caller(BOB).solve(run))["finished"]["seconds"] == 3


async def test_a_bare_start_offers_a_seat_only_while_it_waits(stage, group):
    post, bobby = await group.ask(ANN, "/duel"), stage.private(BOB)
    link = await group.press_for_link(BOB, post, "Play")
    _, offer = await bobby.say(BOB, "/start")
    assert "Duel 1 of 5" in (await bobby.tap(BOB, offer, "Play")).text
    await play_hands(stage, BOB, link)
    assert len(await stage.private(BOB).say(BOB, "/start")) == 1


async def test_an_inline_duel_keeps_the_code_that_it_was_stored_under(stage):
    message = await stage.send_inline(ANN, "")
    await stage.press_inline(ANN, message, "Play")
    for table in ("duels", "duel_seats", "duel_posts"):
        await stage.write(f"UPDATE {table} SET code = 'aeuyaeuyaeuy'")
    assert await stage.press_inline(BOB, message, "Play") == "/start duel-aeuyaeuyaeuy"


async def test_a_bare_start_offers_no_duel_that_has_run_out(stage, group):
    await group.press_for_link(BOB, await group.ask(ANN, "/duel"), "Play")
    await stage.wait(2 * DAY)
    assert len(await stage.private(BOB).say(BOB, "/start")) == 1
