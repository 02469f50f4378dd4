"""Seasons and years: their boards, a season's champion, and /season."""

from dataclasses import replace
from datetime import date
from math import inf

import pytest

from bot.features.boards.honours import Honours
from bot.features.boards.periods import Season, dates_of
from bot.features.boards.play import begin_season
from bot.game.calendar import DAY, HOUR
from bot.play import people
from tests import stage as chat
from tests.features.boards.scoring import TO_MONDAY, board_for, score
from tests.playing import ANN, BOB, CAT, ENGLISH
from tests.stage import ADMIN, Scene, solution


async def points(play, words):
    return [(place.line.name, place.line.points) for place in (await play(board_for, words)).top]


async def champions(play):
    titles = await play(lambda context: Honours(context.store).champions(-1, 10))
    return [(dates_of(ENGLISH, span), line.name) for span, line in titles]


async def test_a_new_season_crowns_the_leader_starts_a_table_and_erases_nothing(play):
    await play(score, {ANN.id: 200, BOB.id: 80})
    await play(score, {CAT.id: 500}, -2)
    await play.wait(TO_MONDAY)
    await play(begin_season, -1, "Spring")
    assert await points(play, "season") == []
    await play(score, {BOB.id: 50})
    assert await points(play, "season") == await points(play, "spring") == [("Bob", 50)]
    assert await points(play, "last season") == [("Ann", 200), ("Bob", 80)]
    for words in ("all", "month", "2026"):
        assert await points(play, words) == [("Ann", 200), ("Bob", 130)]
    await play(begin_season, -1, "2026")
    assert await points(play, "season Spring") == [("Bob", 50)]
    assert await points(play, "season 2026") == []
    spring, first, week = await champions(play)
    assert [spring, first] == [("Spring", "Bob"), ("First season", "Ann")]
    assert week[1] == "Ann"
    others = "SELECT period, points FROM period_totals WHERE chat_id = -2 AND period LIKE 's%'"
    assert await play.rows(others) == [("season", 500)]


async def test_a_tie_shares_the_title_and_a_season_with_no_scorers_has_none(play):
    await play(begin_season, -1, "Winter")
    await play(score, {ANN.id: 80, BOB.id: 80, CAT.id: 40})
    for title in ("Spring", "Summer"):
        await play(begin_season, -1, title)
    assert await champions(play) == [("Winter", "Ann"), ("Winter", "Bob")]


async def test_the_open_seasons_name_is_refused_but_an_earlier_one_may_come_again(play):
    await play(begin_season, -1, "Spring")
    await play(score, {ANN.id: 80})
    assert "has begun already" in await play.refusal(begin_season, -1, "SPRING")
    assert await champions(play) == []
    await play(begin_season, -1, "Autumn")
    await play(score, {BOB.id: 40})
    await play(begin_season, -1, "Spring")
    assert await points(play, "Spring") == []


async def test_a_season_in_which_nobody_has_played_is_only_renamed(play):
    await play(score, {ANN.id: 80})
    for title in ("Sprng", "spring", "Spring"):
        await play(begin_season, -1, title)
    assert "has begun already" in await play.refusal(begin_season, -1, "Spring")
    assert await play.rows("SELECT title FROM seasons ORDER BY number") == [(None,), ("Spring",)]
    assert await points(play, "last season") == await points(play, "First season") == [("Ann", 80)]


async def test_a_name_may_be_in_quotes(group):
    begun = await group.ask(ADMIN, "/season start “Winter Cup”")
    assert begun.text.startswith("🌱 Winter Cup has begun")
    assert "· Winter Cup" in (await group.ask(ADMIN, "/top winter cup")).text
    again = await group.ask(ADMIN, "/season new Winter Cup")
    assert again.text == "Winter Cup: that season has begun already."


async def test_a_seasons_title_passes_on_as_a_weeks_does(play):
    await play(score, {ANN.id: 200, BOB.id: 80, CAT.id: 40, 4: 900})
    await play(people.note_presence, -1, 4, is_present=False)
    await play(begin_season, -1, "Spring")
    await play(people.note_presence, -1, ANN.id, is_present=False)
    assert await champions(play) == [("First season", "Ann")]
    for is_excluded, holder in ((True, "Bob"), (False, "Ann")):
        await play(people.set_excluded, -1, ANN.id, is_excluded=is_excluded)
        assert await champions(play) == [("First season", holder)]
    for erased, heir in ((ANN, "Bob"), (BOB, "Cat")):
        await play(people.forget, erased.id)
        assert await champions(play) == [("First season", heir)]


async def test_a_season_has_arrows_from_its_second_day_in_the_groups_zone(play):
    await play.set_profile(-1, time_zone="Asia/Tokyo")  # where it is 21:00
    await play(score, {BOB.id: 30})
    await play(begin_season, -1, "Spring")
    for scores, rises in (({ANN.id: 50, BOB.id: 40}, [0, 0]), ({BOB.id: 40}, [1, -1])):
        await play(score, scores)
        assert [place.rise for place in (await play(board_for, "season")).top] == rises
        await play.wait(3 * HOUR)


