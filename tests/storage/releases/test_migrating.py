"""The other tests here migrate on SQLite and then copy. This one migrates rows on PostgreSQL."""

import pytest
from alembic import command
from sqlalchemy import MetaData, insert, select

from bot.storage.opening import _alembic_config, open_database, upgrade

LAST_MIGRATION_OF_1_2_0 = "0015"


def create_old_tables(connection, rows_by_table):
    config = _alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, LAST_MIGRATION_OF_1_2_0)
    schema = MetaData()
    schema.reflect(connection)
    for name, rows in rows_by_table.items():
        connection.execute(insert(schema.tables[name]), rows)


def contents(connection):
    schema = MetaData()
    schema.reflect(connection)
    return {
        name: {frozenset(row._mapping.items()) for row in connection.execute(select(table))}
        for name, table in schema.tables.items()
    }


async def upgraded_contents(database):
    await upgrade(database)
    async with database.reading() as store:
        return await store.connection.run_sync(contents)


@pytest.mark.parametrize("release", ["1.2.0"])
async def test_both_databases_end_with_the_same_rows(written, sqlite_url, postgres_url, clock):
    async with open_database(postgres_url, clock) as postgres:
        async with postgres.migrating() as store:
            await store.connection.run_sync(create_old_tables, written)
        on_postgres = await upgraded_contents(postgres)
    async with open_database(sqlite_url, clock) as sqlite:
        assert on_postgres == await upgraded_contents(sqlite)
