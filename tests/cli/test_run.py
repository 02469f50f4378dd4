import json
import sqlite3
from contextlib import closing
from datetime import datetime
from signal import SIGINT, SIGTERM

import pytest

from bot.clock import Clock
from bot.errors import OperatorError
from bot.storage.opening import is_current, open_database, upgrade_apart
from tests.bot_api.objects import TOKEN
from tests.cli.talking import ask
from tests.stage import ANN, BOB, FakeClock, solution


async def test_a_whole_hand_with_the_same_boards_after_a_restart(start, make24, server, tmp_path):
    server.flood.is_on = False  # a restarted bot does not know what it has just sent
    env_file = f'\ufeffTELEGRAM_BOT_TOKEN = "{TOKEN}" \r\nPORT=\r\n'
    (tmp_path / ".env").write_text(env_file, encoding="utf-8")
    group, bot = server.chat(), await (await start("run", TELEGRAM_BOT_TOKEN=None)).serving()
    deal = await ask(group, ANN, "/24")
    assert "🏆 Bob" in (await ask(group, BOB, solution(deal))).text
    questions = ("/solve 3 3 8 8", "/top", "/stats")
    before = [(await ask(group, BOB, question)).text for question in questions]

    (line,) = map(json.loads, (await make24("export", TELEGRAM_BOT_TOKEN=None)).out.splitlines())
    assert line["chat_id"] == group.id
    assert line["user_id"] == BOB.id
    assert line["cards"] == [*deal.cards]
    assert line["expression"] == solution(deal)
    assert line["target"] == 24
    assert f"Points: {line['points']}" in before[-1]
    assert datetime.fromisoformat(line["at"]).timestamp() == pytest.approx(deal.at, abs=60)

    second = await make24("run")
    assert second.status == 1
    assert "already running" in second.err
    assert (await bot.ended(SIGTERM)).status == 0
    assert not any(text in bot.err for text in (solution(deal), "Bob"))

    bot = await (await start("run", afresh=True)).serving()
    assert [(await ask(group, BOB, question)).text for question in questions] == before
    assert (await bot.ended(SIGINT)).status == 0


async def test_a_token_revoked_while_running_ends_it_with_a_clear_line(start, server):
    bot = await (await start("run")).serving()
    server.token = "another"
    server.updates.interrupt_poll()
    assert (await bot.ended()).status == 1
    assert "Telegram rejected the token" in bot.err.splitlines()[-1]


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"TELEGRAM_BOT_TOKEN": None}, "TELEGRAM_BOT_TOKEN: it is not set"),
        ({"TELEGRAM_BOT_TOKEN": f"@{TOKEN}"}, "TELEGRAM_BOT_TOKEN: a token from @BotFather"),
        ({"TELEGRAM_BOT_TOKEN": f"{TOKEN}x"}, "Telegram rejected the token"),
        ({"MAX_SENDS_PER_SECOND": TOKEN}, "MAX_SENDS_PER_SECOND"),
        ({"WEBHOOK_URL": "https://bot.example"}, "WEBHOOK_SECRET"),
        ({"DATABASE_URL": "mysql://127.0.0.1/x"}, "Check DATABASE_URL"),
        ({"DATABASE_URL": "sqlite:///.env/x.db"}, "Cannot use the database"),
        ({"DATABASE_URL": "sqlite:///.env"}, "Cannot use the database"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_setting_gets_one_line(make24_here, tmp_path, settings, advice):
    (tmp_path / ".env").write_text("# Not a database, and not a folder.\n" * 10)
    bot = await make24_here("run", **settings)
    (line,) = bot.err.splitlines()
    assert bot.status == 1
    assert advice in line


async def test_an_unreachable_server_gets_one_line(make24_here, server, monkeypatch):
    monkeypatch.setattr(Clock, "sleep", FakeClock.sleep)
    await server.stop()
    (line,) = (await make24_here("run")).err.splitlines()
    assert "Check the network and TELEGRAM_API_URL" in line


async def test_a_port_in_use_gets_one_line(make24, server):
    (line,) = (await make24("run", PORT=server.port)).err.splitlines()
    assert "Check HOST and PORT" in line


async def test_a_database_from_a_newer_release_gets_one_line(make24_here):
    with closing(sqlite3.connect("make24.db")) as database:
        database.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    (line,) = (await make24_here("run")).err.splitlines()
    assert "newer release" in line


async def test_another_process_upgrades_the_database_and_says_why_it_cannot(sqlite_url, clock):
    async with open_database(sqlite_url, clock) as database:
        with database.serving(), pytest.raises(OperatorError, match="already running"):
            await upgrade_apart(sqlite_url)
        assert not await is_current(database)
        await upgrade_apart(sqlite_url)
        assert await is_current(database)
