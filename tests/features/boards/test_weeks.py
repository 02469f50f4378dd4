"""Closing weeks and months, and their champions."""

from dataclasses import replace

import pytest

from bot.features.boards.honours import Honours
from bot.features.boards.periods import Period, Unit
from bot.features.boards.play import Endings, WeekOver, close_if_over
from bot.features.boards.totals import Boards
from bot.game.calendar import DAY, HOUR
from bot.game.chat import Room
from bot.play import people
from bot.play.people import note_presence
from bot.storage.events import Timer
from tests.features.boards.scoring import TO_MONDAY, add_hand, recaps_in, score, week_over
from tests.playing import ANN, BOB, CAT, AtTable

TWO = {ANN.id: 200, BOB.id: 80}


def recapped(facts):
    return [over.room.chat_id for over in recaps_in(facts)]


async def champions(play, chat_id=-1):
    titles = await play(lambda context: Honours(context.store).champions(chat_id, 10))
    return [(period.unit, line.name) for period, line in titles]


def both_won_by(name):
    return [(Unit.MONTH, name), (Unit.WEEK, name)]


@pytest.fixture
async def three_scored(play):
    """Ann leads Bob, and Bob leads Cat."""
    await play(score, TWO | {CAT.id: 40})


async def score_in_groups(context, count):
    for group in range(1, count + 1):
        await score(context, TWO, -group)


async def test_many_groups_in_one_zone_are_closed_a_few_at_a_time(play):
    await play(score_in_groups, 18)
    counts = [len(await play.wait(seconds)) for seconds in (TO_MONDAY, 0, 0.5, 0.5, 0.5)]
    assert counts == [8, 0, 8, 2, 0]


async def test_the_chats_are_waited_for_once_for_all_the_weeks_that_had_ended_by_then(play):
    await play(score_in_groups, 10)
    await play.set_profile(-5, time_zone="UTC-2:00")
    assert len(await play.wait(TO_MONDAY)) == 7
    for seconds in (2 * HOUR - 1, 1, 1):
        await play.wait(seconds, is_chat_heard=False)
    assert sorted(recapped(play.facts)) == [*range(-10, -5), *range(-4, 0)]
    assert recapped(await play.wait(1)) == [-5]


async def test_a_week_closes_once_at_eight_in_the_groups_zone(play):
    await play(score, TWO)
    await play.set_profile(-1, time_zone="UTC-5:00")
    assert await play.wait(TO_MONDAY + 4 * HOUR - 1) == []
    assert (await week_over(play, 1)).room == Room(-1)
    assert await play.wait(HOUR) == await play.wait(HOUR) == []
    for chat_id in (-1, -2):  # a spare turn, and one for a group that has no such week
        await play(close_if_over, Timer("closing", "", 0, False, chat_id, payload="2026-W10"))
    assert recapped(play.facts) == [-1]


async def test_a_week_waits_for_sunday_nights_answers(play):
    await play(score, TWO)
    assert await play.wait(TO_MONDAY, is_chat_heard=False) == []
    assert recapped(await play.wait(0)) == [-1]


async def test_a_month_closes_at_midnight_with_one_champion_and_no_recap(three_scored, play):
    await play.wait(27 * DAY + 12 * HOUR - 1)
    assert await champions(play) == [(Unit.WEEK, "Ann")]
    assert await play.wait(1) == []
    assert await champions(play) == both_won_by("Ann")
    assert await play.rows("SELECT person_id FROM honours WHERE period = '2026-03'") == [(1,)]


async def test_a_month_that_begins_in_the_middle_of_a_week_is_closed_too(play):
    for days in (27, 1):  # to Tuesday 31 March, and then to April
        await play.wait(days * DAY)
        await play(score, TWO)
    await play.wait(30 * DAY)
    assert await play.rows("SELECT person_id FROM honours WHERE period = '2026-04'") == [(1,)]


async def test_a_podium_has_three_places_and_at_most_five_names(play):
    await play(score, {1: 90, 2: 80, 3: 70, 4: 60})
    assert [place.number for place in (await week_over(play)).podium] == [1, 2, 3]
    await play(score, dict.fromkeys(range(1, 8), 40))
    assert [place.number for place in (await week_over(play, 7 * DAY)).podium] == [1] * 5


async def test_one_scorer_gets_no_title_and_a_group_with_recaps_off_gets_only_that(play):
    await play(score, TWO)
    await play(score, {CAT.id: 40}, -2)
    await play(lambda context: context.store.chats.change(-1, recaps=False))
    assert await play.wait(TO_MONDAY) == []
    assert await champions(play) == [(Unit.WEEK, "Ann")]
    assert await champions(play, -2) == []


@pytest.mark.parametrize(("only_topic", "topic"), [(None, 7), (9, 9)])
async def test_a_recap_goes_where_a_forum_plays_even_after_a_move_east(play, only_topic, topic):
    await AtTable(play, Room(-1, 8)).win(ANN)
    await AtTable(play, Room(-1, 7)).win(BOB)
    await play(lambda context: context.store.chats.change(-1, only_topic=only_topic))
    await play.set_profile(-1, time_zone="Asia/Tokyo")
    assert (await week_over(play, TO_MONDAY - 10 * HOUR)).room == Room(-1, topic)


async def test_a_group_whose_zone_cannot_be_read_goes_by_utc(play, table):
    zones = {-1: "Mars/Olympus", -2: "Europe", -3: "../etc", -4: "UTC+99:00", -5: "", -6: "UTC"}
    for chat_id, zone in zones.items():
        await play(score, TWO, chat_id)
        await play.set_profile(chat_id, time_zone=zone)
    assert await play.wait(TO_MONDAY - 2 * HOUR) == await play.wait(1) == []
    assert sorted(recapped(await play.wait(2 * HOUR) + await play.wait(1))) == sorted(zones)
    for chat_id in zones:
        await play.table(chat_id).win(ANN)
        own = await play(lambda context, id_=chat_id: Boards(context.store).place_of(id_, None, 1))
        assert own.number == 1


