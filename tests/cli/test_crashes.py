import asyncio
from random import Random
from signal import SIGKILL, SIGSTOP, SIGTERM

import pytest

from bot.clock import Clock
from bot.storage.opening import open_database
from tests.cli.talking import ask, deal_everywhere, latest_deal, wins
from tests.stage import ANN, BOB, solution, until

GROUPS, KILLS = 60, 3  # the long soak is `tools.simulation`

TOTALS = """
    SELECT chat_id, person_id, points, wins FROM records WHERE wins > 0
    UNION ALL SELECT chat_id, person_id, points, wins FROM period_totals
    EXCEPT SELECT chat_id, person_id, sum(points), count(*) FROM results GROUP BY 1, 2
"""


async def rows(database_url, sql):
    async with open_database(database_url, Clock()) as database, database.reading() as store:
        return [tuple(row) for row in await store.connection.exec_driver_sql(sql)]


def race(chat):
    for player in (ANN, BOB):
        chat.post(player, solution(latest_deal(chat)))


async def test_kill_9_during_a_burst_loses_nothing_and_doubles_nothing(start, server, database_url):
    async def run():
        bot = await start("run", DATABASE_URL=database_url, MAX_SENDS_PER_SECOND=10_000)
        return await bot.serving()

    server.flood.is_on, server.latency, rng = False, 0.02, Random(9)
    groups, bot = [server.chat() for _ in range(GROUPS)], await run()
    await deal_everywhere(groups, ANN, "/match 2 first")
    for kill in range(KILLS):
        for chat in groups[kill::KILLS]:
            race(chat)
        await asyncio.sleep(rng.uniform(0, 0.3))
        await bot.ended(SIGKILL)
        bot = await run()

    await until(lambda: all("Hand 2 of 2" in latest_deal(chat).text for chat in groups))
    await bot.ended(SIGTERM)
    assert all(wins(chat) and all("🏆 Ann" in text for text in wins(chat)) for chat in groups)
    scored = await rows(database_url, "SELECT chat_id, person_id FROM results")
    assert sorted(scored) == sorted((chat.id, ANN.id) for chat in groups)
    assert await rows(database_url, "SELECT sum(attempts) FROM records") == [(GROUPS,)]
    assert await rows(database_url, TOTALS) == []


@pytest.fixture
async def workers(start, server, postgres_url, take_port):
    ports = server.updates.proxy_ports = [take_port() for _ in range(3)]
    settings = {"WEBHOOK_URL": "https://bot.example/hook", "WEBHOOK_SECRET": "secret"}
    hosts_url = postgres_url.replace("postgresql:", "postgres:")
    hosts_url += f"{'&' if '?' in hosts_url else '?'}sslmode=prefer"
    workers = [await start("run", DATABASE_URL=hosts_url, PORT=port, **settings) for port in ports]
    for worker in workers:
        await worker.serving()
    return workers


async def test_workers_share_one_database(workers, server, postgres_url):
    server.flood.is_on, server.updates.keeps_order = False, False
    groups = [server.chat() for _ in range(20)]

    await deal_everywhere(groups, ANN, "/match 3 first")
    for chat in groups:
        race(chat)
    await until(lambda: all("Hand 2 of 3" in latest_deal(chat).text for chat in groups))
    while await rows(postgres_url, "SELECT id FROM outbox"):  # a second deal would wait there
        pass
    assert {len(chat.posted) for chat in groups} == {3}

    (sender,) = (worker for worker in workers if "now sends" in worker.err)
    await sender.ended(SIGKILL)
    for chat in groups:
        race(chat)
    await until(lambda: all("Hand 3 of 3" in latest_deal(chat).text for chat in groups))
    assert {len(wins(chat)) for chat in groups} == {2}
    assert await rows(postgres_url, "SELECT count(*) FROM results") == [(2 * len(groups),)]
    assert await rows(postgres_url, TOTALS) == []
    assert not any("ERROR" in worker.err for worker in workers)


async def test_another_worker_takes_over_from_a_frozen_sender(workers, server):
    await until(lambda: any("now sends" in worker.err for worker in workers))
    frozen = next(at for at, worker in enumerate(workers) if "now sends" in worker.err)
    workers[frozen].child.send_signal(SIGSTOP)
    del server.updates.proxy_ports[frozen]
    assert (await ask(server.chat(), ANN, "/24")).is_deal
