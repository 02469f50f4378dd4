import pytest

from bot.features.schedule.zones import read_time_zones
from tests.features.schedule.test_schedule import seconds_until
from tests.stage import ADMIN, ANN, BOB, CAT, solution


@pytest.mark.parametrize(
    ("city", "zone"),
    [("Mumbai", "Asia/Kolkata"), ("深圳", "Asia/Shanghai"), ("Казань", "Europe/Moscow")],
)
def test_a_large_city_names_its_zone(city, zone):
    assert read_time_zones(city, "en", 0) == [zone]


async def test_a_notice_comes_first_and_those_who_are_in_are_mentioned(group, stage):
    await group.ask(ADMIN, "/schedule friday 19:00")
    assert await group.wait(seconds_until(stage, 5, 19)) == []
    (notice,) = await group.wait(seconds_until(stage, 6, 18, 55))
    for user in (ANN, BOB, BOB, CAT):
        assert "You're in" in await group.press(user, notice, "I'm in")
    await group.tap(CAT, await group.ask(CAT, "/forget"), "Yes, erase it all")
    await stage.restart()
    call, deal = await group.wait(seconds_until(stage, 6, 19))
    assert "Ann" in call.text
    assert "Bob" in call.text
    assert "Cat" not in call.text
    assert len(call.entities) == 2
    assert deal.is_deal
    assert "started already" in await group.press(ANN, notice, "I'm in")


async def test_a_group_has_up_to_five_and_only_admins_change_them(group):
    for words in ("mon wed 18:30 race", "09:00 daily", "9:00 daily", "fri 7pm", "sat 10", "sun 10"):
        await group.ask(ADMIN, f"/schedule {words}", after=10)
    assert "can have 5" in (await group.ask(ADMIN, "/schedule 11:00", after=60)).text
    listing = await group.ask(ANN, "/schedule")
    assert listing.text.splitlines()[1:3] == ["Mon, Wed 18:30 · /race", "Every day 09:00 · /daily"]
    assert "Only an admin" in await group.press(ANN, listing, "🗑 Fri 19:00 match")
    assert "Fri" not in (await group.tap(ADMIN, listing, "🗑 Fri 19:00 match")).text


async def test_two_games_at_one_time_both_start(group, stage):
    await group.ask(ADMIN, "/schedule wed 13:00 race")
    await group.ask(ADMIN, "/schedule 13:00 daily")
    assert [it.text[0] for it in await group.wait(seconds_until(stage, 4, 13))] == ["🏁", "📅"]


async def test_one_for_today_is_played_once_by_its_own_words(group, stage):
    listing = await group.ask(ADMIN, "/schedule today 19:00 match 2 easy =36")
    assert "Wed, Mar 4 19:00 · /match 2 easy =36" in listing.text
    await stage.restart()
    (deal,) = await group.wait(seconds_until(stage, 4, 19))
    assert "Round 1 of 2" in deal.text
    assert "Easy" in deal.text
    assert deal.target == 36
    await group.say(ADMIN, "/stop")
    assert "No game is scheduled" in (await group.ask(ANN, "/schedule")).text
    assert await group.wait(seconds_until(stage, 5, 19)) == []


BAD_WORDS = [
    ("19:00 match 99", "1 to 50 rounds"),
    ("19:00 race 20", "1 to 15 minutes"),
    ("19:00 daily easy", "understand easy"),
    ("19:00 match eazy", "understand eazy"),
    ("19:00 match race", "understand match"),
    ("mon 18:00 wed 19:00", "once for each"),
    ("friday 14 March 19:00", "another day of the week"),
    ("19:00 " + "x" * 500, "too long"),
    ("every 2 days 19:00", "understand every"),
    ("today friday 19:00", "understand friday"),
]


async def test_words_that_its_game_does_not_take_are_refused_at_once(group):
    for words, complaint in BAD_WORDS:
        assert complaint in (await group.ask(ADMIN, f"/schedule {words}", after=60)).text, words
        assert "No game is scheduled" in (await group.ask(ANN, "/schedule")).text, words


async def test_another_game_at_the_same_time_is_kept_and_the_same_game_is_replaced(group):
    await group.ask(ADMIN, "/schedule 19:00 daily")
    await group.ask(ADMIN, "/schedule 19:00 race")
    listing = await group.ask(ADMIN, "/schedule 19:00 race 5")
    assert listing.text.splitlines()[1:] == [
        "Every day 19:00 · /daily",
        "Every day 19:00 · /race 5",
        "",
        "It takes the place of /race",
    ]
    left = await group.tap(ADMIN, listing, "🗑 Every day 19:00 race")
    assert list(left.buttons) == ["🗑 Every day 19:00 daily"]


