import sqlite3

import pytest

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
