import re

import pytest

from bot.game.calendar import DAY, HOUR
from tests.stage import ADMIN, ANN


async def test_an_offset_with_minutes_is_kept(group, stage):
    assert "UTC+5:30, where it is 17:30" in (await group.ask(ADMIN, "/timezone +0530")).text
    await stage.restart()
    assert "Time zone: UTC+5:30" in (await group.ask(ADMIN, "/settings")).text


async def test_an_admin_picks_one_of_a_countrys_zones(group):
    question = await group.ask(ADMIN, "/timezone Indonesia")
    assert list(question.buttons) == ["Jakarta 19:00", "Makassar 20:00", "Jayapura 21:00"]
    assert "Only an admin" in await group.press(ANN, question, "Jakarta 19:00")
    for forged in ("zone:Mars/Olympus", "zone:localtime", "zone:"):
        assert "no longer works" in await group.forge(ADMIN, question, forged)
    assert "Now: UTC." in (await group.ask(ADMIN, "/timezone")).text

    await group.press(ADMIN, question, "Makassar 20:00")
    (edited,) = group.unread()
    assert (edited.id, list(edited.buttons)) == (question.id, [])
    assert "Asia/Makassar, where it is 20:00" in edited.text


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "UTC+5:30", "UTC+10:45", "UTC+9"])
async def test_a_move_into_another_week_is_asked_about(group, stage, zone):
    await stage.wait(4 * DAY + 8 * HOUR)  # to Sunday, 20:00
    question = await group.ask(ADMIN, f"/timezone {zone}")
    assert re.search(r"count for Mar 9\W+15, 2026, not Mar 2\W+8, 2026", question.text)
    assert "Only an admin" in await group.press(ANN, question, "Yes, change it")
    assert (await group.tap(ADMIN, question, "Cancel")).text == "Nothing was changed."
    assert "Now: UTC." in (await group.ask(ADMIN, "/timezone")).text
    assert f"The time zone is {zone}," in (await group.tap(ADMIN, question, "Yes, change it")).text


async def test_so_is_a_countrys_button_that_leads_into_another_month(group, stage):
    await stage.wait(27 * DAY + 8 * HOUR)  # to Tuesday the 31st, 20:00
    zones = await group.ask(ADMIN, "/timezone Indonesia")
    question = await group.tap(ADMIN, zones, "Jakarta 03:00")
    assert "count for April 2026, not March 2026" in question.text
    await stage.wait(HOUR)
    assert "Yes, change it" in (await group.tap(ADMIN, question, "Yes, change it")).buttons


async def test_a_private_chat_has_no_board_and_is_not_asked(stage):
    await stage.wait(4 * DAY + 8 * HOUR)
    assert "The time zone is" in (await stage.private(ANN).ask(ANN, "/timezone Tokyo")).text
