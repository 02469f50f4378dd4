from dataclasses import replace
from io import BytesIO

from PIL import Image

from bot.features.boards.honours import Honour, Honours
from bot.features.boards.periods import Period
from bot.features.boards.pictures import BoardPicture
from bot.game.calendar import DAY
from bot.game.scoring import Line
from tests.stage import ANN, BOB, CAT, mistake, solution


def names(board):
    return board.spans("bold")[1:]


async def test_boards_and_statistics_are_the_same_after_a_restart(group, stage, no_pictures):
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


async def test_top_opens_on_the_last_week_with_play_and_its_buttons_edit_it(group):
    await group.win(ANN)
    board = await group.ask(BOB, "/top", after=7 * DAY)
    assert board.text.startswith("🏅 Leaderboard · Last week\n1. ")
    await group.press(BOB, board, "This week")
    (edited,) = group.unread()
    assert edited.id == board.id
    assert "Nobody has scored" in edited.text
    older = await group.tap(BOB, await group.ask(BOB, "/top", after=60 * DAY), "Last month")
    assert "Ann" in (await group.tap(BOB, older, "March 2026")).text
    assert "Daily 24" in (await group.ask(BOB, "/top daily")).text
    assert "I don't understand fortnight" in (await group.ask(BOB, "/top fortnight")).text
    for data in ("top:all", "picture:week:0"):  # a button of release 1.0, and an empty board
        assert "no longer works" in await group.forge(BOB, board, data)


async def test_the_picture_button_sends_the_board_with_its_names_in_the_caption(group):
    await group.win(ANN)
    picture = await group.tap(BOB, await group.ask(BOB, "/top"), "🖼 Picture")
    assert picture.text.startswith("🏅 Leaderboard · Mar 2")
    assert "Ann" in picture.text
    assert Image.open(BytesIO(picture.photo)).width == 900


async def test_a_picture_is_of_a_group_and_for_someone_who_has_not_asked_too_much(
    group, stage, no_pictures, monkeypatch
):
    titles = []
    monkeypatch.setattr(BoardPicture, "png", lambda picture: titles.append(picture.title))
    private = stage.private(ANN)
    assert "no longer works" in await private.forge(ANN, await private.win(ANN), "picture:all:0")
    await group.win(ANN)
    board = await group.ask(BOB, "/top all")
    assert "All time" in (await group.tap(BOB, board, "🖼 Picture")).text
    assert titles == ["Club"]
    for _ in range(6):
        await group.ask(BOB, "/top")
    assert "a lot of messages" in await group.press(BOB, board, "🖼 Picture")


async def test_champions_come_ten_to_a_page(group, stage):
    async def crown(store):
        for number in range(1, 12):
            week = Period.named(f"2025-W{number:02}")
            line = Line(ANN.id, None, number)
            Honours(store).add(group.chat.id, week, week.last, Honour.CHAMPION, line)

    await group.win(ANN)
    await stage.service.app.services.engine.submit(crown)
    first = await group.ask(BOB, "/top champions")
    assert len(names(first)) == 10
    second = await group.tap(BOB, first, "▶")
    (row,) = second.text.splitlines()[1:]
    assert row.endswith("· 1 point")
    assert list(second.buttons) == ["◀", "Back"]


async def test_in_private_top_gives_ones_place_in_each_group(stage, group, no_pictures):
    async def groups(command):
        return (await stage.private(ANN).ask(ANN, command)).text.split("\n\n")[1:]

    assert (await groups("/top"))[0].startswith("Play in a group that I am in")
    other = stage.group(title="Café <b>")
    await group.win(BOB, 3, 3, 8, 8)
    await group.win(ANN, 1, 2, 3, 4)
    await stage.wait(7 * DAY)
    await other.win(ANN, 1, 2, 3, 4)
    assert await groups("/top") == [
        "Café <b>\nThis week: place 1 · 79 points\nAll time: place 1 · 79 points",
        "Club\nThis week: –\nAll time: place 2 · 79 points",
    ]
    assert (await groups("/top last week"))[1].startswith("Club\nLast week: place 2 · 79 points")
    assert "group" in (await stage.private(ANN).ask(ANN, "/top champions")).text


async def test_private_play_is_practice_and_private_stats_add_up_the_groups(
    group, stage, no_pictures
):
    private, other = stage.private(ANN), stage.group()
    assert "practice" in (await private.win(ANN)).text
    await group.win(ANN, 3, 3, 8, 8, after=60)
    await other.win(ANN, 1, 2, 3, 4, after=60)
    assert "Points: 100\nWins: 1" in (await group.ask(ANN, "/stats")).text
    total = (await private.ask(ANN, "/stats")).text
    assert "Points: 140\nWins: 2" in total
    assert "Solved: 3 of your last 3" in total
    assert names(await private.ask(ANN, "/top")) == ["Club", "Club"]


async def test_stats_are_about_whoever_is_replied_to_but_not_whoever_opened_a_topic(
    stage, no_pictures
):
    forum = stage.group(is_forum=True)
    await forum.win(BOB)
    stats = await forum.ask(ANN, "/stats", reply_to=forum.chat.post(BOB, "hello"))
    assert "Bob" in stats.text
    assert "Solved" not in stats.text
    assert "Rating" not in stats.text
    assert "Solved" in (await forum.ask(BOB, "/stats", topic=7)).text


async def test_the_global_board_names_only_those_who_chose_it(group, stage):
    deal = await group.deal(command="/match 1 first")
    await group.ask(ANN, mistake(deal))
    await group.say(BOB, solution(deal))
    await group.wait(2)
    elsewhere, private = stage.group(), stage.private(BOB)
    board = await elsewhere.ask(CAT, "/top global")
    assert names(board) == []
    assert "A player" not in board.text
    own = await private.ask(BOB, "/top global")
    assert own.text.splitlines()[1] == "1. 1138  You 👈"
    assert "will show" in await private.press(BOB, own, "Show my name")
    assert names(private.unread()[-1]) == ["Bob"]
    assert names(await elsewhere.ask(CAT, "/top global")) == ["Bob"]
    await private.press(replace(BOB, name="Rob"), own, "Show my name")
    assert names(private.unread()[-1]) == ["Rob"]
    assert "won't show" in await private.press(BOB, own, "Hide my name")
    assert names(await elsewhere.ask(CAT, "/top global")) == []
    assert names(await elsewhere.ask(BOB, "/top")) == []
