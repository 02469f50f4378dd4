import pytest

from bot.features.daily import play as daily
from bot.features.daily.chat import DailyView
from bot.features.daily.play import daily_streak
from bot.game.calendar import DAY, HOUR
from bot.game.run import Fate
from bot.play import people, runs
from tests.playing import ANN, BOB

SHANGHAI, LOS_ANGELES = "Asia/Shanghai", "America/Los_Angeles"


async def solve_a_hand(play, person=ANN):
    """Returns the streak."""
    await (await play.begin(daily.play, person)).solve()
    return await play(daily_streak, person.id)


async def play_all(play, person):
    """Returns the hands, and the result as the chat words it. A finished try is only shown."""
    playing = await play.begin(daily.play, person)
    await playing.solve(3 - playing.run.played)

    async def look(context):
        course = await runs.course_of(context, playing.run)
        message = await DailyView().without_hand(play.reader, course, playing.run, context.store)
        return [hand.cards for hand in course.hands], message.html

    return await play(look)


async def test_its_day_follows_the_players_time_zone(play):
    await play.set_profile(ANN.id, time_zone="UTC+13:00")
    early_hands, result = await play_all(play, ANN)
    assert "2026-03-05" in result
    assert (await play_all(play, BOB))[0] != early_hands
    await play.wait(DAY)
    assert (await play_all(play, BOB))[0] == early_hands
    assert "🔥 Streak: 2 days" in (await play_all(play, ANN))[1]


async def test_a_new_zone_keeps_the_streak_and_gives_no_second_try(play):
    for seconds in (11 * HOUR, DAY):  # 07:00 in Shanghai
        await play.wait(seconds)
        await play_all(play, ANN)
    await play.set_profile(ANN.id, time_zone=SHANGHAI)
    assert "Streak: 2 days" in (await play_all(play, ANN))[1]
    await play.wait(DAY)
    assert "Streak: 3 days" in (await play_all(play, ANN))[1]


async def test_the_hands_are_drawn_when_first_asked_for_and_then_kept(play):
    play.deck.top.append((1, 2, 3, 4))
    assert (await play.begin(daily.play, BOB)).hand.cards == (1, 2, 3, 4)
    play.restart()
    play.deck.top.append((1, 1, 3, 8))
    assert (await play.begin(daily.play, ANN)).hand.cards == (1, 2, 3, 4)


async def test_it_waits_for_the_player(play):
    anns = await play.begin(daily.play, ANN)
    assert await play.wait(HOUR) == []
    (mark,) = await anns.solve()
    assert mark.points == 40
    assert anns.run.position == 1


async def test_speed_pays_and_each_hint_costs_a_quarter(play):
    anns, bobs = [await play.begin(daily.play, person) for person in (ANN, BOB)]
    for _ in range(2):
        await bobs.do(runs.hint)
    assert [(await run.solve(after=0))[0].points for run in (anns, bobs)] == [80, 40]


async def test_a_streak_grows_day_by_day_and_ends_with_a_gap(play):
    streaks, seen = [], set()
    for days in (0, 1, 2):
        await play.wait(days * DAY)
        seen.add((await play.begin(daily.play, ANN)).hand.cards)
        streaks.append(await solve_a_hand(play))
    assert streaks == [1, 2, 1]
    assert len(seen) == 3


async def test_only_a_solved_hand_extends_a_streak_and_only_once_a_day(play):
    await (await play.begin(daily.play, ANN)).skip()
    assert await play(daily_streak, ANN.id) == 0
    assert [await solve_a_hand(play) for _ in range(2)] == [1, 1]


async def test_a_peek_earlier_in_the_day_counts(play):
    await play.peek(ANN, (await play.begin(daily.play, BOB)).hand.cards)
    await play.wait(HOUR)
    (mark,) = await (await play.begin(daily.play, ANN)).solve()
    assert (mark.fate, mark.points) == (Fate.FORFEITED, 0)


@pytest.mark.parametrize("hours_to_the_change", [0, 12, 23.9])
async def test_moving_east_does_not_break_a_streak(play, hours_to_the_change):
    await play.wait(11 * HOUR)  # 23:00 in UTC, and 07:00 in Shanghai
    await solve_a_hand(play)
    await play.wait(DAY)
    await solve_a_hand(play)
    await play.wait(hours_to_the_change * HOUR)
    await play.set_profile(ANN.id, time_zone=SHANGHAI)
    await play.wait(DAY - hours_to_the_change * HOUR)
    assert await solve_a_hand(play) == 3


async def test_a_streak_that_was_alive_outlives_a_change_to_a_later_date(play):
    await solve_a_hand(play)
    await play.wait(DAY + 11 * HOUR)  # the last hour of the next day
    await play.set_profile(ANN.id, time_zone=SHANGHAI)
    assert await solve_a_hand(play) == 2


async def test_moving_west_does_not_break_a_streak(play):
    await play.wait(13 * HOUR)  # 01:00 in UTC, and the evening before in Los Angeles
    await solve_a_hand(play)
    await play.set_profile(ANN.id, time_zone=LOS_ANGELES)
    await play.wait(2 * DAY)  # the day between had the hands that they have played
    assert await solve_a_hand(play) == 2


async def test_changing_zones_does_not_keep_a_streak_alive(play):
    await solve_a_hand(play)
    for zone in ("Etc/GMT+12", "Etc/GMT-14") * 3:
        await play.wait(12 * HOUR)
        await play.set_profile(ANN.id, time_zone=zone)
    assert await solve_a_hand(play) == 1


@pytest.mark.parametrize(("hours", "zone"), [(11, SHANGHAI), (13, LOS_ANGELES), (0, "UTC+13:45")])
async def test_a_change_of_zone_gives_no_second_try(play, hours, zone):
    await play.wait(hours * HOUR)
    first = await play.begin(daily.play, ANN)
    await first.solve(3)
    await play.set_profile(ANN.id, time_zone=zone)
    assert (await play.begin(daily.play, ANN)).run == first.run


async def test_forgetting_a_zone_gives_no_second_try(play):
    await play.set_profile(ANN.id, time_zone="Etc/GMT-14")
    await solve_a_hand(play)
    await play(people.forget, ANN.id)
    assert await play.refusal(daily.play, ANN, in_chat=True) == "You've played today's hands."
    assert (
        await play.refusal(daily.play_day, ANN, 20517, in_chat=True)
        == "You've played today's hands."
    )


async def test_a_try_can_be_finished_after_midnight_by_its_key(play):
    begun = await play.begin(daily.play, ANN)
    await play.wait(13 * HOUR)
    assert (await play.begin(daily.play, ANN, begun.run.key)).run.round == begun.run.round
    assert (await play.begin(daily.play, ANN, "1")).run.key == str(int(begun.run.key) + 1)


async def test_a_day_is_erased_once_it_has_ended_everywhere(play):
    await solve_a_hand(play)
    tables = ("runs", "daily_tries", "daily_hands")
    kept = " UNION ALL ".join(f"SELECT 1 FROM {table}" for table in tables)
    await play.wait(35 * HOUR)
    assert len(await play.rows(kept)) == 3
    await play.wait(HOUR)
    assert await play.rows(kept) == []
