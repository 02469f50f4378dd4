"""Two workers' engines on one PostgreSQL database."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

import pytest

from bot.app import App
from bot.chat.outgoing.messages import Message
from bot.chat.outgoing.outbox import Bookmark, Outbox
from bot.features.race import joining, play
from bot.game.chat import Room
from bot.game.hand import STANDARD
from bot.game.people import Person
from bot.play.context import NotReady
from bot.play.refusals import Refused
from bot.storage.opening import open_database, upgrade


@pytest.fixture
async def workers(postgres_url, clock):
    async with AsyncExitStack() as stack:
        opened = [await stack.enter_async_context(open_database(postgres_url, clock)) for _ in "ab"]
        await upgrade(opened[0])
        yield [App(database, clock, Random(seed)) for seed, database in enumerate(opened)]


async def test_a_held_chat_holds_up_no_other_and_its_message_is_not_missed(workers):
    slow, quick = (it.services.database for it in workers)
    bookmark = Bookmark(quick.seconds_ids_may_lag)

    async def read_on():
        async with quick.reading() as store:
            return [it.chat_id for it in await bookmark.read_on(Outbox(store), 0)]

    async with slow.writing({-1}) as first:
        Outbox(first).add(Room(-1), Message("first"), 0)
        await first.flush()
        async with quick.writing({-2}) as second:
            Outbox(second).add(Room(-2), Message("second"), 0)
        assert await read_on() == [-2]
    assert await read_on() == [-1]
    assert await read_on() == []


async def test_no_write_is_lost_to_rows_that_events_did_not_name(workers):
    async def lengthen_names(store, ids):
        for id_ in ids:
            name = (await store.people.names([id_]))[id_]
            await store.people.change(id_, name=name + "x")

    async def add(store):
        for id_ in (1, 2):
            await store.people.add(Person(id_, "", -1))

    async def work(worker, ids):
        for chat in range(-20, 0):
            await worker.engine.submit(lambda it: lengthen_names(it, ids), chat=chat * ids[0] * 100)

    await workers[0].engine.submit(add)
    await asyncio.gather(work(workers[0], (1, 2)), work(workers[1], (2, 1)))
    assert await workers[0].engine.submit(lambda it: it.people.names([1, 2])) == {
        1: "x" * 40,
        2: "x" * 40,
    }


async def test_two_workers_cannot_overfill_a_race(workers, monkeypatch):
    monkeypatch.setattr(joining, "MOST_PLAYERS", 5)
    host = workers[0]

    def create(store):
        return play.create(host.services.context(store), None, 99, 1, STANDARD)

    try:
        called = await host.engine.submit(create)
    except NotReady as wanted:
        await host.services.dealer.prepare(wanted)
        called = await host.engine.submit(create)

    async def join(worker, id_):
        def event(store):
            context, person = worker.services.context(store), Person(id_, "", 0)
            return joining.join(context, called.race.code, person, None, in_chat=False)

        return await worker.engine.submit(event, person=id_)

    joins = (join(workers[id_ % 2], id_) for id_ in range(1, 9))
    outcomes = await asyncio.gather(*joins, return_exceptions=True)
    assert sum(isinstance(it, Refused) for it in outcomes) == 3
