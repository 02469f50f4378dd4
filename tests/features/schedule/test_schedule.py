from datetime import UTC, datetime

import pytest

from tests.bot_api.objects import BOT
from tests.stage import ADMIN, ANN, BOB, solution


def seconds_until(stage, day, hour, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=UTC).timestamp() - stage.clock.now()


async def ignore_match(group):
    return [message for seconds in (60, 5, 60) for message in await group.wait(seconds)]


@pytest.fixture
async def scheduled(group):
    await group.ask(ADMIN, "/schedule 21:00")
    return group


async def test_it_keeps_its_local_time_across_daylight_saving(scheduled, stage):
    await scheduled.wait(seconds_until(stage, 7, 12))
    assert "America/New_York" in (await scheduled.ask(ADMIN, "/timezone new york")).text
    for day, utc_hour in ((8, 2), (9, 1)):
        await stage.restart()
        assert await scheduled.wait(seconds_until(stage, day, utc_hour) - 1) == []
        (deal,) = await scheduled.wait(1)
        assert "Round 1 of 10" in deal.text
        await ignore_match(scheduled)


async def test_it_pauses_after_three_unplayed_days_in_a_row(scheduled, stage):
    for day in range(4, 9):
        (deal,) = await scheduled.wait(seconds_until(stage, day, 21))
        if day == 5:
            await scheduled.press(ANN, deal, "🙋 Deal me in")
            await scheduled.say(ANN, solution((await scheduled.wait(3))[-1], ANN))
            await scheduled.wait(15)
            await scheduled.wait(5)
        messages = await ignore_match(scheduled)
        assert ("paused" in messages[-1].text) == (day == 8)
    assert await scheduled.wait(seconds_until(stage, 9, 21)) == []
    await scheduled.tap(ADMIN, messages[-1], "Resume")
    assert await scheduled.wait(seconds_until(stage, 10, 21))


async def test_one_missed_during_downtime_is_not_played_late(scheduled, stage):
    await stage.stop()
    stage.clock.time += seconds_until(stage, 4, 21, 30)
    await stage.start()
    assert await scheduled.wait() == []
    assert await scheduled.wait(seconds_until(stage, 5, 21))


async def test_a_single_hand_gives_way_to_it(scheduled, stage):
    await scheduled.deal(after=seconds_until(stage, 4, 20, 59))
    stopped, deal = await scheduled.wait(60)
    assert "Stopped" in stopped.text
    assert "Round 1 of 10" in deal.text


async def test_only_an_admin_can_turn_it_off(scheduled, stage):
    assert "Only an admin" in (await scheduled.ask(BOB, "/schedule off")).text
    assert "can't read 25:00" in (await scheduled.ask(ADMIN, "/schedule 25:00")).text
    assert "No game is scheduled" in (await scheduled.ask(ADMIN, "/schedule OFF")).text
    assert await scheduled.wait(seconds_until(stage, 4, 21)) == []


async def test_it_is_played_in_the_topic_where_it_was_set(stage):
    forum = stage.group(is_forum=True)
    await forum.ask(ADMIN, "/schedule 9pm", topic=7)
    assert (await forum.wait(seconds_until(stage, 4, 21)))[0].topic == 7


async def test_one_403_does_not_end_it(scheduled, stage):
    scheduled.chat.statuses[BOT.id] = "kicked"
    assert await scheduled.wait(seconds_until(stage, 4, 21)) == []
    scheduled.chat.statuses[BOT.id] = "member"
    assert (await scheduled.wait(seconds_until(stage, 5, 21)))[0].is_deal


async def test_a_403_every_day_pauses_it(scheduled, stage):
    scheduled.chat.statuses[BOT.id] = "kicked"
    before = stage.server.calls["sendMessage"]
    for day in range(4, 9):
        await scheduled.wait(seconds_until(stage, day, 21))
    assert stage.server.calls["sendMessage"] - before == 3
    assert await stage.rows("SELECT * FROM timers") == []


async def test_any_command_revives_it_when_the_notice_of_a_return_was_missed(scheduled, stage):
    scheduled.chat.set_bot_status("kicked", by=ADMIN)
    await scheduled.wait(1)
    scheduled.chat.statuses[BOT.id] = "member"
    await scheduled.ask(ANN, "/top")
    assert (await scheduled.wait(seconds_until(stage, 4, 21)))[0].is_deal
