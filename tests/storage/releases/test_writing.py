"""Plays until every column is in use, and leaves `release.sql` in the test's temporary folder.

The database keeps only hashes of its guests' tokens and keys, so `release.json` has those.
"""

import asyncio
import json
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from bot.game.calendar import DAY, HOUR
from bot.play.context import Dealer
from bot.storage.columns import metadata
from tests.bot_api.refusals import Refusal
from tests.features.duelling import play_a_duel_and_a_sprint
from tests.stage import ADMIN, ANN, BOB, CAT, link_in, mistake, solution
from tests.web.calling import WEB_URL, Caller


@pytest.fixture
def database_url(sqlite_url):
    """It starts from nothing, and not from a release."""
    return sqlite_url


@pytest.fixture
def stage_settings(port):
    return {"web_url": WEB_URL, "web_guests": True, "port": port}


async def play_some_history(places):
    club, forum, anns, outgrown = places.club, places.forum, places.anns, places.outgrown

    deal = await club.deal(command="/match 1 first")
    await club.ask(ANN, mistake(deal))
    await club.say(BOB, solution(deal))
    await club.wait(2)
    await club.configure("Real deck")
    await club.deal(1, 5, 11, 13, after=60)
    await club.ask(ANN, "none")
    await club.ask(ADMIN, "/exclude", reply_to=club.chat.post(CAT, "hi"))
    await club.ask(ADMIN, "/timezone Shanghai")
    await club.ask(ADMIN, "/schedule 21:00")

    await forum.configure("Only this topic", "Hard", "1–10", "180 s", "中文", topic=7)

    messages = await anns.say(ANN, "/daily")
    for _ in range(3):
        messages = await anns.say(ANN, solution(messages[-1]))
    await places.bobs.configure("English", by=BOB)
    await places.bobs.press(BOB, await places.bobs.ask(BOB, "/top global"), "Show my name")

    invitation = await anns.ask(ANN, '/set 2 "Week 3" until Friday')
    welcome = await places.bobs.say(BOB, "/start " + invitation.text.rpartition("=")[2])
    await places.bobs.press(BOB, welcome[-1], "Start now")
    await places.bobs.say(BOB, solution(places.bobs.unread()[-1]))

    await outgrown.win(CAT)
    outgrown.chat.upgrade(ADMIN)


async def leave_each_mode_in_play(places):
    club, hunting, forum, bobs = places.club, places.hunting, places.forum, places.bobs

    deal = await club.deal(3, 3, 8, 8, after=60)
    await club.ask(ANN, "none")
    await club.ask(ADMIN, mistake(deal))
    await club.press(BOB, deal, "8", "÷", "(")
    club.chat.post_anonymously("8/(3-8/3)")

    deal = await forum.deal(command="/match 2", topic=7)
    await forum.say(ANN, solution(deal, ANN), topic=7)
    await forum.wait(5)

    await bobs.say(BOB, solution((await bobs.say(BOB, "/daily"))[-1]))
    await places.anns.ask(ANN, "/practice")
    await places.anns.ask(ANN, "/skip")
    invitation = await hunting.ask(ADMIN, "/race easy")
    await places.anns.ask(ANN, link_in(invitation, "Join"))
    await hunting.press(ADMIN, invitation, "Start now")

    deal = await hunting.deal(1, 2, 3, 4, command="/hunt")
    await hunting.press(BOB, deal, "Hint")
    await hunting.say(ANN, "1*2*3*4")


async def end_a_week_in_a_league(places):
    table = await places.club.ask(ADMIN, "/league new")
    link = await places.club.press_for_link(ADMIN, table, "Invite a group")
    await places.hunting.ask(ADMIN, link.replace("/start league-", "/league join "))
    for user in (ANN, BOB):
        await places.hunting.win(user)
    await places.club.ask(ADMIN, "/schedule off")
    await places.club.wait(5 * DAY)
    await places.hunting.wait(1)
    link = link_in(await places.club.ask(ANN, "/daily"), "Play today's hands")
    await places.anns.ask(ANN, solution(await places.anns.ask(ANN, link)))
    await places.club.ask(ADMIN, "/schedule 21:00")
    five_to_nine = 12 * HOUR + 55 * 60  # in Shanghai
    *_, notice = await places.club.wait((five_to_nine - places.club.stage.clock.now()) % DAY)
    await places.club.press(ANN, notice, "I'm in")
    await places.hunting.ask(ADMIN, "/schedule mon fri 18:30 race")
    await places.hunting.ask(ADMIN, "/schedule 09:00 daily")


