"""A group's daily post, and reminders."""

from bot.game.calendar import DAY, HOUR
from tests.bot_api.objects import User
from tests.features.daily.test_chat import play_daily
from tests.stage import ADMIN, ANN, BOB, CAT, link_in

PLAY = "Play today's hands"


async def test_one_post_is_edited_once_for_those_who_finish_together(group, stage):
    post = await group.ask(CAT, "/daily")
    for user in (ANN, BOB):
        hands, _ = await play_daily(stage, user, 1, link_in(post, PLAY))
    await stage.restart()
    (edit,) = await group.wait(15)
    assert edit.id == post.id
    assert edit.is_edit
    assert edit.spans("bold")[1:] == ["Ann", "Bob"]
    assert edit.text.endswith("🟩🟩🟩")
    assert " ".join(map(str, hands[0])) not in edit.text
    assert (await group.ask(ANN, "/daily")).reply_to == post.id
    await group.ask(ADMIN, "/exclude", reply_to=group.chat.post(BOB, "hi"))
    assert "Bob" not in (await group.wait(15))[0].text

    await stage.wait(DAY)
    await play_daily(stage, ANN)  # she counts from then on, without the post
    assert "Ann" in (await group.ask(CAT, "/daily")).text


async def test_a_member_in_another_zone_plays_the_groups_date(group, stage):
    await stage.private(ANN).ask(ANN, "/timezone UTC+13")
    post = await group.ask(CAT, "/daily")
    _, result = await play_daily(stage, ANN, command=link_in(post, PLAY))
    assert "2026-03-04" in result.text
    assert "Ann" in (await group.wait(15))[0].text
    assert not (await stage.private(ANN).ask(ANN, link_in(post, PLAY))).is_deal


async def test_a_stranger_with_the_link_plays_and_does_not_count(group, stage):
    eve, link = User(77, "Eve"), link_in(await group.ask(CAT, "/daily"), PLAY)
    deal, note = await stage.private(eve).say(eve, link)
    assert deal.is_deal
    assert "can't see you in that group" in note.text
    await play_daily(stage, eve)
    assert await group.wait(60) == []
    assert "Nobody here" in (await group.ask(CAT, "/top daily")).text


async def test_a_deleted_post_can_be_made_again(group, stage):
    post = await group.ask(ANN, "/daily")
    del group.chat.messages[post.id]
    await play_daily(stage, ANN)
    assert await group.wait(15) == []
    assert "Ann" in (await group.ask(CAT, "/daily")).text


async def test_a_scheduled_post_pauses_when_nobody_plays(group):
    await group.ask(ADMIN, "/schedule 13:00 daily")
    said = [(await group.wait(seconds))[0].text[:1] for seconds in (HOUR - 2, DAY, DAY, DAY)]
    assert said == ["📅", "📅", "📅", "💤"]
    assert await group.wait(DAY) == []


async def test_a_reminder_is_asked_for_comes_once_and_stops_by_itself(stage):
    await play_daily(stage, BOB)
    _, result = await play_daily(stage, ANN)
    anns, bobs = stage.private(ANN), stage.private(BOB)
    await anns.tap(ANN, result, "🔔 Remind me")
    assert await anns.wait(8 * HOUR) == []  # she has played today
    (reminder,) = await anns.wait(DAY)
    assert reminder.text.startswith("🔥 Streak: 1 day")
    assert await anns.wait(DAY) == await anns.wait(DAY) == bobs.unread() == []
    assert await stage.rows("SELECT * FROM timers") == []


async def test_a_reminder_can_be_turned_off(stage):
    _, result = await play_daily(stage, ANN)
    anns = stage.private(ANN)
    await anns.press(ANN, await anns.tap(ANN, result, "🔔 Remind me"), "No more reminders")
    assert await anns.wait(DAY + 8 * HOUR) == []


async def test_a_reminder_that_the_bot_was_down_for_is_skipped(stage):
    _, result = await play_daily(stage, ANN)
    anns = stage.private(ANN)
    await anns.tap(ANN, result, "🔔 Remind me")
    await stage.stop()
    stage.clock.time += 15 * HOUR  # to 03:00
    await stage.start()
    assert await anns.wait() == []
    assert await anns.wait(16 * HOUR) == []
    (reminder,) = await anns.wait(HOUR)
    assert reminder.text.startswith("🔥 Streak: 1 day")
