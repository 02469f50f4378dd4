"""Each `.sql` file here is a database that a release wrote. All must open whole, for ever."""

import json
from datetime import date

import aiohttp
import pytest
from sqlalchemy import select

from bot.game.calendar import DAY
from bot.game.people import is_guest
from bot.storage.columns import metadata
from bot.storage.opening import open_database
from tests.bot_api.objects import User
from tests.stage import ADMIN, ANN, BOB, CAT, solution
from tests.storage.releases.reshaping import AS_IN_RELEASE
from tests.web.calling import WEB_URL, Caller

FIRST = "1.0.0"
of_first = pytest.mark.parametrize("release", [FIRST])
with_guests = pytest.mark.parametrize("release", ["1.1.0-web"])

BETWEEN_DAILY_HANDS = f"""
    UPDATE games SET state = json_set(state, '$.round', NULL, '$.next_deal_at', 1772625920)
    WHERE chat_id = {BOB.id};
"""
LONG_LAPSED_STREAK = f"UPDATE players SET daily_streak = 9, daily_day = 20400 WHERE id = {BOB.id};"
NEVER_ANSWERED = f"DELETE FROM players WHERE id = {BOB.id};" + "".join(
    f"DELETE FROM {table} WHERE user_id = {BOB.id};"
    for table in ("results", "records", "period_totals")
)
AT_THE_FIRST_DAILY_HAND = f"""
    DELETE FROM history WHERE user_id = {BOB.id};
    UPDATE runs SET state = json_set(state, '$.marks', json('{{}}'), '$.round.dealt_at', 1772625800)
    WHERE user_id = {BOB.id} AND course = 'daily';
"""
IN_ITS_LOBBY = """
    UPDATE races SET phase = 'LOBBY', starts_at = created_at + {seconds} WHERE chat_id IS NULL;
"""


def as_stored(column, value, dialect):
    """What today's types would write back, so that a field that they drop is missed."""
    if isinstance(value, date):
        return value.isoformat()
    encode = column.type.bind_processor(dialect)
    return encode(value) if encode else value


def decoded(row):
    return {name: json.loads(it) if str(it)[:1] in ("{", "[") else it for name, it in row.items()}


