"""What a database holds, read from the database itself."""

from sqlalchemy import inspect


async def columns_by_table(database):
    def read(connection):
        schema = inspect(connection)
        names = schema.get_table_names()
        return {name: {each["name"] for each in schema.get_columns(name)} for name in names}

    async with database.reading() as store:
        return await store.connection.run_sync(read)


async def tables_with(stage, suffix):
    schema = await columns_by_table(stage.service.database)
    return {table for table, names in schema.items() if any(n.endswith(suffix) for n in names)}


async def tables_that_mention(stage, *marks):
    names = await columns_by_table(stage.service.database)
    dumps = {name: str(await stage.rows(f"SELECT * FROM {name}")) for name in names}
    return {name for name, dump in dumps.items() if any(str(mark) in dump for mark in marks)}
