"""What a group's boards hold, and how a chat shows them."""

from datetime import date
from random import Random

from bot.features.boards.chat import chat_board
from bot.features.boards.periods import Period
from bot.features.boards.totals import Boards, _add_totals
from bot.game.calendar import DAY
from bot.game.facts import Attempted, Chasing, HandOver
from bot.game.scoring import Feat, Line, Place, Score, placed
from bot.play.people import set_excluded
from bot.text.markup import plain
from tests.features.boards.scoring import EASY, board_for, score
from tests.playing import ANN, BOB, CAT, ENGLISH

TODAY = date(2026, 3, 4)
WEEK = Period.named("2026-W10")


def names(board):
    return [place.line.name for place in board.top]


def buttons(message):
    return [{button.label: button.data for button in row} for row in message.keyboard]


async def shown(play, words="", asker=None, page=0):
    return chat_board(ENGLISH, await play(board_for, words, asker, page), TODAY, page)


async def test_whoever_is_far_down_sees_their_neighbours_and_the_gap(play):
    await play(score, {who: 1000 - 10 * who for who in range(1, 41)})
    assert plain((await shown(play, asker=28)).html).splitlines()[11:] == [
        "⋯",
        "27. 730  P27 · 1 win",
        "28. 720  P28 · 1 win 👈",
        "29. 710  P29 · 1 win",
        "10 points to the next place",
    ]
    last = await play(board_for, "week", 28, 3)
    assert [place.number for place in last.top] == [*range(31, 41)]
    assert not last.has_more
    assert last.beyond_the_page == []
    for asker, numbers in ((10, []), (11, [11, 12]), (12, [11, 12, 13]), (99, [])):
        board = await play(board_for, "", asker)
        assert [place.number for place in board.beyond_the_page] == numbers
        assert "⋯" not in chat_board(ENGLISH, board, TODAY).html
    assert (await play(board_for, "", 1)).points_to_next(TODAY) is None
    assert [buttons(await shown(play, "week", page=page))[0] for page in (0, 1, 3)] == [
        {"▶": "board:2026-W10:1"},
        {"◀": "board:2026-W10:0", "▶": "board:2026-W10:2"},
        {"◀": "board:2026-W10:2"},
    ]


async def test_equal_points_share_a_place_and_each_neighbour_is_the_nearest(play):
    await play(score, {4: 90, 5: 90, 6: 50, 7: 50, 8: 10})
    board = await play(board_for, "", 6)
    assert [place.number for place in board.top] == [1, 1, 3, 3, 5]
    assert [place.line.person_id for place in board.around] == [5, 6, 7]
    assert board.points_to_next(TODAY) == 40
    assert board.points_to_next(board.period.last) == 40
    assert board.points_to_next(board.period.following.first) is None


async def test_a_board_offers_the_nearest_periods_and_an_older_month_leads_on(play):
    weeks = {"This week": "board:2026-W10:0", "Last week": "board:2026-W09:0"}
    months = {"This month": "board:2026-03:0", "Last month": "board:2026-02:0"}
    assert buttons(await shown(play, "all")) == [
        weeks | {"✓ All time": "board:all:0"},
        months | {"This season": "board:season:0"},
        {"🏆 Champions": "board:champions:0"},
        {"📅 Play the daily: it counts here": "run:daily:"},
    ]
    assert list(buttons(await shown(play, "january"))[1])[:2] == ["✓ January 2026", "December 2025"]
    for words in ("2026-W02", "2026-04"):
        assert list(buttons(await shown(play, words))[1])[:2] == [*months]
    assert (await shown(play, "last week")).html.endswith("Nobody scored.")
    assert "Nobody has scored" in (await shown(play)).html
    await play(score, {1: 40})
    assert buttons(await shown(play))[-2]["🖼 Picture"] == "picture:2026-W10:0"


async def test_arrows_agree_with_yesterdays_board(play):
    rng = Random(21)
    before = {who: 10 * rng.randrange(1, 12) for who in range(1, 26)}
    today = {who: 10 * rng.randrange(-2, 6) for who in rng.sample(range(1, 31), 14)}
    await play(score, before)
    await play.wait(DAY)
    await play(score, today | {3: 30})
    await play(score, dict.fromkeys(before, 25), -2)
    await play(set_excluded, -1, 3, is_excluded=True)
    lines = [Line(who, None, points) for who, points in before.items() if who != 3]
    then = {place.line.person_id: place.number for place in placed(lines)}
    for words in ("all", "week"):
        pages = [await play(board_for, words, None, page) for page in range(3)]
        places = [place for page in pages for place in page.top]
        expected = placed([place.line for place in places])
        assert [place.number for place in places] == [place.number for place in expected]
        rises = [then.get(place.line.person_id, place.number) - place.number for place in places]
        assert [place.rise for place in places] == rises
        assert any(rises)


async def test_an_arrow_needs_a_place_yesterday_by_points_or_by_a_win(play):
    await play(score, {1: 10, 2: 5, 5: -50, 6: -50}, can_win=False)
    await play(score, {3: 0, 4: -50})
    await play.wait(DAY)
    await play(score, {2: 90, 3: 50, 5: 80})
    board = await play(board_for)
    rises = [(place.line.person_id, place.rise) for place in board.top]
    assert rises == [(2, 1), (3, 1), (5, 0), (1, -3), (4, -1)]


