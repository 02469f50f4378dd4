from io import BytesIO

import pytest
from PIL import Image

from bot.features.boards.pictures import PodiumPicture
from bot.game.calendar import DAY, HOUR
from tests.bot_api.refusals import Refusal
from tests.stage import ADMIN, ANN, BOB, CAT, solution

TO_MONDAY_MORNING = 4 * DAY + 20 * HOUR  # from the clock's Wednesday noon, to 08:00 UTC


@pytest.fixture
async def club(group):
    await group.win(ANN, 3, 3, 8, 8)
    await group.win(BOB, 1, 2, 3, 4)
    return group


async def test_one_recap_comes_on_monday_morning_in_the_groups_zone(club, stage):
    await club.ask(ADMIN, "/timezone UTC-5")
    assert await club.wait(TO_MONDAY_MORNING + 4 * HOUR) == []
    (recap,) = await club.wait(HOUR)
    assert recap.text.splitlines()[1:3] == ["🥇 Ann · 197 points", "🥈 Bob · 79 points"]
    assert Image.open(BytesIO(recap.photo)).size == (900, 640)
    await stage.restart()
    assert await club.wait(HOUR) == await club.wait(7 * DAY) == []


async def test_it_comes_late_after_downtime_and_outlasts_a_long_outage(club, stage, server):
    def flood(method, given):
        if method == "sendPhoto":
            raise Refusal.flood(600)

    await stage.stop()
    stage.clock.time += 9 * DAY
    server.interceptor = flood
    await stage.start()
    assert await club.wait() == []
    server.interceptor = None
    assert "Mar 2" in (await club.wait(601))[0].text


async def test_other_groups_get_nothing_but_keep_their_champions(club, stage):
    lonely = stage.group()
    await lonely.win(CAT)
    await club.configure("✓ Monday recap")
    assert await club.wait(TO_MONDAY_MORNING) == lonely.unread() == []
    assert "🏆 Ann · Mar 2" in (await club.ask(BOB, "/top champions")).text
    assert "None yet" in (await lonely.ask(BOB, "/top champions")).text


async def test_only_the_first_recap_of_a_month_crowns_the_last_months_champion(club, no_pictures):
    await club.wait(28 * DAY)  # to the first of April
    crowns = []
    for _ in range(2):
        await club.win(BOB)
        await club.win(CAT)
        (recap,) = await club.wait(7 * DAY)
        crowns.append("👑 Champion of March 2026: Ann" in recap.text)
    assert crowns == [True, False]
    stats = (await club.ask(ANN, "/stats")).text
    assert "Champion of 1 week\n👑 Champion of 1 month" in stats
    assert "👑 Ann · March 2026 · 197 points" in (await club.ask(BOB, "/top champions")).text


async def test_forgetting_and_exclusion_apply_to_champions(club, no_pictures):
    async def champions():
        return (await club.ask(CAT, "/top champions", after=20)).spans("bold")[1:]

    await club.wait(TO_MONDAY_MORNING)
    await club.win(BOB)
    await club.win(CAT, 1, 2, 3, 4, after=60)
    await club.wait(7 * DAY)
    assert await champions() == ["Bob", "Ann"]
    bobs = club.chat.post(BOB, "hello")
    await club.ask(ADMIN, "/exclude", reply_to=bobs)
    assert await champions() == ["Cat", "Ann"]
    await club.ask(ADMIN, "/include", reply_to=bobs)
    assert await champions() == ["Bob", "Ann"]
    await club.tap(ANN, await club.ask(ANN, "/forget"), "Yes, erase it all")
    assert await champions() == ["Bob", "Bob"]


async def test_the_recap_follows_a_groups_upgrade(stage, no_pictures, monkeypatch):
    titles = []
    monkeypatch.setattr(PodiumPicture, "png", lambda picture: titles.append(picture.title))
    group = stage.group("group")
    await group.win(ANN)
    await group.win(BOB)
    supergroup = group.chat.upgrade(ADMIN)
    await stage.wait(5)
    await stage.wait(TO_MONDAY_MORNING)
    assert ["The week is over" in post.text for post in supergroup.posted] == [True]
    assert titles == ["Club"]


@pytest.mark.parametrize("fate", ["closed_topics", "deleted_topics"])
async def test_it_comes_to_the_main_chat_if_its_topic_takes_no_messages(stage, fate, no_pictures):
    forum = stage.group(is_forum=True)
    for user in (ANN, BOB):
        await forum.say(user, solution(await forum.deal(topic=7)), topic=7)
    getattr(forum.chat, fate).add(7)
    (recap,) = await forum.wait(TO_MONDAY_MORNING) + await forum.wait(5)
    assert recap.topic == 0
    assert "The week is over" in recap.text
