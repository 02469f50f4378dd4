"""Moving from SQLite to PostgreSQL."""

from sqlalchemy import MetaData, Table, func, insert, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import DatabaseUnavailable, OperatorError
from bot.storage.database import Database
from bot.storage.opening import upgrade_on

_ROWS_AT_ONCE = 2000


async def copy_everything(source: Database, target: Database) -> int:
    """Copy all or nothing into an empty PostgreSQL database, and return the number of rows."""
    try:
        async with source.reading() as old, target.writing() as new:
            if [each.connection.dialect.name for each in (old, new)] != ["sqlite", "postgresql"]:
                raise OperatorError("copy-db copies an SQLite database to a postgresql:// URL.")
            await old.connection.exec_driver_sql("BEGIN")  # one snapshot of every table
            await new.connection.run_sync(upgrade_on)
            schema = MetaData()  # read from the database, so that no feature's table is missed
            await new.connection.run_sync(schema.reflect)
            tables = [table for table in schema.sorted_tables if table.name != "alembic_version"]
            return sum([await _copy(table, old.connection, new.connection) for table in tables])
    except DBAPIError as error:
        raise DatabaseUnavailable(str(error.orig)) from None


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