def holds(new, old):
    """Equal, but for columns and fields added since."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


async def test_every_value_is_read(database_url, release, written, clock):
    async with open_database(database_url, clock) as database, database.reading() as store:
        dialect, today = store.connection.dialect, {}
        for name, table in metadata.tables.items():
            today[name] = [
                decoded({it.name: as_stored(it, row._mapping[it], dialect) for it in table.columns})
                for row in await store.connection.execute(select(table))
            ]
    turned_back = AS_IN_RELEASE[release.partition("-")[0]](today)
    for name, old_rows in written.items():
        new_rows, old_rows = turned_back[name], [decoded(row) for row in old_rows]
        if name == "players":  # whoever was named only in a set or a game has a row now
            new_rows = [it for it in new_rows if any(it["id"] == old["id"] for old in old_rows)]
        assert len(new_rows) == len(old_rows), name
        assert old_rows or "-" in release, name
        for old in old_rows:
            if name == "chats" and is_guest(old["id"]):
                old = {it: old[it] for it in ("id", "rules", "time_zone", "recent_hands")}
            assert any(holds(new, old) for new in new_rows), old


@of_first
async def test_boards_and_settings_are_as_they_were(places):
    board = (await places.club.ask(ANN, "/top")).text
    assert "77  Bob · 1 win" in board
    assert "1138  Bob" in (await places.club.ask(ANN, "/top global")).text
    assert "🟩🟩🟩 · 354 points" in (await places.anns.ask(ANN, "/daily")).text
    assert "excluded you" in (await places.club.ask(CAT, "8/(3-8/3)")).text


@of_first
async def test_every_game_goes_on(places, chats):
    await places.club.wait()
    deal, big_hand, odds = chats["cut_off"].posted
    assert deal.cards == (3, 4, 8, 9)
    assert deal.photo is not None
    assert "= 24" in big_hand.text
    assert "36" in odds.text

    assert "🏆 Bob" in (await places.club.ask(BOB, "8/(3-8/3)", after=3)).text
    assert "1 × 2 × 3 × 4 Ann +40" in places.hunting.unread()[0].text
    await places.forum.say(BOB, "(9-1)*9/3", topic=7)
    (podium,) = await places.forum.wait(2)
    assert podium.topic == 7
    assert "🥇 Ann · 157 分" in podium.text

    last_hand = await places.bobs.ask(BOB, "11+9+4*1")
    assert "🟩🟩🟩" in (await places.bobs.say(BOB, solution(last_hand)))[-1].text

    (scheduled,) = (message for message in await places.club.wait(3400) if message.is_deal)
    assert "Round 1 of 10" in scheduled.text


@of_first
async def test_the_days_hands_are_still_those_that_others_played(stage):
    assert await stage.daily_cards() == (5, 6, 11, 12)


@of_first
async def test_the_buttons_under_old_messages_still_work(places):
    old = await places.club.ask(ANN, "/help")
    assert await places.club.forge(BOB, old, "key:209142980561784:3") == "8 ÷ (3▏"
    assert await places.club.forge(ADMIN, old, "set:top_rank:9") == "Saved."
    assert "still in play" in await places.club.forge(BOB, old, "run:24:easy")


async def test_forget_reaches_into_a_game_that_the_release_began(places, stage):
    await places.anns.press(ANN, await places.anns.ask(ANN, "/forget"), "Yes, erase it all")
    assert str(ANN.id) not in str(await stage.rows("SELECT state FROM games"))


@of_first
@pytest.mark.parametrize("edit", [BETWEEN_DAILY_HANDS])
async def test_a_daily_try_between_two_hands_is_dealt_its_next(places, edit):
    (deal,) = await places.bobs.wait(120)
    assert deal.cards == (1, 4, 9, 11)
    assert "Daily 2 of 3" in deal.text


@pytest.mark.parametrize("release", [FIRST, "1.1.0"])
@pytest.mark.parametrize("edit", [LONG_LAPSED_STREAK], ids=["lapsed"])
async def test_a_daily_try_under_way_does_not_revive_a_lapsed_streak(places, edit):
    message = (await places.bobs.say(BOB, "/daily"))[-1]
    for _ in range(2):
        message = (await places.bobs.say(BOB, solution(message)))[-1]
    assert "Streak: 1 day" in message.text


@pytest.mark.parametrize("release", ["1.1.0"])
@pytest.mark.parametrize("edit", [AT_THE_FIRST_DAILY_HAND], ids=["first hand"])
async def test_daily_tries_are_dated_so_that_a_change_of_zone_gives_no_second(places, stage, edit):
    begun = await stage.rows("SELECT person_id, begun_at FROM daily_tries ORDER BY person_id")
    assert begun == [(ANN.id, 1772625689), (BOB.id, 1772625800)]
    await places.anns.say(ANN, "/timezone UTC+14")
    assert "354 points" in (await places.anns.say(ANN, "/daily"))[-1].text


@of_first
@pytest.mark.parametrize("edit", [NEVER_ANSWERED], ids=["newcomer"])
async def test_someone_known_only_by_their_daily_try_becomes_a_person(places, stage, edit):
    message = await places.bobs.ask(BOB, "11+9+4*1")
    assert "Streak: 1 day" in (await places.bobs.say(BOB, solution(message)))[-1].text
    assert await stage.rows(f"SELECT name FROM people WHERE id = {BOB.id}") == [("Bob",)]


@pytest.mark.parametrize("release", ["1.1.0"])
async def test_games_runs_and_queued_messages_go_on(places, chats):
    await places.club.wait(30)
    deal, big_hand, odds = chats["cut_off"].posted
    assert deal.is_deal is True
    assert "= 24" in big_hand.text
    assert "36" in odds.text
    assert "🏆 Bob" in (await places.club.ask(BOB, "8/(3-8/3)")).text

    racing = (await places.anns.say(ANN, "/race"))[-1]
    assert "+40" in (await places.anns.ask(ANN, solution(racing))).text
    assert "Daily 2 of 3" in (await places.bobs.say(BOB, "/daily"))[-1].text
    assert "Bob" in "".join(it.text for it in await places.anns.say(ANN, "/report"))
    assert "🥇 Ann" in "".join(it.text for it in await places.hunting.wait(180))


@of_first
@pytest.mark.parametrize(
    ("edit", "telegrams", "title"),
    [
        (f"UPDATE chats SET language = '{stored}' WHERE id = {ANN.id};", telegrams, title)
        for stored, telegrams, title in [
            ("zh", "en", "设置"),
            ("en", "zh", "Settings"),
            ("en", "ru", "Settings"),
            ("zh", "zh-hant", "设置"),
        ]
    ],
    ids=range(4),
)
async def test_a_language_that_may_have_been_chosen_is_kept(places, edit, telegrams, title):
    assert title in (await places.anns.ask(User(ANN.id, "Ann", telegrams), "/settings")).text


@with_guests
async def test_a_guests_token_still_leads_to_their_sets_runs_and_streak(stage, port):
    await stage.restart(web_url=WEB_URL, web_guests=True, port=port)
    async with aiohttp.ClientSession() as http:
        teacher, pupil = (
            Caller(http, f"http://127.0.0.1:{port}", f"Bearer {who}-token")
            for who in ("teacher", "pupil")
        )
        (own,) = (await teacher.get("sets"))["sets"]
        assert own["title"] == "Week 3"
        assert own["owner"] == "Teacher"
        assert own["pupils"] == 1
        await pupil.solve(await pupil.post(f"sets/{own['code']}", action="begin"))
        report = await teacher.get(f"sets/{own['code']}/report")
        assert report["rows"] == [{"name": "Pupil", "solved": 2, "cells": "ss"}]

        practice = await pupil.post("runs/practice/10-3-1-4-0", move="next")
        assert practice["solved"] == 1
        assert len(practice["hand"]["hints"]) == 1
        assert (await pupil.post("daily"))["number"] == 2
        await pupil.solve(await pupil.post("races/h9vgmfwqh3j9", action="join"))
        await stage.wait(DAY)
        race = (await teacher.get("races/h9vgmfwqh3j9"))["shared"]
        assert race["phase"] == "over"
        assert race["standings"][0]["solved"] == 2
        await pupil.solve(await pupil.post("daily"))
        assert (await pupil.get("progress"))["streak"] == 2
    assert await stage.rows(f"SELECT id FROM chats WHERE id >= {2**53}") == []
    listed = await stage.rows("SELECT person_id FROM guests ORDER BY 1")
    assert listed == await stage.rows("SELECT DISTINCT person_id FROM tokens ORDER BY 1")


@with_guests
async def test_those_named_only_in_a_set_or_a_game_keep_their_names(places):
    link = "/start " + (await places.anns.ask(ANN, "/sets")).rows[0][0]["callback_data"]
    welcome = await places.bobs.ask(BOB, link.replace("myset:", "set-").removesuffix(":show"))
    assert "Ann made this set" in welcome.text
    assert "4 Admin" in (await places.hunting.ask(ADMIN, "/stop")).text


@with_guests
async def test_a_request_that_waited_is_made_and_an_excluded_racer_stays_out(places, stage):
    stage.server.private_chat(CAT)
    (deal,) = await places.forum.wait(10)
    assert deal.target == 36
    assert deal.topic == 7
    (results,) = await places.club.wait(180)
    assert "🥇 Bob" in results.text
    assert "Cat" not in results.text


@with_guests
@pytest.mark.parametrize(
    ("edit", "waits"),
    [(IN_ITS_LOBBY.format(seconds=1800), True), (IN_ITS_LOBBY.format(seconds=40), False)],
    ids=["waiting", "counting down"],
)
async def test_a_lobby_at_the_table_waits_unless_its_host_had_started_it(stage, edit, waits):
    query = "SELECT in_lobby, waits_for_host FROM races WHERE code = 'h9vgmfwqh3j9'"
    assert await stage.rows(query) == [(True, waits)]
