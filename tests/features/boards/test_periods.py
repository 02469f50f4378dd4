from datetime import date
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.features.boards import play as boards
from bot.features.boards.chat import chat_board
from bot.features.boards.periods import read_period
from bot.game.calendar import DAY
from bot.game.facts import Attempted
from bot.game.hand import Hand
from bot.game.people import Person
from bot.game.scoring import Feat, Line, Score, placed
from bot.play.people import set_excluded
from bot.text.markup import plain
from tests.playing import ENGLISH
from tests.stage import ADMIN, ANN, BOB, CAT

HAND = Hand.of((1, 2, 3, 4))


async def score(context, points_by_person):
    for who, points in points_by_person.items():
        await context.store.people.add(Person(who, f"P{who}"))
        won = Score(who, Feat.ANSWER, "1*2*3*4", 1, points)
        await context.publish(Attempted(who, -1, "single", HAND, won, context.now, True, True))


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("week", "2027-W01"),
        ("Last Week", "2026-W53"),
        ("last month", "2026-12"),
        ("december", "2026-12"),
        ("Jan", "2027-01"),
        ("march 2025", "2025-03"),
        ("декабрь", "2026-12"),
        ("2026年12月", "2026-12"),
        ("上周", "2026-W53"),
        ("all", None),
    ],
)
def test_the_words_for_a_period_across_a_new_year(words, name):
    period = read_period(words, date(2027, 1, 4), ENGLISH)
    assert (period and period.name) == name


async def test_whoever_is_far_down_sees_their_neighbours_and_the_gap(play):
    await play(score, {who: 1000 - 10 * who for who in range(1, 41)})
    page = await play(boards.opening_page, -1, 28)
    message = chat_board(ENGLISH, page)
    assert plain(message.html).splitlines()[11:] == [
        "⋯",
        "27. 730  P27 · 1 win",
        "28. 720  P28 · 1 win 👈",
        "29. 710  P29 · 1 win",
        "10 points to the next place",
    ]
    last = await play(boards.page_of, -1, page.period, 28, 3)
    assert ([it.number for it in last.board.top], last.board.has_more) == ([*range(31, 41)], False)


async def test_arrows_agree_with_yesterdays_board(play):
    rng = Random(21)
    before = {who: 10 * rng.randrange(1, 12) for who in range(1, 26)}
    today = {who: 10 * rng.randrange(-2, 6) for who in rng.sample(range(1, 31), 14)}
    await play(score, before)
    await play.wait(DAY)
    await play(score, today)
    await play(set_excluded, -1, 3, is_excluded=True)
    lines = [Line(who, None, points) for who, points in before.items() if who != 3]
    then = {place.line.person_id: place.number for place in placed(lines)}
    for period in (None, (await play(boards.opening_page, -1, None)).period):
        pages = [await play(boards.page_of, -1, period, None, number) for number in range(3)]
        places = [place for page in pages for place in page.board.top]
        assert [it.number for it in places] == [
            it.number for it in placed([p.line for p in places])
        ]
        rises = [then.get(it.line.person_id, it.number) - it.number for it in places]
        assert ([it.rise for it in places], any(rises)) == (rises, True)


async def test_top_opens_on_the_last_week_with_play_and_names_an_unknown_word(group):
    await group.win(ANN)
    board = await group.ask(BOB, "/top", after=7 * DAY)
    assert board.text.startswith("🏅 Leaderboard · Last week\n1. ")
    assert "Nobody has scored" in (await group.tap(BOB, board, "This week")).text
    older = await group.tap(BOB, await group.ask(BOB, "/top", after=60 * DAY), "Last month")
    assert "Ann" in (await group.tap(BOB, older, "March 2026")).text
    assert "I don't understand fortnight" in (await group.ask(BOB, "/top fortnight")).text


async def test_a_button_of_an_earlier_release_still_works(group):
    await group.win(ANN)
    await group.forge(BOB, await group.ask(BOB, "/top"), "top:all")
    assert "All time" in group.unread()[-1].text


async def test_the_picture_button_sends_the_board_with_its_names_in_the_caption(group):
    await group.win(ANN)
    picture = await group.tap(BOB, await group.ask(BOB, "/top"), "🖼 Picture")
    assert ("Ann" in picture.text, Image.open(BytesIO(picture.photo)).width) == (True, 900)


async def test_in_private_top_gives_ones_place_in_each_group(stage, group):
    other = stage.group(title="Café <b>")
    await group.win(BOB, 3, 3, 8, 8)
    await group.win(ANN, 1, 2, 3, 4)
    await stage.wait(7 * DAY)
    await other.win(ANN, 1, 2, 3, 4)
    assert (await stage.private(ANN).ask(ANN, "/top")).text.split("\n\n")[1:] == [
        "Café <b>\nThis week: place 1 · 79 points\nAll time: place 1 · 79 points",
        "Club\nThis week: –\nAll time: place 2 · 79 points",
    ]


async def test_the_card_table_shows_only_ones_own_groups(group, caller, nobody):
    await group.win(ANN)
    ((listed,),) = (await caller(ANN).get("boards")).values()
    path = f"boards/{listed['id']}"
    board = await caller(ANN).get(f"{path}?period=all")
    assert (board["title"], [(it["name"], it["is_own"]) for it in board["rows"]]) == (
        "Club",
        [("Ann", True)],
    )
    group.chat.statuses[ANN.id] = "left"
    others = caller(CAT), caller(ADMIN), await nobody.as_guest(), caller(ANN)
    assert [(await it.send("GET", path))[0] for it in others] == [404, 404, 404, 403]


async def test_a_result_has_at_most_one_line_of_good_news(group):
    async def news(user, *cards, after):
        return (await group.win(user, *cards, after=after)).text.splitlines()[1]

    assert await news(ANN, 1, 2, 3, 4, after=20) == "🌟 A first win here!"
    assert await news(BOB, 3, 3, 8, 8, after=60) == "🌟 A first win here!"
    assert await news(ANN, 4, 4, 4, 4, after=5) == "🔝 That takes the top of the week!"
    assert await news(ANN, 2, 4, 6, 8, after=3) == "⚡ A personal best!"
    assert (await news(ANN, 6, 6, 6, 6, after=9)).endswith("= 24")
