import pytest

import solver
from bot.game.calendar import DAY
from tests.features.duelling import play_hands
from tests.stage import ANN, BOB, CAT, solution
from tests.storage.contents import tables_that_mention

PICKER = "switch_inline_query_chosen_chat"


async def both_press(stage, query=""):
    message = await stage.send_inline(ANN, query)
    return message, *[await stage.press_inline(user, message, "Play") for user in (ANN, BOB)]


@pytest.mark.parametrize("query", ["", "duel", " Duel ", "hard =36", "duel whole 1-9", "决斗"])
async def test_an_inline_query_offers_a_duel_and_stores_nothing(stage, query):
    (offer,) = await stage.send_inline(ANN, query)
    assert [*offer.buttons] == ["Play"]
    assert "Duel" in offer.text
    assert await tables_that_mention(stage, ANN.id, "duel") == set()


@pytest.mark.parametrize("query", ["3 3 8 8", "1-2-3-4", "3388", "2 3 5 7 =36", "whole 1 2 3 4"])
async def test_cards_still_give_a_solution(stage, query):
    (answer,) = await stage.send_inline(ANN, query)
    assert "=" in answer.text
    assert answer.buttons == {}


async def test_two_friends_play_the_same_hands_across_a_restart(stage):
    message, anns, bobs = await both_press(stage)
    await stage.wait(DAY)  # no clock runs yet
    hands, _ = await play_hands(stage, ANN, anns, passes=1)
    assert [solver.difficulty(it) for it in hands] == sorted(map(solver.difficulty, hands))
    assert "✅ Ann has played\n⏳ Bob is to play" in message[-1].text
    assert not any(map(str.isdigit, "".join(it.text for it in message)))

    await stage.restart()
    annie = stage.private(ANN)
    same, messages = await play_hands(stage, BOB, bobs, seconds=4)
    assert same == hands
    for text in (
        "🏆 Bob wins",
        "🟩🟩🟩🟩🟩\n4 s · 4 s · 4 s · 4 s · 4 s",
        "⬛🟩🟩🟩🟩\n– · 2",
        "Bob 1–0 Ann",
    ):
        assert text in message[-1].text
    assert [*message[-1].buttons] == ["Rematch"]
    (own,) = annie.unread()
    assert "🏆 Bob wins" in own.text
    assert "Missed:" in own.text
    assert ["🏆" in it.text for it in messages] == [False, True]
    assert messages[0].text.endswith("Counting the last answers…")
    assert await stage.rows("SELECT * FROM results") == []

    message, anns, bobs = await both_press(stage)
    await play_hands(stage, ANN, anns, passes=5)
    await play_hands(stage, BOB, bobs)
    assert "Bob 2–0 Ann" in message[-1].text


async def test_slow_rules_are_dealt_when_the_link_is_followed(stage):
    _, anns, _ = await both_press(stage, "hard =36")
    deal = await stage.private(ANN).ask(ANN, anns)
    assert deal.target == 36
    assert "Duel 1 of 5" in deal.text
    assert "Speed counts" in deal.text
    second = await stage.private(ANN).ask(ANN, "/skip")
    assert "Duel 2 of 5" in second.text
    assert "Speed counts" not in second.text


async def test_a_third_person_is_offered_a_duel_of_their_own(stage):
    message, *_ = await both_press(stage)
    offer = await stage.private(CAT).ask(CAT, await stage.press_inline(CAT, message, "Play"))
    assert "two players" in offer.text
    assert PICKER in offer.buttons["Challenge a friend"]


async def test_a_groups_challenge_is_for_the_person_replied_to(stage, group):
    post = await group.ask(ANN, "/duel easy", reply_to=group.chat.post(BOB, "hi"))
    cats = await group.press_for_link(CAT, post, "Play")
    assert "seat is kept" in (await stage.private(CAT).ask(CAT, cats)).text
    for user in (ANN, BOB):
        await play_hands(stage, user, await group.press_for_link(user, post, "Play"))
    result = (await group.wait(60))[-1]
    assert result.id == post.id
    assert "is a draw" in result.text
    assert "Nobody has scored" in (await group.ask(ANN, "/top all")).text


async def test_a_deleted_message_and_a_blocked_bot_stop_nothing(stage):
    _, anns, bobs = await both_press(stage)
    await play_hands(stage, ANN, anns)
    stage.server.inline_messages.clear()
    stage.private(ANN).chat.set_bot_status("kicked", ANN)
    _, messages = await play_hands(stage, BOB, bobs, passes=2)
    assert "🏆 Ann wins" in messages[-1].text
    assert await stage.rows("SELECT * FROM outbox") == []


async def test_one_that_runs_out_says_so_in_its_post_and_to_both_players(stage):
    message, anns, bobs = await both_press(stage)
    annie, bobby = stage.private(ANN), stage.private(BOB)
    await annie.ask(ANN, anns)
    await stage.wait(2 * DAY)
    for told in (message[-1], annie.unread()[0], bobby.unread()[0]):
        assert "nobody wins" in told.text
        assert "is to play" not in told.text
        assert [*told.buttons] == ["Rematch"]
    assert "nobody wins" in (await bobby.ask(BOB, bobs)).text
    await stage.wait(4 * DAY)
    assert await stage.rows("SELECT key FROM runs UNION SELECT code FROM duels") == []


