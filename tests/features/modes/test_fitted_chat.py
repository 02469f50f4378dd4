"""A match with a hand each, as its group sees it."""

import json
from dataclasses import replace

import pytest

from tests.bot_api.objects import User
from tests.bot_api.refusals import Refusal
from tests.stage import ADMIN, ANN, BOB, CAT, mistake, solution

JOIN = "🙋 Deal me in"
SIX = [ANN, BOB, CAT, *(User(200 + number, f"Player {number}") for number in range(3))]


async def begin(group, *others, command="/match"):
    """Returns the deal once it shows them all."""
    deal = await group.deal(command=command)
    for player in others:
        await group.forge(player, deal, "join")
    return (await group.wait(3))[-1] if others else deal


async def reaction_to(group, player, text, **options):
    id_ = group.chat.post(player, text, **options)
    assert [message for message in await group.wait(1) if not message.is_edit] == []
    return group.chat.reactions.get(id_)


def cards_of(deal, player):
    return " ".join(map(str, deal.hands[player.name]))


async def test_the_deal_has_a_line_each_and_a_tap_shows_ones_cards(group, stage):
    deal = await group.deal(command="/match")
    assert deal.text.splitlines()[0] == "🃏 Round 1 of 10"
    alerts = [await group.press(BOB, deal, JOIN) for _ in range(2)]
    assert all(answer["show_alert"] for answer in stage.server.answers.values())
    (edit,) = await group.wait(3)
    assert (edit.id, edit.rows) == (deal.id, deal.rows)
    assert edit.spans("code") == [cards_of(edit, ANN), cards_of(edit, BOB)]
    assert alerts == [f"🃏 You're in. Make 24 from {cards_of(edit, BOB)}"] * 2


@pytest.mark.parametrize("privacy_mode", [False, True])
async def test_typed_answers_get_a_reaction_and_a_tick_and_no_message(group, stage, privacy_mode):
    stage.server.privacy_mode = privacy_mode
    await stage.restart()
    deal = await begin(group, BOB)
    assert ("Reply to this message" in deal.text) == privacy_mode
    where = {"reply_to": deal.id} if privacy_mode else {}
    assert await reaction_to(group, ANN, mistake(deal, ANN), **where) == "👎"
    assert await reaction_to(group, ANN, solution(deal, BOB), **where) == "🤷"
    await group.wait(5)
    assert await reaction_to(group, CAT, solution(deal, BOB), **where) == "🤷"
    for _ in range(2):
        assert await reaction_to(group, ANN, solution(deal, ANN), **where) == "👍"
    (edit,) = await group.wait(3)
    assert [row.endswith("✅") for row in edit.text.splitlines()[3:5]] == [True, False]
    assert await stage.rows("SELECT person_id FROM results") == [(ANN.id,)]


async def test_the_keys_work_for_everyone_and_deal_in_whoever_has_no_hand(group):
    deal = await group.deal(command="/match")
    assert "no hand to pass" in await group.press(BOB, deal, "Pass")
    assert await group.press(BOB, deal, "7") == "🃏 You're in. Make 24 from 1 1 1 12"
    assert await group.press(BOB, deal, "(", "1", "+") == "🃏 1 1 1 12\n(1 +▏"
    assert await group.press(BOB, deal, "7") == "7 is not one of your cards: 1 1 1 12"
    assert await group.press(BOB, deal, ")") == "🃏 1 1 1 12\n🚫 (1 +▏"
    assert await group.press(ANN, deal, "12") == "🃏 1 1 12 12\n12▏"
    assert "Hint 1 of 3" in await group.press(ANN, deal, "Hint")
    toast = await group.press(BOB, deal, "1", ")", "×", "1", "×", "12")
    assert toast.startswith("🃏 1 1 1 12 · (1 + 1) × 1 × 12\n✅ Right!")
    assert "solved this hand" in await group.press(BOB, deal, "Hint")
    for label in ("Pass", "Pass", "1", JOIN):
        assert "You passed" in await group.press(ANN, deal, label, after=0)
    round_key = deal.buttons["7"]["callback_data"].removesuffix("7")
    assert "no longer works" in await group.forge(ANN, deal, round_key + "14")
    assert all(message.is_edit for message in group.unread())