async def test_a_button_for_no_schedule_says_that_it_is_stale_and_changes_nothing(group):
    listing = await group.ask(ADMIN, "/schedule fri 19:00 race")
    for data in ("remove:4-1140", "resume:4-1140", "remove:4-1140-match"):
        assert "no longer works" in await group.forge(ADMIN, listing, f"schedule:{data}"), data
    assert "Fri 19:00 · /race" in (await group.ask(ANN, "/schedule")).text


async def test_a_single_date_stands_in_for_the_usual_game_at_that_time(group, stage):
    await group.ask(ADMIN, "/schedule today 19:00 match 3")
    await group.ask(ADMIN, "/schedule 19:00")
    assert len(await group.wait(seconds_until(stage, 4, 18, 55))) == 1
    (deal,) = await group.wait(300)
    assert "Round 1 of 3" in deal.text


async def test_a_weekday_stands_in_for_every_day(group, stage):
    await group.ask(ADMIN, "/schedule 19:00")
    await group.ask(ADMIN, "/schedule wed 19:00 match 3")
    (deal,) = await group.wait(seconds_until(stage, 4, 19))
    assert "Round 1 of 3" in deal.text


async def test_a_zone_in_which_a_single_date_has_passed_is_asked_about(group):
    await group.ask(ADMIN, "/schedule today 19:00")
    assert "Wed, Mar 4 19:00 would have passed" in (await group.ask(ADMIN, "/timezone Tokyo")).text
    assert "Wed, Mar 4 19:00" in (await group.ask(ANN, "/schedule")).text


async def test_a_notice_is_not_repeated_at_the_next_event(group, stage):
    await group.ask(ADMIN, "/schedule 19:00 race")
    await group.ask(ADMIN, "/schedule 19:01 match")
    assert len(await group.wait(seconds_until(stage, 4, 18, 55))) == 1
    assert len(await group.wait(60)) == 1


async def test_it_follows_a_members_match(group, stage):
    await group.ask(ADMIN, "/schedule 19:00")
    (notice,) = await group.wait(seconds_until(stage, 4, 18, 55))
    await group.press(BOB, notice, "I'm in")
    own = await group.deal(command="/match 1 first", after=seconds_until(stage, 4, 18, 59))
    (follows,) = await group.wait(60)
    assert "starts when this one ends" in follows.text
    await stage.restart()
    assert await group.wait(20) == []
    await group.say(ANN, solution(own))
    *_, call, deal = await group.wait(5)
    assert "It's time" in call.text
    assert "Round 1 of 10" in deal.text
    assert list(deal.hands) == ["Bob"]


async def test_a_race_follows_a_members_race(group, stage):
    await group.ask(ADMIN, "/schedule 19:00 race 5")
    await group.ask(ANN, "/race", after=seconds_until(stage, 4, 18, 59) + 30)
    assert "starts when this one ends" in (await group.wait(30))[-1].text
    await group.say(ANN, "/stop", after=0)
    (invitation,) = await group.wait(5)
    assert "5 minutes" in invitation.text


async def test_one_that_was_waiting_when_the_bot_went_down_is_not_played_at_night(group, stage):
    await group.ask(ADMIN, "/schedule 19:00")
    await group.deal(command="/match 1 first", after=seconds_until(stage, 4, 18, 59))
    await group.wait(60)
    later = await group.wait(seconds_until(stage, 5, 3)) + await group.wait(5)
    assert [message for message in later if message.is_deal] == []


async def test_slow_hands_send_no_notice_twice(group, stage):
    for words in ("19:05 race", "19:00 match 2 =36", "19:00 race =48"):
        await group.ask(ADMIN, f"/schedule {words}")
    await group.wait(seconds_until(stage, 4, 18, 55))
    posted = await group.wait(300) + await group.wait(3) + await group.wait(3)
    assert sorted(message.text[0] for message in posted) == sorted("⏰🏁🃏")


async def test_the_group_is_told_why_its_game_cannot_be_dealt(group, stage):
    await group.ask(ADMIN, "/schedule 19:00 match =997 3 cards 1-2")
    (reason,) = await group.wait(seconds_until(stage, 4, 19))
    assert "997" in reason.text