async def test_a_fault_in_one_groups_week_spares_the_others_and_is_tried_again(play):
    async def fail_in_the_first(context, over):
        if over.room.chat_id == -1:
            raise LookupError

    for chat_id in (-1, -2):
        await play(score, TWO, chat_id)
    play.app.services.listeners[WeekOver].append(fail_in_the_first)
    assert recapped(await play.wait(TO_MONDAY)) == [-2]
    play.restart()
    assert recapped(await play.wait(HOUR - 1)) == []
    assert recapped(await play.wait(1)) == [-1]
    assert recapped(await play.wait(HOUR)) == []


async def test_only_the_first_recap_of_a_month_crowns_the_last_months_champion(three_scored, play):
    await play.wait(28 * DAY)  # to the first of April
    crowns = []
    for _ in range(2):
        await play(score, {BOB.id: 90, CAT.id: 80, 4: 70, ANN.id: 10})
        for _ in range(2):
            await play(add_hand, ANN.id)
        over = await week_over(play, 7 * DAY)
        crowns.append((over.month.name, [line.name for line in over.crowned], list(over.honours)))
    assert crowns == [("2026-03", ["Ann"], []), ("2026-03", [], ["sure"])]


async def test_a_month_whose_closing_is_held_up_is_crowned_in_a_later_recap(three_scored, play):
    async def hold_up(context):
        endings = Endings(context.store)
        march = await endings.get(-1, Period.named("2026-03"))
        endings.save(replace(march, due_at=context.now + 36 * DAY))

    await play(hold_up)
    await play.wait(28 * DAY)
    for crowned in ([], ["Ann"]):
        await play(score, {BOB.id: 90, CAT.id: 80})
        assert [line.name for line in (await week_over(play, 7 * DAY)).crowned] == crowned


async def test_each_champion_who_is_erased_leaves_the_titles_to_the_next(three_scored, play):
    await play.wait(30 * DAY)
    assert await champions(play) == both_won_by("Ann")
    for erased, heir in ((ANN, BOB), (BOB, CAT)):
        await play(people.forget, erased.id)
        assert await champions(play) == both_won_by(heir.name)
    await play(people.forget, CAT.id)
    assert await champions(play) == []


async def test_a_title_passes_over_someone_who_is_excluded(three_scored, play):
    await play.wait(30 * DAY)
    await play(people.set_excluded, -1, BOB.id, is_excluded=True)
    await play(people.forget, ANN.id)
    assert await champions(play) == both_won_by("Cat")


async def test_an_excluded_champions_titles_pass_on_until_they_are_included(three_scored, play):
    await play(score, TWO, -2)
    await play.wait(30 * DAY)
    for is_excluded, holder, bobs_titles in ((True, "Bob", 2), (False, "Ann", 0)):
        await play(people.set_excluded, -1, ANN.id, is_excluded=is_excluded)
        assert await champions(play) == both_won_by(holder)
        assert await champions(play, -2) == both_won_by("Ann")
        titles = await play(lambda context: Honours(context.store).titles_of(BOB.id, -1))
        assert titles.total() == bobs_titles
    claims = "SELECT DISTINCT person_id FROM honours WHERE chat_id = -2 AND honour = 'CHAMPION'"
    assert await play.rows(claims) == [(ANN.id,)]
    for chat_id, count in ((-1, 1), (None, 2)):
        titles = await play(lambda context, id_=chat_id: Honours(context.store).titles_of(1, id_))
        assert titles == {Unit.WEEK: count, Unit.MONTH: count}


async def test_someone_who_has_left_is_not_crowned_or_named(three_scored, play, table):
    await table.win(ANN, 3, 3, 8, 8)
    await play(note_presence, -1, ANN.id, is_present=False)
    assert [place.line.name for place in (await table.board()).top] == ["Bob", "Cat"]
    assert (await table.board()).top[0].number == 1
    over = await week_over(play)
    assert [place.line.name for place in over.podium] == ["Bob", "Cat"]
    assert over.honours == {}
    await play(note_presence, -1, ANN.id, is_present=True)
    assert (await table.board()).top[0].line.name == "Ann"
    assert await champions(play) == [(Unit.WEEK, "Bob")]
    await play(people.forget, BOB.id)
    assert await champions(play) == [(Unit.WEEK, "Cat")]


async def test_a_champion_who_leaves_keeps_the_title_but_is_in_no_recap(three_scored, play):
    await play.wait(28 * DAY)
    await play(note_presence, -1, ANN.id, is_present=False)
    await play(score, {BOB.id: 40, CAT.id: 40})
    assert (await week_over(play)).crowned == []
    assert (Unit.MONTH, "Ann") in await champions(play)


async def test_a_hand_that_ends_after_someone_has_left_does_not_bring_them_back(play, table):
    await table.win(ANN)
    await table.deal()
    await table.miss(ANN)
    await play(note_presence, -1, ANN.id, is_present=False)
    await table.answer(BOB)
    assert [place.line.name for place in (await table.board()).top] == ["Bob"]


async def test_another_groups_higher_score_takes_no_title_away(play):
    await play(score, TWO)
    await play(score, TWO | {ANN.id: 300}, -2)
    await play.wait(TO_MONDAY)
    for chat_id in (-1, -2):
        assert len(await champions(play, chat_id)) == 1
