import asyncio

import pytest

COUNTING = "SELECT * FROM (WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 300000)"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("rest", ["SELECT max(i) FROM n)", "SELECT i FROM n WHERE i % 299999 = 1)"])
async def test_a_long_read_lets_the_loop_run_and_keeps_the_transaction(database, rest):
    async with database.writing() as store:
        run = store.connection.exec_driver_sql
        await run("INSERT INTO seen_events VALUES ('kept', 0)")
        other = asyncio.create_task(asyncio.sleep(0))
        assert (await run(f"{COUNTING} {rest}")).all()[-1] == (300000,)
        assert other.done()
        assert (await run("SELECT key FROM seen_events")).all() == [("kept",)]
