import sqlite3
from contextlib import closing
from signal import SIGTERM

import pytest

from tests.cli.talking import ask
from tests.stage import ANN, BOB, solution, until


@pytest.fixture
async def running(start, server, tmp_path):
    """A bot, and a group with one win and a live hand."""
    server.flood.is_on = False
    bot, group = await (await start("run")).serving(), server.chat()
    await ask(group, BOB, solution(await ask(group, ANN, "/24")))
    deal = await ask(group, ANN, "/24")
    with closing(sqlite3.connect(tmp_path / "make24.db")) as database:  # or a copy would resend it
        await until(lambda: not database.execute("SELECT id FROM outbox").fetchall())
    return bot, group, deal


async def assert_play_goes_on(start, running, database_url):
    bot, group, deal = running
    await bot.ended(SIGTERM)
    await (await start("run", DATABASE_URL=database_url)).serving()
    assert "🏆 Bob" in (await ask(group, BOB, solution(deal))).text
    assert "Bob · 2 wins" in (await ask(group, ANN, "/top")).text


async def test_a_backup_of_a_running_bot_can_be_restored(running, start, make24_here, tmp_path):
    (tmp_path / "make24.db").chmod(0o600)
    assert (await make24_here("backup", "copy's.db")).status == 0
    assert (tmp_path / "copy's.db").stat().st_mode & 0o777 == 0o600
    assert "exists already" in (await make24_here("backup", "make24.db")).err
    await assert_play_goes_on(start, running, "sqlite:///copy's.db")


async def test_a_copy_in_postgres_can_take_over(postgres_url, running, start, make24_here):
    assert (await make24_here("copy-db", postgres_url)).status == 0
    exports = [await make24_here("export", DATABASE_URL=url) for url in (None, postgres_url)]
    assert exports[0].out == exports[1].out != ""
    assert "not empty" in (await make24_here("copy-db", postgres_url)).err
    await assert_play_goes_on(start, running, postgres_url)


@pytest.mark.parametrize("command", [["export"], ["backup", "copy.db"]])
async def test_a_missing_database_is_named_and_not_created(make24_here, tmp_path, command):
    assert "There is no database" in (await make24_here(*command)).err
    assert list(tmp_path.glob("*.db")) == []
