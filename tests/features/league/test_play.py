import pytest

from bot.features.boards.periods import Period
from bot.features.boards.recap import recap
from bot.features.daily import play as daily
from bot.features.daily.play import DailyScored
from bot.features.league.play import MOST_RIVALS, Leagues, enter, leads, remove
from bot.game.calendar import DAY, HOUR
from bot.game.facts import BotMoved
from bot.play.people import add_member, note_presence, set_excluded
from tests.features.boards.scoring import TO_MONDAY, score, week_over
from tests.playing import ANN, BOB, ENGLISH

OWLS, FOXES, HARES = -1, -2, -3
WEEK = Period.named("2026-W10")
MONDAY, TODAY, SUNDAY = 20514, 20516, 20520


def entry_of(context, chat_id):
    return Leagues(context.store).entry_of(chat_id)


@pytest.fixture
async def code(play):
    """The Owls have founded a league, and the Foxes have joined it."""
    await play(enter, OWLS)
    code = (await play(entry_of, OWLS)).code
    await play(enter, FOXES, code)
    return code


async def totals(play, week=WEEK, chat_id=OWLS):
    """The points of each group in this group's league."""
    code = (await play(entry_of, chat_id)).code
    places = await play(lambda context: Leagues(context.store).table(code, week))
    return {place.line.person_id: place.line.points for place in places}


async def scores_on(context, day, points, person_id=ANN.id):
    await context.publish(DailyScored(person_id, day, points))


async def solve_a_daily_hand(play, person):
    """It pays 40 points."""
    await (await play.begin(daily.play, person)).solve(after=60)


async def test_only_a_days_five_best_results_count(play, code):
    async def score_all(context):
        for person_id in range(1, 10):
            await add_member(context, OWLS, person_id)
            for day in (MONDAY - 1, MONDAY, SUNDAY, SUNDAY + 1):
                await scores_on(context, day, 10 * person_id, person_id)
        await set_excluded(context, OWLS, 9, is_excluded=True)

    await play(score_all)
    assert await totals(play) == {OWLS: 600, FOXES: 0}
    assert await totals(play, WEEK.previous) == {OWLS: 300, FOXES: 0}


async def test_a_player_stays_with_one_group_for_the_week_until_they_leave_it(play, code):
    await play(add_member, OWLS, ANN.id)
    await play(scores_on, MONDAY, 40)
    await play.wait(60)
    await play(add_member, FOXES, ANN.id)
    await play(scores_on, TODAY, 50)
    assert await totals(play) == {OWLS: 90, FOXES: 0}
    await play(scores_on, SUNDAY + 1, 7)
    assert await totals(play, WEEK.following) == {OWLS: 0, FOXES: 7}
    await play(note_presence, OWLS, ANN.id, is_present=False)
    await play(scores_on, SUNDAY, 60)
    assert await totals(play) == {OWLS: 0, FOXES: 60}


async def test_only_ones_own_points_bind_one_to_a_group(play, code):
    for person in (ANN, BOB):
        await play(add_member, OWLS, person.id)
    await play(scores_on, MONDAY, 0)
    await play(scores_on, MONDAY, 30, BOB.id)
    await play.wait(60)
    await play(add_member, FOXES, ANN.id)
    await play(scores_on, TODAY, 50)
    assert await totals(play) == {OWLS: 30, FOXES: 50}


async def test_being_excluded_does_not_free_a_player_for_a_rival(play, code):
    await play(add_member, OWLS, ANN.id)
    await play(scores_on, MONDAY, 40)
    await play(add_member, FOXES, ANN.id)
    await play(set_excluded, OWLS, ANN.id, is_excluded=True)
    await play(scores_on, TODAY, 50)
    assert await totals(play) == {OWLS: 0, FOXES: 0}


async def test_a_result_counts_once_in_each_league_and_from_before_a_group_joins(play, code):
    await play(add_member, HARES, ANN.id)
    await play(add_member, OWLS, ANN.id)
    await solve_a_daily_hand(play, ANN)
    await solve_a_daily_hand(play, BOB)
    await play(enter, HARES)
    await play(add_member, FOXES, ANN.id)
    assert await totals(play) == {OWLS: 40, FOXES: 0}
    assert await totals(play, chat_id=HARES) == {HARES: 40}
    await play(add_member, FOXES, BOB.id)
    assert await totals(play) == {OWLS: 40, FOXES: 40}


