import pytest

from bot.features.schedule.weekdays import without_weekdays
from bot.features.schedule.zones import read_time_zones
from tests.features.schedule.test_schedule import seconds_until
from tests.stage import ADMIN, ANN, BOB, CAT


@pytest.mark.parametrize(
    ("language", "text", "days", "rest"),
    [
        ("en", "Friday 19:00", (4,), "19:00"),
        ("en", "every mon and wed at 6:30 pm race", (0, 2), "6:30 pm race"),
        ("en", "mon-fri 8 a.m.", (0, 1, 2, 3, 4), "8 a.m."),
        ("en", "Tuesdays, thurs 21:00 match", (1, 3), "21:00 match"),
        ("es", "miércoles y sábados 19:00", (2, 5), "19:00"),
        ("pt_BR", "sexta-feira 19h", (4,), "19h"),
        ("ru", "по пятницам и в среду 19:00", (2, 4), "19:00"),
        ("id", "setiap jumat 19.00", (4,), "19.00"),
        ("fa", "پنجشنبه و جمعه ۱۹:۰۰", (3, 4), "19:00"),
        ("zh", "每周一、周三晚上7点", (0, 2), "晚上7点"),
        ("zh_Hant", "星期五 19:00", (4,), "19:00"),
    ],
)
def test_weekdays_in_each_language(language, text, days, rest):
    assert without_weekdays(text, language) == (days, rest)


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
    assert [name in call.text for name in ("Ann", "Bob", "Cat")] == [True, True, False]
    assert (len(call.entities), deal.is_deal) == (2, True)
    assert "started already" in await group.press(ANN, notice, "I'm in")


async def test_a_group_has_up_to_five_and_only_admins_change_them(group):
    for words in ("mon wed 18:30 race", "09:00 daily", "9:00 daily", "fri 7pm", "sat 10", "sun 10"):
        await group.ask(ADMIN, f"/schedule {words}", after=10)
    assert "can have 5" in (await group.ask(ADMIN, "/schedule 11:00", after=60)).text
    listing = await group.ask(ANN, "/schedule")
    assert listing.text.splitlines()[1:3] == ["Mon, Wed 18:30 · /race", "Every day 09:00 · /daily"]
    assert "Only an admin" in await group.press(ANN, listing, "🗑 Fri 19:00")
    assert "Fri" not in (await group.tap(ADMIN, listing, "🗑 Fri 19:00")).text


async def test_two_games_at_one_time_both_start(group, stage):
    await group.ask(ADMIN, "/schedule wed 13:00 race")
    await group.ask(ADMIN, "/schedule 13:00 daily")
    assert [it.text[0] for it in await group.wait(seconds_until(stage, 4, 13))] == ["🏁", "📅"]
