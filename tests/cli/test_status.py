import json
import sqlite3
from contextlib import closing
from signal import SIGTERM

import pytest

from bot.chat import connecting
from bot.chat.outgoing.messages import Message
from bot.chat.outgoing.outbox import Outbox
from bot.clock import Clock
from bot.game.calendar import DAY
from bot.game.chat import Room
from bot.game.hand import STANDARD
from bot.game.history import PlayedHand
from bot.storage.opening import latest_format
from tests.bot_api.objects import TOKEN
from tests.cli.talking import ask
from tests.stage import ANN, BOB, FakeClock, solution


@pytest.fixture(autouse=True)
def fonts(monkeypatch):
    monkeypatch.setattr(connecting, "has_fonts", lambda: True)


@pytest.fixture
def status(make24_here):
    async def status(**settings):
        done = await make24_here("status", "--json", **settings)
        report = json.loads(done.out)
        in_words = await make24_here("status", **settings)
        assert done.status == in_words.status == bool(report["problems"])
        assert all(problem in in_words.out for problem in report["problems"])
        return report

    return status


async def test_before_the_first_run_all_is_well_and_no_file_is_made(status, make24_here, tmp_path):
    report = await status()
    assert report["bot"] == "Make24Bot"
    assert all(report["checks"].values())
    assert report["database"]["format"] is None
    assert report["problems"] == []
    in_words = (await make24_here("status")).out
    assert "@Make24Bot" in in_words
    assert "has never run" in in_words
    assert "Every check has passed" in in_words
    assert not (tmp_path / "make24.db").exists()


async def test_it_works_while_the_bot_runs_and_after_it_has_stopped(start, status, server):
    bot = await (await start("run", TELEGRAM_BOT_TOKEN=f"bot{TOKEN}")).serving()
    group = server.chat()
    deal = await ask(group, ANN, "/24")
    await ask(group, BOB, solution(deal))
    running = await status()
    await bot.ended(SIGTERM)
    for report in (running, await status()):
        assert report["activity"]["all"] == {"groups": 1, "players": 1, "hands": 1}
        assert report["database"]["format"] == latest_format()
        assert report["database"]["bytes"] > 100_000
        assert report["problems"] == []
    assert "failed" not in bot.err


async def test_it_counts_today_this_week_and_all_time(status, database, database_url, monkeypatch):
    wednesday_noon = 1_798_632_000
    monkeypatch.setattr(Clock, "now", lambda _: wednesday_noon)
    played = [  # who, which round, where, and how many days ago
        (1, 1, -5, 0),
        (2, 1, -5, 0),
        (1, 2, 1, 1),
        (3, 3, -6, 1),
        (4, 4, -7, 4),
        (1, 5, -5, 400),
    ]
    async with database.writing() as store:
        for person_id, round_id, chat_id, days in played:
            hand = {"cards": (1, 2, 3, 4), "rules": STANDARD, "level": None, "difficulty": None}
            outcome = {"is_solved": True, "seconds": 9, "wrong_tries": 0, "hints": 0}
            who = {"person_id": person_id, "round_id": round_id, "chat_id": chat_id}
            outcome |= {"was_beaten": False, "technique": None}
            at = wednesday_noon - days * DAY
            store.history.save(PlayedHand(**who, **hand, **outcome, occasion="single", at=at))
    report = await status(DATABASE_URL=database_url)
    assert report["database"]["bytes"] > 0
    assert report["activity"] == {
        "today": {"groups": 1, "players": 2, "hands": 1},
        "week": {"groups": 2, "players": 3, "hands": 3},
        "all": {"groups": 3, "players": 4, "hands": 5},
    }


@pytest.mark.parametrize(("age", "problems"), [(290, 0), (310, 1)])
async def test_a_message_that_has_waited_long_needs_the_host(
    status, make24_here, database, database_url, monkeypatch, age, problems
):
    monkeypatch.setattr(Clock, "now", lambda _: 1_798_632_000)
    async with database.writing() as store:
        for seconds in (age, 1):
            Outbox(store).add(Room(-5), Message("Hello"), Clock().now() - seconds)
    report = await status(DATABASE_URL=database_url)
    assert report["outbox"] == {"depth": 2, "age_seconds": age}
    assert len(report["problems"]) == problems
    in_words = (await make24_here("status", DATABASE_URL=database_url)).out
    assert f"2 waiting, the oldest for {age} s" in in_words


@pytest.mark.parametrize(
    ("switch", "value", "check", "line"),
    [
        ("privacy_mode", True, "privacy_mode_off", "Privacy mode is on"),
        ("has_inline_mode", False, "inline_mode_on", "Inline mode is off"),
        ("can_join_groups", False, "can_join_groups", "/setjoingroups"),
    ],
)
async def test_status_and_run_give_one_line_for_each_thing_that_is_off(
    status, start, server, switch, value, check, line
):
    setattr(server, switch, value)
    report = await status()
    assert [name for name, passes in report["checks"].items() if not passes] == [check]
    (problem,) = report["problems"]
    assert line in problem
    bot = await (await start("run")).serving()
    assert bot.err.count(f"WARNING {problem}") == 1


async def test_a_host_with_no_fonts_is_told(status, monkeypatch):
    monkeypatch.setattr(connecting, "has_fonts", lambda: False)
    (problem,) = (await status())["problems"]
    assert "Noto" in problem


@pytest.mark.parametrize(
    ("token", "cause"),
    [(None, "make24 setup"), (f"{TOKEN}x", "rejected the token"), (TOKEN, "Cannot reach")],
    ids=["none", "wrong", "unreachable"],
)
async def test_without_telegram_it_still_reads_the_database(
    status, server, database, database_url, monkeypatch, token, cause
):
    monkeypatch.setattr(Clock, "sleep", lambda *_: FakeClock().sleep(0))
    if token == TOKEN:
        await server.stop()
    report = await status(TELEGRAM_BOT_TOKEN=token, DATABASE_URL=database_url)
    (problem,) = report["problems"]
    assert cause in problem
    assert report["bot"] is None
    assert report["checks"]["privacy_mode_off"] is None
    assert report["outbox"] == {"depth": 0, "age_seconds": 0}


@pytest.mark.parametrize(("number", "cause"), [("0015", "is older"), ("9999", "newer release")])
async def test_a_database_of_another_release_is_named_and_left_alone(
    status, number, cause, tmp_path
):
    with closing(sqlite3.connect("make24.db")) as database:
        database.execute("CREATE TABLE alembic_version AS SELECT ? AS version_num", [number])
    before = (tmp_path / "make24.db").read_bytes()
    (problem,) = (await status())["problems"]
    assert cause in problem
    assert (tmp_path / "make24.db").read_bytes() == before


async def test_a_file_that_is_no_database_needs_the_host(status, tmp_path):
    (tmp_path / "make24.db").write_text("Not a database.\n" * 100)
    (problem,) = (await status())["problems"]
    assert "Cannot use the database" in problem
