import sqlite3

import pytest
from sqlalchemy import make_url, text

from bot.errors import OperatorError
from bot.storage.opening import open_database, upgrade


async def start(url, clock):
    async with open_database(url, clock) as database:
        await upgrade(database)


def with_options(url, options):
    return f"{url}{'&' if '?' in url else '?'}{options}"


async def test_an_old_sqlite_is_refused(sqlite_url, clock, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(OperatorError, match=r"needs 3\.35 or later"):
        await start(sqlite_url, clock)


@pytest.mark.parametrize(
    "option",
    ["pgbouncer=true", "channel_binding=require", "gssencmode=require", "connect_timeout=x", "a=1"],
)
async def test_an_option_that_would_have_no_effect_is_named(database_url, clock, option):
    with pytest.raises(OperatorError, match=rf"\b{option.partition('=')[0]}\b") as refusal:
        await start(with_options(database_url, option), clock)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    "options", ["pgbouncer=false&channel_binding=prefer", "connect_timeout=9", "connect_timeout=0"]
)
async def test_options_that_hold_are_accepted(postgres_url, clock, options):
    async with open_database(with_options(postgres_url, options), clock) as database:
        assert await database.is_leader()


async def set_for_the_database(postgres_server, postgres_url, setting):
    await postgres_server.execute(f"ALTER DATABASE {make_url(postgres_url).database} SET {setting}")


async def test_a_writer_reads_committed_whatever_the_servers_default(
    postgres_server, postgres_url, clock
):
    await set_for_the_database(
        postgres_server, postgres_url, "default_transaction_isolation = serializable"
    )
    async with open_database(postgres_url, clock) as database, database.writing() as store:
        assert await store.connection.scalar(text("SHOW transaction_isolation")) == "read committed"


async def test_a_migration_has_no_time_limit(postgres_server, postgres_url, clock, monkeypatch):
    def migrate_slowly(connection):
        connection.execute(text("SELECT pg_sleep(0.6)"))
        limits.append(connection.scalar(text("SHOW idle_in_transaction_session_timeout")))

    limits = []
    await set_for_the_database(postgres_server, postgres_url, "statement_timeout = '400ms'")
    monkeypatch.setattr("bot.storage.postgres._STATEMENT_TIMEOUT", 0.4)
    monkeypatch.setattr("bot.storage.opening.upgrade_on", migrate_slowly)
    await start(postgres_url, clock)
    assert limits == ["0"]
