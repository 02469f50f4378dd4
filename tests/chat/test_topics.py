"""Where a game is played: comments, topics that vanish, and a channel's direct messages."""

import pytest

from tests.stage import ADMIN, ANN, BOB, CAT, mistake, solution

NINE_HOURS = 9 * 3600


@pytest.mark.parametrize("privacy_mode", [False, True])
async def test_a_game_in_a_posts_comments_stays_there(stage, group, privacy_mode):
    stage.server.privacy_mode = privacy_mode
    post = group.chat.forward_channel_post()
    deal = await group.deal(command="/match@Make24Bot 2 first", reply_to=post)
    await stage.restart()
    feedback = await group.ask(BOB, mistake(deal), reply_to=deal.id)
    assert await group.press(BOB, deal, "(") == "(▏"
    result = await group.ask(BOB, solution(deal), reply_to=deal.id)
    rest = await group.wait(5) + await group.wait(120)
    assert "🏆 Bob" in result.text
    assert "Match over" in rest[-1].text
    assert {message.thread for message in (deal, feedback, result, *rest)} == {post}


async def test_each_post_and_the_main_feed_have_a_table_of_their_own(group):
    first, second = group.chat.forward_channel_post(), group.chat.forward_channel_post()
    comment = group.chat.post(CAT, "Shall we?", reply_to=second)
    deals = [await group.deal(reply_to=quoted) for quoted in (None, first, comment)]
    assert [deal.thread for deal in deals] == [None, first, second]
    assert "🏆" in (await group.ask(BOB, solution(deals[1]), reply_to=first)).text


async def test_a_game_under_a_deleted_post_is_played_where_its_deal_lands(group):
    post = group.chat.forward_channel_post()
    group.chat.post(ANN, "/24", reply_to=post)
    del group.chat.messages[post]
    (deal,) = await group.wait()
    assert deal.thread is None
    assert "🏆" in (await group.ask(BOB, solution(deal))).text


@pytest.mark.parametrize("loss", ["turned off", "deleted"])
async def test_the_daily_match_moves_to_the_main_chat_when_its_topic_is_gone(stage, loss):
    forum = stage.group(is_forum=True)
    await forum.configure("Only this topic", topic=7)
    await forum.ask(ADMIN, "/schedule 21:00", topic=7)
    if loss == "deleted":
        forum.chat.deleted_topics.add(7)
    else:
        forum.chat.is_forum = False
    for seconds in (NINE_HOURS, 86_400):
        (deal,) = await forum.wait(seconds)
        assert deal.topic == 0
        assert "Round 1 of 10" in deal.text
        await forum.press(BOB, deal, "🙋 Deal me in")
        await forum.say(BOB, solution((await forum.wait(3))[-1], BOB))
        assert "✅ Bob · 5.0 s" in (await forum.say(ADMIN, "/stop"))[-1].text
    await forum.deal(after=10)


async def test_a_players_game_ends_with_its_topic(stage):
    forum = stage.group(is_forum=True)
    await forum.deal(command="/match", topic=7)
    forum.chat.deleted_topics.add(7)
    assert await forum.wait(120) + await forum.wait(5) == []
    assert await stage.rows("SELECT * FROM timers") == []


async def test_a_press_on_an_inaccessible_message_deals_nothing_into_general(stage):
    forum = stage.group(is_forum=True)
    result = await forum.ask(BOB, solution(await forum.deal(topic=7)), topic=7)
    del forum.chat.messages[result.id]
    assert "no longer works" in await forum.press(BOB, result, "Next")
    assert forum.unread() == []


async def test_it_is_silent_in_a_channels_direct_messages(group, stage):
    group.chat.is_direct_messages = True
    assert await group.say(ANN, "/24") == []
    assert await stage.rows("SELECT * FROM chats") == []
