"""Weeks that release 1.2.0 closed, and the league that it kept."""

import pytest

from tests.stage import ADMIN, BOB

pytestmark = pytest.mark.parametrize("release", ["1.2.0"])

CLUB = -1000000000001
HUNTING = -1000000000002
BOB_WAS_ERASED = "".join(
    f"DELETE FROM {table} WHERE person_id = {BOB.id};" for table in ("honours", "period_totals")
)
BOB_WAS_EXCLUDED = f"INSERT INTO exclusions VALUES ({CLUB}, {BOB.id});"
BOB_LEFT = "".join(
    f"DELETE FROM {table} WHERE person_id = {BOB.id};" for table in ("members", "sightings")
)
BOB_CAME_BACK = f"{BOB_LEFT}INSERT INTO sightings VALUES ({CLUB}, {BOB.id}, 2000000000);"
THE_FOUNDER_REMOVED_THE_BOT = f"UPDATE chats SET is_greeted = 1 WHERE id = {HUNTING};"


async def answer_to(scene, command):
    return (await scene.say(ADMIN, command))[-1]


async def champions(scene):
    return (await answer_to(scene, "/top champions")).spans("bold")[1:]


async def test_the_runner_up_takes_the_week_of_a_champion_who_is_erased(places):
    assert await champions(places.club) == ["Bob"]
    await places.bobs.press(BOB, (await places.bobs.say(BOB, "/forget"))[-1], "Yes, erase it all")
    assert await champions(places.club) == ["Ann"]


@pytest.mark.parametrize("edit", [BOB_WAS_ERASED, BOB_WAS_EXCLUDED])
async def test_a_week_that_had_lost_its_champion_gets_one(places):
    assert await champions(places.club) == ["Ann"]


@pytest.mark.parametrize("edit", [BOB_LEFT])
async def test_someone_who_had_left_is_off_the_board_until_they_are_back(places):
    assert "Bob" not in (await answer_to(places.club, "/top all")).text
    assert "Bob" in (await places.club.say(BOB, "/top all"))[-1].text


@pytest.mark.parametrize("edit", [BOB_CAME_BACK])
async def test_someone_who_had_left_and_come_back_stays_on_the_board(places):
    assert "Bob" in (await answer_to(places.club, "/top all")).text


@pytest.mark.parametrize(("edit", "leads"), [("", False), (THE_FOUNDER_REMOVED_THE_BOT, True)])
async def test_the_second_group_leads_only_if_the_founder_had_removed_the_bot(places, leads):
    assert ("Invite a group" in (await answer_to(places.hunting, "/league")).buttons) is leads