async def test_a_result_comes_once_with_the_missed_solutions_and_the_last_has_the_standings(
    group, stage
):
    deal = await begin(group, BOB, command="/match 2")
    await group.say(ANN, solution(deal, ANN))
    (result,) = await group.wait(60)
    assert result.text.splitlines()[:3] == [
        "Round 1 is over",
        "✅ Ann · 5.0 s · +77",
        "💡 For Bob: (1 + 1) × 1 × 12 = 24",
    ]
    assert await reaction_to(group, BOB, solution(deal, BOB), reply_to=deal.id) == "👏"
    assert "next hand is on its way" in (await group.ask(BOB, "/hint", after=0)).text
    assert "next deal" in await group.press(CAT, result, JOIN)
    await stage.restart()
    (deal,) = await group.wait(5)
    assert list(deal.hands) == ["Ann", "Bob", "Cat"]
    await group.say(CAT, solution(deal, CAT))
    (last,) = await group.wait(60)
    assert last.text.startswith("Round 2 is over")
    assert [row.split(" · ")[::2] for row in last.text.splitlines()[-2:]] == [
        ["🥇 Cat", "1 hand solved"],
        ["🥈 Ann", "1 hand solved"],
    ]
    assert "Round 1 of 2" in (await group.tap(BOB, last, "Another match")).text


async def test_a_later_deal_has_a_picture_whose_caption_is_edited(group):
    deal = await begin(group, BOB)
    assert deal.photo is None
    await group.wait(60)
    (deal,) = await group.wait(5)
    assert deal.photo
    await group.say(replace(BOB, name="Rob"), solution(deal, BOB))
    (edit,) = await group.wait(3)
    assert f"Rob  {cards_of(deal, BOB)} ✅" in edit.text


async def test_where_photos_are_forbidden_the_text_is_edited(group):
    group.chat.forbidden = {"photos"}
    await begin(group, BOB)
    await group.wait(60)
    (deal,) = await group.wait(5)
    await group.say(BOB, solution(deal, BOB))
    assert "✅" in (await group.wait(3))[-1].text


