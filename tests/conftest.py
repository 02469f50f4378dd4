"""The fixtures that most tests start from: `play`, `stage` and what they stand on.

Each test has a database of its own: once on SQLite and, given a server, again on PostgreSQL.
"""

import asyncio
import logging
import os
import shutil
import uuid
from collections import Counter
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing
from pathlib import Path

import asyncpg
import pytest
from hypothesis import settings
from sqlalchemy import NullPool, create_engine, make_url

from bot.engine.engine import Engine
from bot.settings import Settings
from bot.storage.locks import MoreLocksNeeded
from bot.storage.opening import open_database, upgrade, upgrade_on
from tests.bot_api.server import Server
from tests.playing import Play
from tests.ports import held_port
from tests.stage import FakeClock, StackedDeck, Stage

pytest_plugins = ["tests.economies", "tests.processes", "tests.web.fixtures"]

POSTGRES_URL = os.environ.get("MAKE24_TEST_POSTGRES_URL")

# These files are about reading, wording and Telegram. Other tests run all of their statements on
# PostgreSQL, so a test of a new query belongs elsewhere.
_ON_SQLITE_ALONE = {
    "tests/chat/outgoing/test_odd_answers.py",
    "tests/chat/outgoing/test_photos.py",
    "tests/chat/test_languages.py",
    "tests/chat/test_manners.py",
    "tests/chat/test_menus.py",
    "tests/chat/test_topics.py",
    "tests/chat/test_words.py",
    "tests/features/account/test_help.py",
    "tests/features/modes/test_claims.py",
    "tests/features/modes/test_habits.py",
    "tests/features/modes/test_keypad.py",
    "tests/features/modes/test_long_text.py",
    "tests/features/modes/test_other_rules.py",
    "tests/features/modes/test_single_chat.py",
    "tests/features/schedule/test_time_zone.py",
    "tests/features/solving/test_asking.py",
    "tests/features/solving/test_named_cards.py",
    "tests/transcripts/test_an_evening.py",
}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    items[:] = filter(_is_wanted, items)


def _is_wanted(item):
    """A test that uses `postgres_server` runs whenever there is one, whatever its file."""
    if "postgres_server" in getattr(item, "fixturenames", ()):
        return bool(POSTGRES_URL)
    if _runs_on_postgres(item):
        return bool(POSTGRES_URL) and item.nodeid.partition("::")[0] not in _ON_SQLITE_ALONE
    return True


def _runs_on_postgres(item):
    return hasattr(item, "callspec") and item.callspec.params.get("database_url") == "postgres"


def pytest_terminal_summary(terminalreporter):
    if not POSTGRES_URL:
        terminalreporter.write_line(
            "To test on PostgreSQL too, set MAKE24_TEST_POSTGRES_URL"
            " to a server that can create databases."
        )
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.items():
        terminalreporter.write_line(f"{count} {reason}")


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path):
    """A developer's own token and database must never reach a test."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/test.db"


@pytest.fixture
async def postgres_server():
    connection = await asyncpg.connect(POSTGRES_URL)
    yield connection
    await connection.close()


@asynccontextmanager
async def _new_postgres_database(server, template="template1"):
    name = f"make24_{uuid.uuid4().hex}"
    await server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield make_url(POSTGRES_URL).set(database=name).render_as_string(hide_password=False)
    finally:
        await server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def migrated_template():
    """Copying an empty database is quicker than running the migrations for every test."""

    async def create():
        server = await asyncpg.connect(POSTGRES_URL)
        held.push_async_callback(server.close)
        url = await held.enter_async_context(_new_postgres_database(server))
        async with open_database(url, FakeClock()) as database:
            await upgrade(database)
        return make_url(url).database

    held = AsyncExitStack()
    with closing(asyncio.new_event_loop()) as loop:  # each test's own loop ends with the test
        yield loop.run_until_complete(create())
        loop.run_until_complete(held.aclose())


@pytest.fixture
def postgres_template(request):
    """A test that plays starts with the schema. Any other starts with no tables."""
    if _runs_on_postgres(request.node) and "migrated_url" in request.fixturenames:
        return request.getfixturevalue("migrated_template")
    return "template1"


@pytest.fixture
async def postgres_url(postgres_server, postgres_template):
    async with _new_postgres_database(postgres_server, postgres_template) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """Copying an empty database is quicker than running the migrations for every test."""
    path = tmp_path_factory.mktemp("migrated") / "empty.db"
    with create_engine(f"sqlite:///{path}", poolclass=NullPool).begin() as connection:
        upgrade_on(connection)
    return path


@pytest.fixture
def migrated_url(database_url, migrated_file):
    if database_url.startswith("sqlite") and not Path("test.db").exists():
        shutil.copy(migrated_file, "test.db")
    return database_url


@pytest.fixture
async def database(migrated_url, clock):
    async with open_database(migrated_url, clock) as database:
        await upgrade(database)
        yield database


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def take_port():
    with ExitStack() as held:
        yield lambda: held.enter_context(held_port())


@pytest.fixture
def port(take_port):
    return take_port()


@pytest.fixture
async def server(clock):
    async with Server(clock) as server:
        yield server
    assert server.violations == []


@pytest.fixture
def expected_errors():
    """A test adds to this the start of each error that it means to have logged."""
    return []


@pytest.fixture
async def play(migrated_url, clock, one_core):
    async with open_database(migrated_url, clock) as database:
        await upgrade(database)
        yield Play(database, clock)


@pytest.fixture
def table(play):
    return play.table()


@pytest.fixture
async def stage(
    server,
    migrated_url,
    stage_settings,
    caplog,
    expected_errors,
    one_core,
    menus_if_wanted,
    no_pruning_at_start,
):
    caplog.set_level(logging.INFO, "bot")
    stage = Stage(server, migrated_url)
    await stage.start(**stage_settings)
    if menus_if_wanted:
        await stage.menus()
    yield stage
    await stage.stop()
    errors = (record for record in caplog.get_records("call") if record.levelno >= logging.ERROR)
    assert [error for error in errors if not error.message.startswith(tuple(expected_errors))] == []
    assert server.flood.refusals == 0


@pytest.fixture
def group(stage):
    return stage.group()


@pytest.fixture(autouse=True)
def same_hands_for_a_second_try(monkeypatch):
    """On PostgreSQL an event may be run again with more locks, and must find its stacked hands."""
    commit = Engine._commit_holding

    async def commit_or_restack(*given):
        tops = {deck: list(deck.top) for deck in StackedDeck.in_use if deck.top}
        try:
            return await commit(*given)
        except MoreLocksNeeded:
            for deck, top in tops.items():
                deck.top.clear()
                deck.top.extend(top)
            raise

    monkeypatch.setattr(Engine, "_commit_holding", commit_or_restack)
