"""The `stage` fixture also fails any test in which the server has to answer 429."""

from tests.bot_api.objects import User
from tests.stage import ANN, BOB, CAT, mistake, solution

CROWD = [User(100 + number, f"Player {number}") for number in range(30)]


async def pass_seconds(scene, seconds):
    return [message for _ in range(seconds // 5) for message in await scene.wait(5)]


async def test_wrong_attempts_get_a_few_explanations_and_then_silence(group):
    deal = await group.deal()
    assert [len(await group.say(BOB, mistake(deal))) for _ in range(5)] == [1, 1, 1, 0, 0]
    assert [len(await group.say(each, mistake(deal))) for each in CROWD[:5]] == [1, 1, 1, 0, 0]
    assert "🏆 Bob" in (await group.ask(BOB, solution(deal))).text
    assert await group.stage.rows(f"SELECT attempts FROM records WHERE person_id = {BOB.id}") == [
        (6,)
    ]


async def test_command_spam_is_dropped_user_by_user(group):
    for _ in range(50):
        group.chat.post(BOB, "/top")
    assert len(await pass_seconds(group, 15)) == 8
    assert await group.say(BOB, "/help") == []
    assert "Cat" in (await group.ask(CAT, "/stats")).text
    assert "🏆 Bob" in (await group.win(BOB)).text
    await group.ask(BOB, "/help", after=60)


async def test_dealing_and_stopping_in_a_loop_cannot_silence_the_game(group):
    for _ in range(12):
        await group.say(BOB, "/24", after=1)
        await group.say(BOB, "/stop", after=1)
    deal = [message for message in group.chat.posted if message.is_deal][-1]
    assert "🏆 Ann" in (await group.ask(ANN, solution(deal))).text
    assert "🏆 Cat" in (await group.win(CAT)).text


async def test_a_crowd_of_commands_leaves_room_for_the_game(group):
    for player in CROWD:
        group.chat.post(player, "/stats")
    assert len(await pass_seconds(group, 25)) == 14
    assert "🏆 Ann" in (await group.win(ANN)).text


async def test_stale_replies_expire(group, stage):
    for player in CROWD * 2:
        group.chat.post(player, "/stats")
    assert len(await pass_seconds(group, 200)) == 28
    assert await stage.rows("SELECT * FROM outbox") == []


async def test_a_deal_waits_for_room_for_its_result_and_so_does_its_clock(stage):
    forum = stage.group(is_forum=True)
    for topic in range(2, 14):
        forum.chat.post(CROWD[topic], "/24", topic=topic)
    deals = await pass_seconds(forum, 20)
    assert len(deals) == 10
    for deal in deals:
        assert "🏆" in (await forum.ask(ANN, solution(deal), topic=deal.topic, after=1.5)).text

    late = await pass_seconds(forum, 35)
    assert [deal.topic for deal in late] == [12, 13]
    waited = stage.clock.time - late[0].at
    result = await forum.ask(BOB, solution(late[0]), topic=12, after=10)
    assert f"in {waited + 10:.1f} s" in result.text


async def test_the_whole_bot_keeps_to_its_cap(stage):
    await stage.restart(max_sends_per_second=4)
    groups = [stage.group() for _ in range(10)]
    for each in groups:
        each.chat.post(ANN, "/top")
    sent = []
    for _ in range(3):
        await stage.settle()
        sent.append(sum(len(each.unread()) for each in groups))
        stage.clock.time += 1
    assert sent == [4, 4, 2]


async def test_one_member_dealing_in_every_topic_cannot_silence_a_forum(stage):
    forum = stage.group(is_forum=True)
    for topic in range(2, 22):
        forum.chat.post(BOB, "/24", topic=topic)
    assert len(await pass_seconds(forum, 10)) == 5
    await forum.deal(by=ANN)


async def test_a_deal_that_is_waiting_does_not_give_away_its_cards(group, stage):
    result = await group.win(ANN)
    await stage.restart(max_sends_per_second=1)
    group.chat.post(CAT, "/help")
    group.chat.post(ANN, "/24")
    assert "on its way" in await group.press(BOB, result, "Next")


async def test_a_request_that_is_refused_costs_only_its_reply(group):
    for _ in range(8):
        assert "no solution" in (await group.ask(BOB, "/24 1 1 1 1")).text
