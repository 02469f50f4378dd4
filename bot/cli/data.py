"""`make24 export`, `backup` and `copy-db`. None of them needs a token."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from bot.clock import Clock
from bot.errors import DatabaseUnavailable, OperatorError
from bot.settings import DatabaseSettings
from bot.storage.database import Database
from bot.storage.opening import copy_everything, open_database, require_current, require_existing
from bot.storage.sqlite import Sqlite

_EXPORTED = ("cards", "expression", "points", "seconds", "kind", "mode", "ranked")


async def export() -> None:
    async with _configured_database() as database:
        await require_current(database)
        async with database.reading() as store:
            async for row in store.scores.every_result():
                at = datetime.fromtimestamp(row["at"], UTC).isoformat(timespec="milliseconds")
                fields = {"chat_id": row["chat_id"], "user_id": row["person_id"]}
                fields |= {name: row[name] for name in _EXPORTED}
                print(json.dumps(fields | {"at": at, "target": row["rules"].target}))


async def backup(file: Path) -> None:
    """Copy a database of any schema, since the time for a backup is before an upgrade."""
    async with _configured_database() as database:
        if not isinstance(database, Sqlite):
            raise OperatorError("backup copies an SQLite database. For PostgreSQL, use pg_dump.")
        database.back_up(file)
    print(f"Saved {file}")


async def copy_db(url: str) -> None:
    async with _configured_database() as source:
        await require_current(source)
        try:
            async with open_database(url, Clock()) as target:
                rows = await copy_everything(source, target)
        except OperatorError as error:
            raise OperatorError(str(error).replace("DATABASE_URL", "the target's URL")) from None
    print(f"Copied {rows:,} rows. Point DATABASE_URL at the new database.")
    print("If the bot is still running, whatever it stores from now on is not in the copy.")


@asynccontextmanager
async def _configured_database() -> AsyncIterator[Database]:
    async with open_database(DatabaseSettings.load().database_url, Clock()) as database:
        require_existing(database)
        try:
            yield database
        except DBAPIError as error:  # such as a role with too few rights
            raise DatabaseUnavailable(str(error.orig)) from None