async def test_a_late_joiners_try_is_bound_only_by_its_own_week(play, code):
    await play(add_member, OWLS, ANN.id)
    await play(add_member, OWLS, BOB.id)
    await play(scores_on, MONDAY, 5, BOB.id)
    for day in (MONDAY - 1, SUNDAY + 1):
        await play(scores_on, day, 5)
    for person in (ANN, BOB):
        await play(note_presence, OWLS, person.id, is_present=False)
        await solve_a_daily_hand(play, person)
        await play(add_member, FOXES, person.id)
    assert await totals(play) == {OWLS: 0, FOXES: 40}


async def test_a_try_made_while_away_counts_on_coming_back(play, code):
    await play(add_member, OWLS, ANN.id)
    await play(scores_on, MONDAY, 5)
    await play(note_presence, OWLS, ANN.id, is_present=False)
    await solve_a_daily_hand(play, ANN)
    await play(note_presence, OWLS, ANN.id, is_present=True)
    assert await totals(play) == {OWLS: 45, FOXES: 0}
    for days, points in ((34, 40), (1, 0)):  # a result is kept for 35 days
        for seconds in (days * DAY, 1, 1):  # pruning waits for the week and the month to close
            await play.wait(seconds)
        assert (await totals(play))[OWLS] == points


async def test_a_group_that_joins_takes_no_try_without_points_or_of_someone_excluded(play, code):
    await (await play.begin(daily.play, ANN)).skip()
    await solve_a_daily_hand(play, BOB)
    for person in (ANN, BOB):
        await play(add_member, HARES, person.id)
    await play(set_excluded, HARES, BOB.id, is_excluded=True)
    await play(enter, HARES, code)
    assert await play.rows("SELECT * FROM league_results") == []


async def test_a_league_fills_up(play, code):
    for chat_id in range(-MOST_RIVALS - 1, FOXES):
        await play(enter, chat_id, code)
    assert await play.refusal(enter, -99, code) == "That league is full: it takes 21 groups."


async def test_the_leader_removes_only_the_chosen_group_with_its_results(play, code):
    await play(enter, HARES, code)
    await play(add_member, FOXES, ANN.id)
    await play(scores_on, TODAY, 40)
    assert "oldest group" in await play.refusal(remove, await play(entry_of, HARES), 1)
    await play(remove, await play(entry_of, OWLS), 1)
    assert await totals(play) == {OWLS: 0, HARES: 0}
    assert await play.rows("SELECT * FROM league_results") == []
    assert "No league has that code" in await play.refusal(enter, FOXES, code)


async def test_a_group_leads_only_while_it_has_the_bot(play, code):
    for is_present in (False, False, True):
        await play(lambda context, given=is_present: context.publish(BotMoved(OWLS, given)))
        assert await play(leads, await play(entry_of, FOXES)) is not is_present


@pytest.mark.parametrize(("has_rival", "points"), [(True, 0), (False, 40)])
async def test_a_recap_gives_a_place_only_to_a_group_with_points_and_a_rival(
    play, code, has_rival, points
):
    await play(score, {ANN.id: 40, BOB.id: 40})
    await play(scores_on, TODAY, points)
    if not has_rival:
        await play(lambda context: Leagues(context.store).remove(FOXES))
    assert "league" not in recap(ENGLISH, await week_over(play), {})


@pytest.mark.parametrize(("hours", "ending"), [(0, ", while others still play\n"), (1, "\n")])
async def test_a_place_is_not_final_while_it_is_sunday_for_a_rival(play, code, hours, ending):
    await play.set_profile(FOXES, time_zone="UTC-10:00")
    await play(score, {ANN.id: 40, BOB.id: 40})
    await play(scores_on, TODAY, 40)
    over = await week_over(play, TO_MONDAY + hours * HOUR)
    assert f"place 1 of 2{ending}" in recap(ENGLISH, over, {})