async def test_a_year_ends_in_the_groups_zone_and_a_season_goes_on(play):
    await play.set_profile(-1, time_zone="Asia/Tokyo")
    await play.wait(302 * DAY + 2 * HOUR)  # to 23:00 there on 31 December
    await play(score, {ANN.id: 50})
    await play.wait(HOUR)
    await play(score, {BOB.id: 40})
    assert await points(play, "2026") == [("Ann", 50)]
    assert await points(play, "year") == [("Bob", 40)]
    assert await points(play, "season") == await points(play, "31 Dec")
    assert await points(play, "season") == [("Ann", 50), ("Bob", 40)]


async def test_an_admin_begins_a_season_and_anyone_sees_its_tables(group, stage, caller):
    await group.win(chat.ANN, 3, 3, 8, 8)
    assert "/season new Spring" in (await group.ask(chat.BOB, "/season")).text
    assert "Only an admin" in (await group.ask(chat.BOB, "/season new Mine")).text
    crowning = await group.ask(ADMIN, "/season new\n<b>Spring</b> & co")
    assert crowning.text.splitlines() == [
        *("🎖 Champion of First season: Ann", "🥇 Ann · 197 points", ""),
        "🌱 <b>Spring</b> & co has begun. /top season shows its table.",
    ]
    assert crowning.photo
    await group.win(chat.BOB, after=60)
    board = await group.ask(chat.CAT, "/top season")
    assert board.text.startswith("🏅 Leaderboard · <b>Spring</b> & co\n")
    assert "Ann" not in board.text
    assert "✓ This season" in board.buttons
    assert "<b>Spring</b> & co" in (await group.tap(chat.CAT, board, "🖼 Picture")).text
    titles = await group.tap(chat.CAT, board, "🏆 Champions")
    assert "🎖 Ann · First season · 197 points" in titles.text
    assert "Ann" in (await group.tap(chat.CAT, titles, "First season")).text
    assert "Champion of 1 season" in (await group.ask(chat.ANN, "/stats", after=60)).text
    own = await stage.private(chat.BOB).ask(chat.BOB, "/top season")
    assert "This season: place 1" in own.text
    page = await caller(chat.BOB).get(f"boards/{-group.chat.id}?period=season")
    assert [row["name"] for row in page["rows"]] == ["Bob"]
    assert {"key": "season", "name": "<b>Spring</b> & co"} in page["periods"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [("new", "a name"), ("new " + "x" * 61, "at most 60"), ("undo", "no such season")],
)
async def test_a_season_needs_the_word_new_and_a_name_that_fits(group, words, cause):
    refusal = (await group.ask(ADMIN, f"/season {words}")).text
    assert cause in refusal
    assert refusal.endswith("For example: /season new Spring")


async def test_an_anonymous_admin_begins_a_season_and_a_channel_does_not(group):
    group.chat.post_anonymously("/season new Mine", channel_id=-1009)
    assert "Only an admin" in (await group.wait(1))[0].text
    group.chat.post_anonymously("/season new Spring")
    assert (await group.wait(1))[0].text.startswith("🌱 Spring has begun")


async def test_a_forum_has_one_season_and_hears_of_it_where_it_was_begun(stage, no_pictures):
    forum = stage.group(is_forum=True)
    await forum.say(chat.ANN, solution(await forum.deal(topic=7)), topic=7)
    crowning = await forum.ask(ADMIN, "/season new Spring", topic=9)
    assert crowning.topic == 9
    assert "Ann" in crowning.text


async def test_seasons_follow_a_groups_upgrade(stage, no_pictures):
    group = stage.group("group")
    await group.win(chat.ANN)
    await group.ask(ADMIN, "/season new Spring")
    await group.win(chat.BOB)
    supergroup = Scene(stage, group.chat.upgrade(ADMIN))
    await supergroup.wait(5)
    assert "Champion of Spring: Bob" in (await supergroup.ask(ADMIN, "/season new Summer")).text
    assert "Ann · First season" in (await supergroup.ask(ADMIN, "/top champions")).text


def test_an_open_season_has_no_end_and_one_that_is_over_has_no_day_for_arrows():
    spring = Season(2, "Spring", date(2026, 3, 1), begun_at=100)
    ended = replace(spring, ended_at=200)
    assert spring.times("UTC") == (100, inf)
    assert ended.times("UTC") == (100, 200)
    assert spring.holds(date(2026, 3, 4))
    assert not ended.holds(date(2026, 3, 4))


async def test_a_word_that_only_goes_beside_a_date_names_no_board(play):
    assert "week of" in await play.refusal(board_for, "week of")
