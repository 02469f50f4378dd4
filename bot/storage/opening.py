"""Opening the database at a URL, bringing it to this release's schema, and copying it."""

import asyncio
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from anyio import run_process
from sqlalchemy import Connection, MetaData, Table, func, insert, inspect, make_url, select, text
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.clock import Clock
from bot.errors import DatabaseUnavailable, OperatorError
from bot.storage.database import Database
from bot.storage.sqlite import Sqlite

if TYPE_CHECKING:
    from alembic.config import Config

_BAD_URL = "A database URL is sqlite:///path/to/file or postgresql://user:password@host/name."
_ROWS_AT_ONCE = 2000


@asynccontextmanager
async def open_database(address: str, clock: Clock) -> AsyncIterator[Database]:
    database = _database_at(address, clock)
    try:
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def open_for_serving(address: str, clock: Clock) -> AsyncIterator[Database]:
    async with open_database(address, clock) as database:
        with database.serving():
            await upgrade(database)
            yield database


@contextmanager
def blaming_the_database() -> Iterator[None]:
    """A statement that fails here is the host's to mend, as with a role that has too few rights."""
    try:
        yield
    except DBAPIError as error:
        raise DatabaseUnavailable(str(error.orig)) from None


async def upgrade(database: Database) -> None:
    """Create or upgrade the schema, all or nothing."""
    with blaming_the_database():
        async with database.migrating() as store:
            await store.connection.run_sync(upgrade_on)


async def upgrade_apart(address: str) -> None:
    """Upgrade in a process that then ends, since Alembic would hold 15 MB of this one for good."""
    async with open_database(address, Clock()) as database:
        if await is_current(database):
            return
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__]
    ended = await run_process(command, input=address.encode(), check=False)
    if ended.stdout:
        raise OperatorError(ended.stdout.decode())


async def _upgrade_or_say_why_not(address: str) -> None:
    try:
        async with open_for_serving(address, Clock()):
            return
    except OperatorError as error:
        print(error)


def upgrade_on(connection: Connection) -> None:
    if format_of(connection) != latest_format():
        from alembic import command  # only here, since most starts have nothing to upgrade

        config = _alembic_config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def format_of(connection: Connection) -> str | None:
    """Return the number of the last migration that was run, or `None` for an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found and found not in _formats():
        raise OperatorError(
            "The database was written by a newer release. Upgrade make24, or restore a backup."
        )
    return found


def latest_format() -> str:
    return max(_formats())


def is_missing(database: Database) -> bool:
    """A command that only reads must ask this first, since connecting would create the file."""
    return isinstance(database, Sqlite) and not database.path.exists()


def require_existing(database: Database) -> None:
    if is_missing(database):
        raise OperatorError(f"There is no database at {database.name}. Check DATABASE_URL.")


async def is_current(database: Database) -> bool:
    async with database.reading() as store:
        return await store.connection.run_sync(format_of) == latest_format()


async def require_current(database: Database) -> None:
    """Refuse an older database, for commands that only read and so must not migrate."""
    if not await is_current(database):
        raise OperatorError("The database is empty or older. Start `make24 run` on it first.")


def _database_at(address: str, clock: Clock) -> Database:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise OperatorError(f"Check DATABASE_URL. {_BAD_URL}") from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        if url.query:
            raise OperatorError(
                f"Check DATABASE_URL. SQLite takes no options: remove {', '.join(url.query)}."
            )
        return Sqlite(Path(url.database), clock)
    if backend not in ("postgres", "postgresql"):
        raise OperatorError(f"Check DATABASE_URL. {_BAD_URL}")
    if not find_spec("asyncpg"):
        raise OperatorError("PostgreSQL needs an extra. In the clone: pip install '.[postgres]'")
    from bot.storage.postgres import Postgres

    return Postgres(url, clock)


def _formats() -> list[str]:
    """A migration's file is named by its number."""
    return [file.name.partition("_")[0] for file in _migrations().glob("versions/[0-9]*.py")]


def _migrations() -> Path:
    package = Path(__file__).parents[1]
    in_wheel = package / "migrations"
    return in_wheel if in_wheel.is_dir() else package.parent / "migrations"


def _alembic_config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(_migrations()).replace("%", "%%"))
    return config


async def copy_everything(source: Database, target: Database) -> int:
    """Copy all or nothing into an empty PostgreSQL database, and return the number of rows."""
    with blaming_the_database():
        async with source.reading() as old, target.writing() as new:
            if not isinstance(source, Sqlite) or isinstance(target, Sqlite):
                raise OperatorError("copy-db copies an SQLite database to a postgresql:// URL.")
            await old.connection.exec_driver_sql("BEGIN")  # one snapshot of every table
            await new.connection.run_sync(upgrade_on)
            schema = MetaData()  # read from the database, so that no feature's table is missed
            await new.connection.run_sync(schema.reflect)
            tables = [table for table in schema.sorted_tables if table.name != "alembic_version"]
            return sum([await _copy(table, old.connection, new.connection) for table in tables])


async def _copy(table: Table, source: AsyncConnection, target: AsyncConnection) -> int:
    if await target.scalar(select(select(table).exists())):
        raise OperatorError("The target database is not empty. Create a new one.")
    copied = 0
    async for rows in (await source.stream(select(table))).partitions(_ROWS_AT_ONCE):
        await target.execute(insert(table), [row._asdict() for row in rows])
        copied += len(rows)
    if (serial := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        await target.execute(select(func.setval(sequence, func.max(serial))))
    return copied


if __name__ == "__main__":
    asyncio.run(_upgrade_or_say_why_not(sys.stdin.read()))