async def test_a_days_totals_are_kept_for_three_days_and_a_periods_ending_for_400(play):
    await play(score, {1: 40})
    counts = "SELECT (SELECT count(*) FROM day_totals), (SELECT count(*) FROM period_endings)"
    for days, kept in ((2, (1, 2)), (1, (0, 2)), (396, (0, 2)), (2, (0, 0))):
        await play.wait(days * DAY)
        assert await play.rows(counts) == [kept]


async def test_a_hand_of_ones_own_scores_without_a_win(play):
    own = Score(ANN.id, Feat.ANSWER, "1*2*3*4", 1, 20)
    attempt = Attempted(ANN.id, -1, "match", EASY, own, play.clock.now(), counts=True)
    await play(lambda context: context.publish(attempt))
    (place,) = (await play(board_for)).top
    assert (place.line.points, place.line.wins) == (20, 0)


async def test_with_no_word_it_is_never_a_month_or_a_week_after_this_one(play):
    await play.wait(303 * DAY)  # to 1 January, whose week is of the year before
    await play(score, dict.fromkeys(range(1, 11), 40))
    await play.wait(7 * DAY)
    board = await play(board_for)
    assert board.period.name == "2026-W53"
    assert not board.has_more
    await play(score, {1: 40})
    await play.wait(2 * DAY)  # to noon on Sunday, when it is Monday in the far east
    await play.set_profile(-1, time_zone="UTC+14:00")
    await play(score, {2: 40})
    await play.set_profile(-1, time_zone="UTC")
    assert names(await play(board_for)) == ["Ann"]


async def test_a_board_that_is_over_has_no_arrows(play):
    await play(score, {1: 50, 2: 40})
    await play.wait(7 * DAY)
    await play(score, {2: 30})
    assert [place.rise for place in (await play(board_for, "last week")).top] == [0, 0]
    assert plain((await shown(play, "month")).html).splitlines()[1:] == [
        "1. 70  Bob · 2 wins · ↑1",
        "2. 50  Ann · 1 win · ↓1",
    ]


async def test_points_without_a_win_are_listed_but_a_loss_alone_is_not(play):
    await play(score, {1: 30, 2: -50}, can_win=False)
    await play(score, {3: 0})
    for words in ("week", "all"):
        lines = [place.line for place in (await play(board_for, words)).top]
        assert lines == [Line(1, "Ann", 30, 0), Line(3, "Cat", 0, 1)]


async def test_with_no_word_it_is_the_latest_week_that_has_someone_to_show(play):
    for points_by_person, chat_id in (({3: 40}, -1), ({1: 40}, -1), ({2: 40}, -1), ({1: 40}, -2)):
        await play(score, points_by_person, chat_id)
        await play.wait(7 * DAY)
    await play(score, {3: -50}, can_win=False)
    assert names(await play(board_for)) == ["Bob"]
    await play(set_excluded, -1, BOB.id, is_excluded=True)
    assert names(await play(board_for)) == ["Ann"]


async def test_ones_own_place_and_gap_pass_over_the_excluded_and_other_groups(play):
    await play(score, {1: 90, 2: 50, 3: 20})
    await play(score, {1: 500}, -2)
    await play(set_excluded, -1, ANN.id, is_excluded=True)

    async def look(context):
        boards = Boards(context.store)
        for period in (WEEK, None):
            assert await boards.place_of(-1, period, CAT.id) == Place(2, Line(3, None, 20, 1))
            assert await boards.place_of(-1, period, ANN.id) is None
        assert await boards.place_of(-1, WEEK.previous, CAT.id) is None
        gaps = [await context.publish(Chasing(-1, who, context.now)) for who in (2, 3, 4)]
        assert [gap.points_behind for gap in gaps] == [0, 30, 50]

    await play(look)


def test_an_upgraded_groups_totals_are_added_to_its_supergroups():
    old = {"chat_id": -1, "points": 40, "wins": 1}
    new = {"chat_id": -2, "points": 70, "wins": 2}
    assert _add_totals(old, new) == {"chat_id": -1, "points": 110, "wins": 3}


async def test_weeks_and_months_are_in_the_chats_time_zone(play):
    await play.set_profile(-1, time_zone="Asia/Shanghai")
    await play.wait(4 * DAY + 3 * 3600)  # 23:00 there on Sunday
    await play(score, {1: 50})
    await play.wait(3600)
    await play(score, {2: 40})
    assert names(await play(board_for, "last week")) == ["Ann"]
    assert names(await play(board_for, "month")) == ["Ann", "Bob"]
    await play.wait(30 * DAY)
    assert names(await play(board_for, "month")) == []


async def test_a_result_has_at_most_one_line_of_good_news(play, table):
    async def news(person, *cards, after):
        await table.win(person, *cards, after=after)
        *_, over = (fact for fact in play.facts if isinstance(fact, HandOver))
        return (await play.text_of(over)).splitlines()[1]

    assert await news(ANN, 1, 2, 3, 4, after=20) == "🌟 A first win here!"
    assert await news(BOB, 3, 3, 8, 8, after=60) == "🌟 A first win here!"
    assert await news(ANN, 4, 4, 4, 4, after=5) == "🔝 That takes the top of the week!"
    assert await news(ANN, 2, 4, 6, 8, after=3) == "⚡ A personal best!"
    assert (await news(ANN, 6, 6, 6, 6, after=9)).endswith("= 24")
