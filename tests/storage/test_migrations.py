import asyncio

from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from bot.storage.columns import metadata
from bot.storage.opening import open_database, upgrade


def differences(connection):
    context = MigrationContext.configure(connection, opts={"compare_server_default": True})
    keys = {  # which Alembic does not compare
        name: inspect(connection).get_pk_constraint(name)["constrained_columns"]
        for name in metadata.tables
    }
    wrong_keys = [
        name
        for name, table in metadata.tables.items()
        if keys[name] != [column.name for column in table.primary_key]
    ]
    return compare_metadata(context, metadata) + wrong_keys


async def test_the_migrations_make_exactly_the_models_schema(database_url, clock):
    async with open_database(database_url, clock) as database:
        await upgrade(database)
        async with database.reading() as store:
            assert await store.connection.run_sync(differences) == []


async def test_workers_that_start_together_migrate_once(postgres_url, clock):
    async def start():
        async with open_database(postgres_url, clock) as database:
            await upgrade(database)
            async with database.reading() as store:
                return list(await store.connection.exec_driver_sql("TABLE alembic_version"))

    assert [len(versions) for versions in await asyncio.gather(start(), start(), start())] == [
        1
    ] * 3
