"""Several workers on one PostgreSQL database."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.bot_api.objects import User
from tests.bot_api.server import Server
from tests.stage import ANN, Stage, mistake, solution, until

HOOK = {"webhook_url": "https://bot.example/hook", "webhook_secret": "secret"}


@pytest.fixture
async def start_workers(server, postgres_url, take_port):
    async def start_workers(count, **settings):
        workers = [Stage(server, postgres_url) for _ in range(count)]
        ports = [take_port() for _ in workers]
        for worker in workers:
            stack.push_async_callback(worker.stop)
        starts = (w.start(port=p, **HOOK, **settings) for w, p in zip(workers, ports, strict=True))
        await asyncio.gather(*starts)
        server.updates.proxy_ports += ports
        return workers

    async with AsyncExitStack() as stack:
        yield start_workers


async def test_four_that_start_together_all_get_past_the_limit_on_setwebhook(start_workers, server):
    workers = await start_workers(4)
    assert server.calls["setWebhook"] > 4 + 3
    assert not any(task.done() for worker in workers for task in worker.service.tasks)


async def test_matches_that_end_together_among_the_same_players_get_no_503(start_workers, server):
    server.flood.is_on = False
    worker, _ = await start_workers(2, max_sends_per_second=10_000)
    players, chats = [User(n + 1, "Player") for n in range(6)], [server.chat() for _ in range(60)]
    for chat in chats:
        chat.post(ANN, "/match 1 first")
    await until(lambda: all(chat.posted for chat in chats))
    for number, chat in enumerate(chats):
        chat.post(players[(number + 1) % 6], mistake(chat.posted[0]))
        chat.post(players[-number % 6], solution(chat.posted[0]))
    await until(lambda: all(any("🏆" in post.text for post in chat.posted) for chat in chats))
    server.clock.time += 10  # a podium waits for late answers
    await until(lambda: all("Match over" in chat.posted[-1].text for chat in chats))
    assert server.updates.refusals == {}
    assert await worker.rows("SELECT count(rating) FROM ratings") == [(len(players),)]


@pytest.fixture
async def soon_out_of_reach(clock):
    async with Server(clock) as server:
        yield server


async def test_a_leader_that_cannot_reach_telegram_lets_another_send(
    start_workers, server, soon_out_of_reach, caplog
):
    (leader,) = await start_workers(1, telegram_api_url=soon_out_of_reach.url)
    await leader.settle()
    await soon_out_of_reach.stop()
    (other,) = await start_workers(1)
    chat = server.chat()
    chat.post(ANN, "/24")
    await leader.settle()
    await leader.wait(9)
    assert chat.posted == []
    assert "lets another send" not in caplog.text

    await leader.wait(1)
    await until(lambda: chat.posted)  # elections go by real time, while the clock stands still
    await other.settle()
    assert [message.is_deal for message in chat.posted] == [True]
    assert caplog.text.count("lets another send") == 1