async def test_a_post_that_nobody_pressed_runs_out_too(group):
    post = await group.ask(ANN, "/duel", reply_to=group.chat.post(BOB, "hi"))
    (edited,) = await group.wait(2 * DAY)
    assert edited.id == post.id
    assert "nobody wins" in edited.text
    assert [*edited.buttons] == ["Challenge a friend"]


@pytest.mark.parametrize("command", ["/duel", "/duel whole"])
async def test_a_reply_keeps_a_seat_and_stores_nothing_of_the_rival(stage, group, command):
    post = await group.ask(ANN, command, reply_to=group.chat.post(BOB, "hi"))
    assert "⏳ Ann is to play\nThe other seat is kept" in post.text
    assert await tables_that_mention(stage, BOB.id, BOB.name) == set()
    cats = await group.press_for_link(CAT, post, "Play")
    assert "seat is kept" in (await stage.private(CAT).ask(CAT, cats)).text
    await group.press_for_link(BOB, post, "Play")
    await group.wait(60)
    assert "⏳ Bob is to play" in group.chat.posted[-1].text


async def test_a_reply_to_ones_own_message_keeps_no_seat(group):
    post = await group.ask(ANN, "/duel", reply_to=group.chat.post(ANN, "hi"))
    assert "is to play" not in post.text


async def test_a_new_challenge_keeps_the_standard_rules_in_a_group_with_others(group):
    await group.configure("1–10")
    await group.ask(ANN, "/duel standard")
    (over,) = await group.wait(2 * DAY)
    assert (await group.tap(BOB, over, "Challenge a friend")).text.splitlines()[0] == "⚔️ Duel"


async def test_rules_that_have_no_hand_are_not_offered(stage):
    words = "duel =997 3 cards 1-2"
    answer = await stage.inline(ANN, words)
    assert answer["results"] == []
    assert "No hand can be solved" in answer["button"]["text"]
    assert "No hand can be solved" in (await stage.private(ANN).ask(ANN, f"/{words}")).text


async def test_one_who_finishes_alone_gets_their_misses_at_the_end(stage):
    _, anns, _ = await both_press(stage)
    await play_hands(stage, ANN, anns, passes=1)
    (result,) = await stage.private(ANN).wait(2 * DAY)
    assert "nobody wins" in result.text
    assert "Missed:" in result.text


async def test_looking_a_hand_up_forfeits_it_and_forgetting_gives_no_second_try(stage):
    message, anns, bobs = await both_press(stage)
    hands, _ = await play_hands(stage, ANN, anns)
    await stage.inline(BOB, " ".join(map(str, hands[0])))
    annie, bobby = stage.private(ANN), stage.private(BOB)
    await annie.press(ANN, await annie.ask(ANN, "/forget"), "Yes, erase it all")
    assert await tables_that_mention(stage, ANN.id, ANN.name) == {"peeks"}
    annie.unread()
    assert "✅" not in (await bobby.ask(BOB, solution(await bobby.ask(BOB, bobs)))).text
    assert "two players" in (await annie.ask(ANN, anns)).text
    assert await stage.rows("SELECT solved FROM runs") == [(0,)]
    assert "A player has left" in message[-1].text
    assert "🏆" not in message[-1].text


async def test_in_private_it_offers_a_picker_or_without_inline_mode_a_link(stage):
    offer = await stage.private(ANN).ask(ANN, "/duel hard")
    assert offer.buttons["Challenge a friend"][PICKER]["query"] == "duel hard"
    stage.server.has_inline_mode = False
    await stage.restart()
    offer = await stage.private(ANN).ask(ANN, "/duel")
    assert "start%3Dduel-" in offer.buttons["Challenge a friend"]["url"]
    annie = stage.private(ANN)
    await annie.press(ANN, offer, "Play")
    told = await annie.wait(2)
    assert any("Duel 1 of 5" in message.text for message in told)
    assert "Challenge a friend" in next(each for each in told if each.id == offer.id).buttons


async def test_a_guest_at_the_table_duels_a_player_in_the_chat(stage, nobody):
    guest = await nobody.as_guest(name="Gus")
    code = (await guest.post("duels", nonce="0123456789abcdef"))["code"]
    assert (await guest.send("GET", f"races/{code}"))[0] == 404
    run = await guest.post(f"duels/{code}")
    assert (await guest.move(run, "pass"))["finished"]["lesson"] is None
    for _ in range(4):
        run = await guest.solve(await guest.post(f"duels/{code}"))
    assert (await guest.get(f"duels/{code}"))["misses"] == []
    await play_hands(stage, ANN, f"/start duel-{code}")
    result = await guest.get(f"duels/{code}")
    assert len(result["misses"]) == 1
    assert "wins the duel" in result["lines"][0]
    assert (await guest.get("home"))["under_way"][0]["title"] == "Duel with Ann"


async def test_inline_daily_shares_squares(stage):
    private = stage.private(ANN)
    await private.say(ANN, solution((await private.say(ANN, "/daily"))[-1]))
    (shared,) = await stage.send_inline(ANN, "daily")
    assert "🟩⬜⬜" in shared.text
    assert [*shared.buttons] == ["Play today's hands"]