async def test_the_result_says_who_sits_out(group):
    await begin(group, BOB)
    for _ in range(3):
        await group.wait(60)
        (deal,) = await group.wait(5)
        await group.press(ANN, deal, "(")
    *_, result = (message for message in group.chat.posted if not message.is_deal)
    assert "💡 For Ann" in result.text
    assert "💤 For Bob" in result.text
    assert "To play again, tap Deal me in" in result.text
    assert list(deal.hands) == ["Ann"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("language", ["en", "fa", "ru"])
async def test_thirty_long_names_fit_every_message(group, stage, language):
    await group.deal(command="/match 3 5 cards", by=User(ANN.id, "Ann", language))
    await group.wait(60)
    (deal,) = await group.wait(5)
    assert deal.photo
    crowd = [User(300 + number, f"{number:02}" + "🎉" * 22) for number in range(29)]
    for player in crowd:
        await group.forge(player, deal, "join")
    *_, edit = await group.wait(10)
    assert crowd[5].name in edit.text
    await group.forge(ANN, deal, "join")
    await group.wait(50)
    (deal,) = await group.wait(5)
    assert deal.photo is None
    assert len(deal.spans("code")) == 30
    table = await stage.rows("SELECT state FROM games")
    for id_, own in json.loads(table[0][0])["round"]["own_hands"].items():
        group.chat.post(User(int(id_), "🎉" * 24), own["hand"]["solutions"][0])
    ending = await group.wait(1) + await group.wait(5)
    assert ending[-1].text.partition("🏁")[2].count("🎉" * 24) == 30
    assert all(len(message.entities) <= 100 for message in group.chat.posted)


async def test_thirty_misses_and_thirty_places_share_the_last_message(group):
    crowd = [User(300 + number, f"P{number}") for number in range(29)]
    deal = await begin(group, *crowd, command="/match 2")
    for player in (ANN, *crowd):
        group.chat.post(player, solution(deal, player))
    result = (await group.wait(20))[0]
    assert "In the lead" not in result.text  # they are level
    await group.wait(5)
    (last,) = await group.wait(60)
    assert last.text.count("= 24") == last.text.count("1 hand solved") == 30
    assert len(last.entities) <= 100


async def test_cards_stay_hidden_until_their_deal_is_in_the_chat(group, stage):
    offer = await group.ask(BOB, "/help")
    stage.server.refuse("sendMessage", Refusal.flood(30))
    await group.say(ANN, "/match")
    assert "come with the next deal" in await group.forge(ANN, offer, "join")


async def test_six_quick_players_stay_within_the_limits_and_no_deal_waits(group, stage):
    deal = await begin(group, *SIX[1:])
    for _ in range(10):
        for player in SIX:
            for text in (mistake(deal, player), solution(deal, player)):
                await group.say(player, text, after=1.5)
        assert "is over" in [m for m in group.chat.posted if not m.is_edit][-1].text
        deal = next(iter(await group.wait(5)), None)
    assert sum(not message.is_edit for message in group.chat.posted) == 20
    assert await stage.rows("SELECT count(*) FROM results") == [(60,)]


async def test_a_reaction_that_would_be_five_seconds_late_is_dropped(group, stage):
    deal = await begin(group, BOB)
    stage.server.refuse("setMessageReaction", Refusal.flood(5))
    await group.say(ANN, solution(deal, ANN))
    stage.server.interceptor = None
    assert "✅" in (await group.wait(5))[-1].text
    await stage.stop()
    group.chat.post(BOB, mistake(deal, BOB))
    stage.clock.time += 7
    await stage.start()
    await group.wait(1)
    assert group.chat.reactions == {}


async def test_skip_passes_ones_own_hand_and_only_an_admin_ends_the_round(group):
    deal = await begin(group, BOB)
    await group.wait(40)
    assert await reaction_to(group, ANN, "/pass") == "👌"
    assert "⏭" in (await group.wait(3))[-1].text
    assert "no hand to pass" in (await group.ask(ANN, "/skip")).text
    assert await reaction_to(group, ANN, solution(deal, ANN)) == "🤷"
    assert "Round 1 is over" in (await group.ask(ADMIN, "/skip")).text


async def test_a_pass_that_is_heard_after_downtime_costs_nobody_their_answer(group, stage):
    deal = await begin(group, BOB)
    await stage.stop()
    group.chat.post(ANN, "/skip")
    group.chat.post(BOB, solution(deal, BOB))
    stage.clock.time += 600
    await stage.start()
    assert "✅ Bob" in (await group.wait())[0].text


async def test_asking_for_a_game_leads_into_the_match(group):
    offer = await group.ask(BOB, "/help")
    deal = await group.deal(command="/match")
    assert "Make 24 from" in await group.press(BOB, offer, "Play a match")
    await group.wait(3)
    assert await group.say(CAT, "me too") == []
    for text in ("/match", "/24", "Deal me in", "how do I join?"):
        refusal = await group.ask(CAT, text, reply_to=deal.id, after=5)
        assert "A match is under way" in refusal.text
    assert "Make 24 from" in await group.press(CAT, refusal, JOIN)
    assert "Hint" in (await group.ask(ANN, f"/hint {cards_of(deal, ANN)}")).buttons
    (stopped,) = [message for message in await group.say(ANN, "/stop") if not message.is_edit]
    assert stopped.text.count("= 24") == 3
    assert "Match stopped" in stopped.text


async def test_it_goes_on_in_the_supergroup(stage):
    group = stage.group("group")
    deal = await begin(group, BOB)
    group.chat = group.chat.upgrade(ADMIN)
    await stage.settle()
    assert await reaction_to(group, ANN, solution(deal, ANN)) == "👍"
    for seconds in (3, 60, 5):
        await stage.wait(seconds)
    result, deal = group.chat.posted
    assert "✅ Ann" in result.text
    assert list(deal.hands) == ["Ann", "Bob"]


async def test_an_admin_can_set_the_time_and_go_back_to_each_games_own(group):
    assert "120 s · 60 s in a match" in (await group.ask(ADMIN, "/settings")).text
    for label, seconds in (("120 s", 120), ("Each game's usual time", 60)):
        await group.configure(label)
        assert f"· {seconds} s" in (await group.deal(command="/match", after=60)).text
        await group.say(ANN, "/stop")


@pytest.mark.parametrize("others_try", [True, False])
async def test_three_wins_in_a_row_against_others_offer_a_match_once(group, others_try):
    offers = []
    for winner in (BOB, *[ANN] * 4, *[BOB] * 3)[not others_try : 8 if others_try else 5]:
        deal = await group.deal(after=10)
        if others_try:
            await group.press(CAT, deal, "(")
        result = await group.ask(winner, solution(deal))
        offers.append("Play a match" in result.buttons)
        if offers[-1]:
            assert "Three in a row" in result.text
            assert "Next" in result.buttons
    assert [at for at, is_offered in enumerate(offers) if is_offered] == [3] * others_try