async def merge_two_rows(teacher, pupils):
    path = f"sets/{(await teacher.post('sets', nonce='for-anyone-at-all', count=1))['code']}"
    for pupil in pupils:
        await pupil.solve(await pupil.post(path, action="begin"))
    kept, merged = (await teacher.get(f"{path}/report"))["ids"]
    await teacher.post(f"{path}/rows/{merged}", into=kept)


async def play_as_guests(stage):
    """Returns the ways in of a teacher and their pupils."""
    async with aiohttp.ClientSession() as http:
        nobody = Caller(http, f"http://127.0.0.1:{stage.settings['port']}")
        guest = await nobody.as_guest(name="Teacher")
        await guest.solve(await guest.post("practice"))
        race = f"races/{(await guest.post('races'))['code']}"
        await guest.post(race, action="join")
        (player,) = (await guest.get(f"{race}/players"))["players"]
        await guest.call("PATCH", f"{race}/players/{player['id']}", {"name": "Host"})
        await guest.post(race, action="stop")
        await guest.post(race, action="again")
        sprint = await guest.post("sprints")
        while sprint["hand"]:
            sprint = await guest.move(sprint, "pass")
        await stage.wait(11)
        await guest.call("DELETE", f"home/sprint-{sprint['key']}")
        await merge_two_rows(guest, [await nobody.as_guest(name=name) for name in ("Cy", "Cyril")])
        made = await guest.post("classes", title="3B", pupils="Li\nAma")
        keys, for_class = {it["name"]: it["key"] for it in made["pupils"]}, {"class": made["code"]}
        homework = await guest.post("sets", nonce="0123456789abcdef", count=2, **for_class)
        await guest.post("races", **for_class)
        signed_in = await nobody.post("signin", key=keys["Li"])
        pupil = Caller(http, nobody.origin, f"Bearer {signed_in['token']}")
        await pupil.solve(await pupil.post(f"sets/{homework['code']}", action="begin"))
    return {"teacher": guest.credential, "pupil": pupil.credential, "keys": keys}


async def leave_a_request_waiting(stage, monkeypatch):
    async def crash(dealer, wanted):
        raise asyncio.CancelledError

    monkeypatch.setattr(Dealer, "prepare", crash)
    await stage.private(CAT).say(CAT, "/24 =36", after=0)


async def set_a_row_aside(stage):
    scene = stage.group()
    await scene.deal()
    await stage.write(f"UPDATE games SET state = '{{}}' WHERE chat_id = {scene.chat.id}")
    await scene.ask(ANN, "/stop")


async def leave_each_job_unsent(cut_off, server):
    def refuse(method, given):
        if given.get("chat_id") == cut_off.chat.id and method.startswith("send"):
            raise Refusal.flood(30)

    server.interceptor = refuse
    for command in ("/24", "/solve 1 2 3 4 5", "/odds 36"):
        await cut_off.say(CAT, command, after=0)


async def test_play_fills_every_column(
    places, stage, server, tmp_path, expected_errors, monkeypatch
):
    expected_errors.append("Set aside")
    await play_some_history(places)
    await end_a_week_in_a_league(places)
    await play_a_duel_and_a_sprint(stage.group(), ANN, BOB)
    await stage.press_inline(ANN, await stage.send_inline(ANN, "duel"), "Play")
    challenged = stage.group()
    await challenged.ask(ANN, "/duel", reply_to=challenged.chat.post(BOB, "hi"))
    places.anns.unread(), places.bobs.unread()
    (tmp_path / "release.json").write_text(json.dumps(await play_as_guests(stage), indent=2) + "\n")
    await places.hunting.ask(ADMIN, "/season new Spring")
    await places.hunting.ask(ADMIN, "/export last season")
    await set_a_row_aside(stage)
    await leave_each_mode_in_play(places)
    await leave_each_job_unsent(places.cut_off, server)
    await leave_a_request_waiting(stage, monkeypatch)
    await stage.stop()

    with closing(sqlite3.connect(tmp_path / "test.db")) as database:
        (tmp_path / "release.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
        empty = [
            f"{table}.{column.name}"
            for table in metadata.sorted_tables
            for column in table.columns
            if database.execute(f"SELECT count({column.name}) FROM {table}").fetchone() == (0,)
        ]
    assert empty == []
