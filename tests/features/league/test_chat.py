from itertools import product

import pytest

from bot.game.calendar import DAY
from tests.bot_api.objects import member
from tests.stage import ADMIN, ANN, BOB, CAT, solution


async def invitation(group, table):
    link = await group.press_for_link(ADMIN, table, "Invite a group")
    return (await group.stage.private(ADMIN).ask(ADMIN, link)).spans("code")[-1]


@pytest.fixture
async def rivals(stage):
    owls, foxes = stage.group(title="Owls"), stage.group(title="<Foxes>")
    line = await invitation(owls, await owls.ask(ADMIN, "/league new"))
    await foxes.ask(ADMIN, line)
    return owls, foxes, line


async def play_the_daily(stage, user):
    private = stage.private(user)
    message = await private.ask(user, "/daily")
    for _ in range(3):
        message = await private.ask(user, solution(message))


async def rows(group):
    return (await group.ask(CAT, "/league", after=20)).text.split("\n\n")[0].splitlines()[1:]


async def test_a_player_counts_for_one_group_and_only_titles_and_totals_cross(
    rivals, stage, no_pictures
):
    owls, foxes, _ = rivals
    await owls.win(ANN)
    await foxes.win(ANN)
    await play_the_daily(stage, ANN)
    ((points,),) = await stage.rows("SELECT points FROM daily_tries")
    assert await rows(owls) == [f"1. {points}  <Foxes>", "2.   0  Owls 👈"]
    await play_the_daily(stage, BOB)
    await owls.win(BOB)  # he comes to the group only after his daily
    assert await rows(foxes) == [f"1. {points}  Owls", f"1. {points}  <Foxes> 👈"]
    assert "In the league: place 1 of 2" in (await owls.wait(5 * DAY))[0].text
    assert await rows(owls) == ["1. 0  Owls 👈", "1. 0  <Foxes>"]
    assert f"Last week\n1. {points}  Owls" in (await owls.ask(CAT, "/league last week")).text
    assert "league's groups see each other's titles" in (await owls.ask(ANN, "/privacy")).text


async def test_admins_found_join_and_leave_and_a_group_is_in_one_league(rivals, stage):
    owls, foxes, line = rivals
    assert "Only an admin" in (await foxes.ask(ANN, "/league leave")).text
    assert "in a league already" in (await foxes.ask(ADMIN, "/league new")).text
    assert "has left" in (await owls.ask(ADMIN, "/league leave")).text
    assert "No league has that code" in (await owls.ask(ADMIN, "/league join x")).text
    assert "in no league" in (await owls.ask(ANN, "/league")).text
    table = await foxes.ask(ANN, "/league")
    assert list(table.buttons) == ["Invite a group"]
    assert await invitation(foxes, table) == line  # the oldest group takes over
    await owls.ask(ADMIN, line.upper().replace("/LEAGUE", "/league"))
    assert "Last week\n1." in (await owls.ask(CAT, "/league last week")).text
    assert "I don't understand" in (await owls.ask(CAT, "/league cup")).text


async def test_a_group_that_the_founder_removes_cannot_come_back(rivals):
    owls, foxes, line = rivals
    assert "oldest group" in (await foxes.ask(ADMIN, "/league remove")).text
    table = await owls.ask(ADMIN, "/league")
    assert "oldest group" in await foxes.forge(ADMIN, foxes.chat.posted[0], "league:invite")
    link = await owls.press_for_link(ADMIN, table, "Invite a group")
    assert "/league join" not in "".join(post.text for post in await owls.say(ADMIN, link))
    choice = await owls.tap(ADMIN, table, "Remove a group")
    assert "Foxes" not in (await owls.tap(ADMIN, choice, "🚫 <Foxes>")).text
    assert "No league has that code" in (await foxes.ask(ADMIN, line)).text
    stale = await owls.press(ADMIN, choice, "🚫 <Foxes>")
    assert (await owls.stage.private(ADMIN).ask(ADMIN, link)).text == stale


async def test_no_member_can_read_the_code(rivals):
    owls, _, line = rivals
    table = await owls.ask(ANN, "/league")
    assert "Only an admin" in await owls.press(ANN, table, "Invite a group")
    await owls.tap(ADMIN, table, "Remove a group")
    code = line.split()[-1]
    assert [post for post in owls.chat.posted if code in f"{post.text}{post.rows}"] == []


async def test_the_oldest_group_that_has_the_bot_leads(rivals, stage):
    owls, foxes, line = rivals
    hares = stage.group(title="Hares")
    await hares.ask(ADMIN, line)
    owls.chat.set_bot_status("kicked", ADMIN)
    assert (await hares.ask(ADMIN, "/league")).buttons == {}
    table = await foxes.ask(ADMIN, "/league")
    assert await invitation(foxes, table) == line
    choice = await foxes.tap(ADMIN, table, "Remove a group")
    assert list(choice.buttons) == ["🚫 Owls", "🚫 Hares"]
    owls.chat.add_bot(ADMIN)
    await owls.wait(5)
    assert "oldest group" in await foxes.press(ADMIN, choice, "🚫 Owls")
    await stage.write("UPDATE league_entries SET is_without_bot = true WHERE number = 0")
    await stage.write("UPDATE chats SET title = NULL WHERE title = 'Hares'")
    await owls.wait(60)  # for the greeting
    table = await owls.ask(ADMIN, "/league")  # asking shows that the bot is there after all
    assert table.text.splitlines()[3] == "1. 0  A group"
    assert "🚫 A group" in (await owls.tap(ADMIN, table, "Remove a group")).buttons


def by_notice(chat, *, is_in):
    notice = {"new_chat_members": [ANN.json]} if is_in else {"left_chat_member": ANN.json}
    chat.notify(ADMIN, **notice)


def by_status(chat, *, is_in):
    old, new = ("left", "member") if is_in else ("member", "left")
    change = {"old_chat_member": member(ANN, old), "new_chat_member": member(ANN, new)}
    context = {"chat": chat.json, "from": ANN.json, "date": chat.server.date}
    chat.server.updates.add("chat_member", context | change)


def by_speaking(chat, *, is_in):
    if is_in:
        chat.post(ANN, "/privacy")
    else:
        by_notice(chat, is_in=False)


async def test_a_member_counts_on_the_post_the_board_and_the_league_only_while_in_the_group(
    rivals, stage
):
    owls, _, _ = rivals
    await owls.win(ANN)
    await play_the_daily(stage, ANN)
    await owls.ask(BOB, "/daily")
    for tell, is_in in product((by_notice, by_status, by_speaking), (False, True)):
        tell(owls.chat, is_in=is_in)
        await owls.wait(1)
        (post,) = await owls.wait(20)
        assert ("Ann" in post.text) is is_in
        assert ("Ann" in (await owls.ask(BOB, "/top")).text) is is_in
        assert ((await rows(owls))[0].split()[1] != "0") is is_in
