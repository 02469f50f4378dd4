from datetime import UTC, date, datetime

from bot.features.boards.periods import Period, periods_around
from bot.features.schedule.schedules import Schedule, after_game, next_game_at
from bot.game.calendar import local_time


def matches_in_london(minute_of_day, month, day):
    at, times = datetime(2026, month, day, 12, tzinfo=UTC).timestamp(), []
    for _ in range(2):
        at = next_game_at(Schedule(minute_of_day, 0), "Europe/London", at)
        times.append(f"{datetime.fromtimestamp(at, UTC):%d %H:%M}")
    return times


def test_a_time_that_the_clocks_skip_or_repeat_is_played_once():
    assert matches_in_london(90, 3, 28) == ["29 01:30", "30 00:30"]
    assert matches_in_london(90, 10, 24) == ["25 00:30", "26 01:30"]


def test_a_week_belongs_to_the_year_that_holds_its_thursday():
    week, month = periods_around(date(2027, 1, 1))
    assert (week.name, month.name, month.previous.name) == ("2026-W53", "2027-01", "2026-12")
    assert (Period.named(week.name), week.following.name) == (week, "2027-W01")
    assert [Period.named(it) for it in ("2027-W53", "2027-13", "9999-12", "")] == [None] * 4


def test_only_three_unplayed_days_in_a_row_pause_a_schedule():
    schedule, paused = Schedule(0, 0), []
    for was_played in (False, False, True, False, False, False):
        schedule = after_game(schedule, was_played=was_played)
        paused.append(schedule.is_paused)
    assert paused == [False] * 5 + [True]


def test_a_fixed_offset_is_the_same_in_winter_and_summer():
    for month in (1, 7):
        noon = datetime(2026, month, 1, 12, tzinfo=UTC).timestamp()
        assert f"{local_time(noon, 'UTC-3:30'):%H:%M}" == "08:30"
        assert next_game_at(Schedule(18 * 60, 0), "UTC+5:45", noon) == noon + 15 * 60
