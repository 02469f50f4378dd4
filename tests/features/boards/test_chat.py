from bot.game.calendar import DAY
from tests.stage import ADMIN, ANN, BOB, CAT, mistake, solution


def names(board):
    return board.spans("bold")[1:]


async def test_boards_and_statistics_are_the_same_after_a_restart(group, stage):
    await group.win(ANN, 1, 2, 3, 4, after=30)
    await group.ask(BOB, mistake(await group.deal(3, 3, 8, 8)))
    await group.ask(BOB, "8/(3-8/3)", after=4)
    await group.win(BOB, 4, 4, 4, 4, after=60)
    for _ in range(2):
        assert (await group.ask(ANN, "/top")).text.splitlines() == [
            "🏅 Leaderboard · This week",
            "1. 250  Bob · 2 wins",
            "2.  60  Ann · 1 win 👈",
            "190 points to the next place",
        ]
        assert (await group.ask(BOB, "/stats")).text.splitlines() == [
            "📊 Bob · in this group",
            "Solved: 2 of your last 2",
            "🔵 Medium 1/1 · usually 60.0 s",
            "🔴 Expert 1/1 · usually 6.0 s",
            "Best time: 6.0 s",
            "Hardest hand: 3 3 8 8",
            "",
            "Points: 250",
            "Wins: 2",
            "Streak: 2 (best 2)",
            "Recent form: █▄",
        ]
        await stage.restart()
    assert "Streak: 0 (best 1)" in (await group.ask(ANN, "/stats")).text


async def test_weeks_and_months_are_in_the_chats_time_zone(group, stage):
    await group.ask(ADMIN, "/timezone Asia/Shanghai")
    await stage.wait(4 * DAY + 3 * 3600)  # 23:00 there on Sunday
    await group.win(ANN, after=60)
    await stage.wait(3600)
    await group.win(BOB)
    board = await group.ask(CAT, "/top")
    for label, expected in (("Last week", {"Ann"}), ("This month", {"Ann", "Bob"})):
        await group.press(CAT, board, label)
        (edited,) = group.unread()
        assert (edited.id, set(names(edited))) == (board.id, expected)
    assert names(await group.ask(CAT, "/top month", after=30 * DAY)) == []


async def test_private_play_is_practice_and_private_stats_add_up_the_groups(group, stage):
    private, other = stage.private(ANN), stage.group()
    assert "practice" in (await private.win(ANN)).text
    await group.win(ANN, 3, 3, 8, 8, after=60)
    await other.win(ANN, 1, 2, 3, 4, after=60)
    assert "Points: 100\nWins: 1" in (await group.ask(ANN, "/stats")).text
    total = (await private.ask(ANN, "/stats")).text
    assert "Points: 140\nWins: 2" in total
    assert "Solved: 3 of your last 3" in total
    assert names(await private.ask(ANN, "/top")) == ["Club", "Club"]


async def test_stats_as_a_reply_show_that_player_without_their_mistakes(group):
    await group.win(BOB)
    stats = await group.ask(ANN, "/stats", reply_to=group.chat.post(BOB, "hello"))
    assert "Bob" in stats.text
    assert "Solved" not in stats.text
    assert "Rating" not in stats.text


async def test_stats_in_a_topic_are_not_about_whoever_opened_it(stage):
    forum = stage.group(is_forum=True)
    await forum.win(ANN)
    assert "Solved" in (await forum.ask(ANN, "/stats", topic=7)).text


async def test_the_global_board_names_only_those_who_chose_it(group, stage):
    deal = await group.deal(command="/match 1 first")
    await group.ask(ANN, mistake(deal))
    await group.say(BOB, solution(deal))
    await group.wait(2)
    elsewhere, private = stage.group(), stage.private(BOB)
    board = await elsewhere.ask(CAT, "/top global")
    assert (names(board), board.text.count("A player")) == ([], 2)
    own = await private.ask(BOB, "/top global")
    await private.press(BOB, own, "Show my name")
    assert names(await elsewhere.ask(CAT, "/top global")) == ["Bob"]
    await private.press(BOB, own, "Hide my name")
    assert names(await elsewhere.ask(CAT, "/top global")) == []
    assert names(await elsewhere.ask(BOB, "/top")) == []
