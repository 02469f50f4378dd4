import pytest

from tests.bot_api.objects import BOT, User
from tests.stage import ANN, BOB, CAT, solution


async def test_of_answers_that_arrive_together_the_first_wins(group, stage):
    deal = await group.deal()
    ids = [group.chat.post(player, solution(deal)) for player in (CAT, ANN, BOB)]
    (result,) = await group.wait(1)
    assert "🏆 Cat" in result.text
    assert group.chat.reactions == dict.fromkeys(ids[1:], "👏")
    assert await stage.rows("SELECT person_id, attempts FROM records") == [(CAT.id, 1)]


async def test_a_late_answer_is_never_an_attempt_at_the_next_hand(group, stage):
    await group.win(ANN, 3, 3, 8, 8)
    deal = await group.deal(1, 2, 3, 4)
    assert await group.say(BOB, "8/(3-8/3)") == []
    assert await group.say(BOB, "/a 8/(3-8/3)") == []
    assert await group.say(BOB, "8/(3-8/3) = 24", reply_to=deal.id) == []
    assert list(group.chat.reactions.values()) == ["👏"] * 3
    assert await stage.rows("SELECT person_id FROM records") == [(ANN.id,)]


async def test_an_answer_after_the_time_limit_does_not_score(group):
    deal = await group.deal()
    assert "Time's up" in (await group.ask(BOB, solution(deal), after=121)).text
    assert list(group.chat.reactions.values()) == ["👏"]


async def test_reactions_that_are_off_are_not_tried_again(group, server):
    group.chat.forbidden.add("reactions")
    await group.win(ANN, 3, 3, 8, 8)
    assert await group.say(BOB, "8/(3-8/3)") + await group.wait(60) == []
    assert server.calls["setMessageReaction"] == 1


async def test_after_downtime_an_answer_is_judged_by_its_date(group, stage):
    deal = await group.deal()
    await stage.stop()
    stage.clock.time += 20
    for _ in range(150):  # more than one poll's worth
        group.chat.post(CAT, "chatter")
    group.chat.press(CAT, deal, deal.buttons["("]["callback_data"])
    group.chat.post(BOB, solution(deal))
    stage.clock.time += 3600
    await stage.start()
    (result,) = await group.wait()
    assert "🏆 Bob got it in 21.0 s" in result.text


async def test_second_hand_answers_never_score(group):
    deal = await group.deal()
    for sender, extras in (
        (BOB, {"forward_origin": {"type": "user", "date": 1, "sender_user": CAT.json}}),
        (BOB, {"via_bot": BOT.json}),
        (User(77, "Other", username="OtherBot", is_bot=True), {}),
    ):
        assert await group.say(sender, solution(deal), **extras) == []
        assert await group.say(sender, f"/a {solution(deal)}", **extras) == []
    assert "🏆 Ann" in (await group.ask(ANN, solution(deal))).text


async def test_an_edit_never_scores_even_if_it_is_delivered(group, server):
    deal = await group.deal()
    server.updates.allowed = None
    group.chat.edit(group.chat.post(BOB, "hmm"), solution(deal))
    assert await group.wait(1) == []


@pytest.mark.parametrize("channel_id", [None, -1009], ids=["anonymous admin", "channel"])
async def test_anonymous_senders_run_games_but_are_told_once_that_they_cannot_score(
    group, stage, channel_id
):
    async def send(text):
        group.chat.post_anonymously(text, channel_id)
        return await group.wait(2)

    (deal,) = await send("/24")
    (notice,) = await send(solution(deal))
    assert "can't score or be ranked" in notice.text
    assert await send(solution(deal)) == []
    assert "Skipped" in (await send("/skip"))[0].text
    assert await stage.rows("SELECT * FROM people") == []


async def test_only_the_linked_channel_may_change_settings(group):
    group.chat.linked_channel = -1008
    for channel_id, reply in ((-1009, "Only an admin"), (-1008, "Every day"), (None, "Every day")):
        group.chat.post_anonymously("/schedule 21:00", channel_id)
        assert reply in (await group.wait(2))[0].text


async def test_a_right_answer_among_words_wins_and_a_wrong_one_is_chat(group):
    await group.deal(3, 3, 8, 8)
    assert await group.say(BOB, "maybe 3+3+8+8?") == []
    assert "Ann" in (await group.ask(ANN, "мой ответ: 8/(3-8/3), да?")).text


async def test_steps_in_separate_messages_are_asked_for_in_one(group):
    await group.deal(1, 2, 3, 4)
    for text in ("/a 1+3=4", "4*6=24"):
        assert (await group.ask(ANN, text)).text == "❌ Send all the steps in one message"


async def test_an_answer_in_a_box_wins(group):
    deal = await group.deal()
    assert "🏆 Bob" in (await group.ask(BOB, rf"\[ \boxed{{{solution(deal)} = 24}} \]")).text
