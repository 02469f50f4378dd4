import asyncio

import pytest

from tests.bot_api.objects import User
from tests.stage import ADMIN, ANN, BOB, CAT, Scene, link_in, mistake, solution


async def join(stage, invitation, player):
    private = stage.private(player)
    return private, await private.ask(player, link_in(invitation, "Join"), after=0)


@pytest.fixture
async def racing(group, stage):
    """The invitation, and Ann's and Bob's private chats with their first deals."""
    invitation = await group.ask(ANN, "/race")
    chats = [(await join(stage, invitation, player))[0] for player in (ANN, BOB)]
    await group.press(ANN, invitation, "Start now")
    return invitation, *((chat, *chat.unread()) for chat in chats)


async def test_everyone_scores_and_the_group_hears_only_twice(group, stage, racing):
    _, (anns, deal), (bobs, bobs_deal) = racing
    assert deal.cards == bobs_deal.cards
    assert "Race: 3:00 left" in deal.text
    second = await anns.ask(ANN, solution(deal))
    assert second.text.startswith("✅ Right! · 2.0 s · +40\n\n🃏 Make 24 from")
    third = await anns.ask(ANN, solution(second))
    await bobs.press(BOB, deal := bobs_deal, "Hint")
    assert "That makes" in (await bobs.ask(BOB, mistake(deal))).text
    assert (await bobs.ask(BOB, solution(deal))).cards == second.cards
    await stage.restart()
    passed = await bobs.ask(BOB, "/skip")
    assert passed.cards == third.cards
    assert "=" not in passed.text

    (results,) = await group.wait(180)
    passed_cards = " ".join(map(str, second.cards))
    assert results.text.splitlines()[:5] == [
        "🏁 Race over",
        "🥇 Ann · 80 points · rating 1138 (+138)",
        "🥈 Bob · 30 points",
        "",
        "This hand beat 1 player:",
    ]
    assert results.text.splitlines()[5].startswith(f"{passed_cards}: ")
    (own,) = bobs.unread()
    assert own.text.splitlines()[1] == "Place 2 of 2 · 1 hand solved · 30 points"
    assert own.text.count("= 24") == 1  # the hand on screen at the end is no miss
    assert len(group.chat.posted) == 2

    assert "80  Ann\n" in (await group.ask(CAT, "/top week")).text
    assert "Solved: 1 of your last 2" in (await group.ask(BOB, "/stats")).text
    assert await stage.rows("SELECT DISTINCT mode, ranked FROM results") == [("race", True)]
    await group.press(CAT, results, "Again")
    assert "A race of 3 minutes" in group.unread()[0].text


async def test_it_starts_by_itself_and_takes_latecomers_until_it_ends(group, stage):
    invitation = await group.ask(ANN, "/race 1 min")
    anns, welcome = await join(stage, invitation, ANN)
    assert "You're in" in welcome.text
    assert "Whoever called it" in await group.press(BOB, invitation, "Start now")
    assert await anns.wait(58) == []
    (deal,) = await anns.wait(1)
    await stage.wait(30)
    bobs, late = await join(stage, invitation, BOB)
    assert late.cards == deal.cards
    assert "0:30 left" in late.text
    assert "Nobody solved" in (await group.wait(30))[0].text
    bobs.unread()
    assert "over" in (await bobs.ask(BOB, solution(late))).text
    assert "over" in (await join(stage, invitation, CAT))[1].text


async def test_only_its_starter_or_an_admin_stops_it_and_there_is_one_at_a_time(group, racing):
    assert "Join" in (await group.ask(BOB, "/race")).buttons
    assert "Only whoever started it" in (await group.ask(BOB, "/stop")).text
    assert "Race over" in (await group.ask(ADMIN, "/stop")).text
    assert await group.wait(300) == []


async def test_an_answer_sent_twice_counts_once(stage, racing):
    _, (anns, deal), _ = racing
    await anns.ask(ANN, solution(deal))
    assert (await anns.ask(ANN, solution(deal))).text == "That hand is over."
    assert await anns.press(ANN, deal, "Pass") == "That hand is over."
    assert await stage.rows("SELECT points, attempts FROM records") == [(40, 1)]


async def test_a_peek_forfeits_that_hand_alone(group, stage, racing):
    _, (anns, deal), (bobs, _) = racing
    cards = " ".join(map(str, deal.cards))
    assert "in play here" in (await group.ask(CAT, f"/solve {cards}")).text
    await stage.inline(BOB, cards)
    second = await bobs.ask(BOB, solution(deal))
    assert "forfeited" in second.text
    assert "+40" in (await bobs.ask(BOB, solution(second))).text
    assert any("forfeited" in each.text for each in await anns.say(ANN, f"/solve {cards}"))


async def test_a_pass_sent_twice_spends_one_hand(stage, racing):
    _, (anns, _), _ = racing
    anns.chat.post(ANN, "/skip")
    skipped, repeated = await anns.say(ANN, "/skip", after=0) + await anns.wait(1)
    assert "Skipped" in skipped.text
    assert repeated.text == "That hand is over."
    await anns.ask(ANN, "/24")
    assert (await anns.say(ANN, "/race"))[-1].cards == skipped.cards


async def test_a_race_stopped_in_its_lobby_is_called_off(group, stage):
    anns, _ = await join(stage, await group.ask(ANN, "/race"), ANN)
    assert "You're in" in (await anns.ask(ANN, "1*2*3*4")).text
    assert (await group.ask(ANN, "/stop")).text == "🏁 The race is called off."
    assert [it.text for it in anns.unread()] == ["🏁 The race is called off."]


async def test_it_follows_its_group_through_an_upgrade(stage):
    old = stage.group("group")
    invitation = await old.ask(ANN, "/race")
    new = Scene(stage, old.chat.upgrade(ADMIN))
    await stage.wait(60)
    anns, deal = await join(stage, invitation, ANN)
    await anns.ask(ANN, solution(deal))
    assert "🥇 Ann" in (await new.wait(180))[-1].text


async def test_it_can_be_the_daily_game(group):
    assert "Every day 12:01 · /race" in (await group.ask(ADMIN, "/schedule 12:01 race")).text
    (invitation,) = await group.wait(60)
    assert "Join" in invitation.buttons


@pytest.mark.parametrize(
    ("command", "reply"), [("/race 16", "1 to 15 minutes"), ("/race soon", "understand soon")]
)
async def test_a_race_that_cannot_be_says_why(group, command, reply):
    assert reply in (await group.ask(ANN, command)).text


async def test_someone_whom_telegram_does_not_know_is_told_how_to_get_in(group, stage):
    invitation, stranger = await group.ask(ANN, "/race"), User(77, "Out")
    await group.win(CAT)
    group.chat.not_seen_lately |= {ANN.id, BOB.id, CAT.id}
    for outsider in (stranger, BOB):
        assert "Send /race in the group" in (await join(stage, invitation, outsider))[1].text
    await group.ask(BOB, "/race")
    group.chat.not_seen_lately.add(BOB.id)
    for member in (ANN, BOB, CAT):
        assert "You're in" in (await join(stage, invitation, member))[1].text


async def test_telegrams_word_or_its_silence_keeps_someone_out(group, stage):
    invitation = await group.ask(ANN, "/race")
    group.chat.statuses[BOB.id] = "left"
    assert "members of its group." in (await join(stage, invitation, BOB))[1].text

    async def hang(method, given):
        if method == "getChatMember":
            await asyncio.Event().wait()

    stage.server.interceptor = hang
    assert "Please try again" in (await join(stage, invitation, ANN))[1].text
    assert await stage.rows("SELECT * FROM runs") == []
