"""What must cost the same at any size, counted in steps of SQLite's virtual machine."""

from contextlib import asynccontextmanager
from itertools import count
from random import Random

import pytest

from bot.app import App
from bot.chat.outgoing.messages import Message
from bot.chat.outgoing.outbox import Outbox
from bot.game.chat import Room
from bot.game.hand import Hand
from bot.game.round import Round
from bot.game.table import Table
from bot.play.people import forget
from bot.storage.events import Timer
from bot.storage.sqlite_driver import EagerConnection

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@asynccontextmanager
async def counting_steps(store):
    steps = []
    driver = (await store.connection.get_raw_connection()).driver_connection
    await driver.set_progress_handler(lambda: steps.append(1), 1)
    yield steps
    await store.flush()
    await driver.set_progress_handler(None, 1)


async def anonymous_solve(store):
    assert not await store.games.is_any_in_play([(3, 3, 8, 8)], 0)


async def forget_a_player(store):
    await forget(App(None, store.clock, Random()).services.context(store), 1)


async def look_for_messages(store):
    outbox = Outbox(store)
    assert await outbox.after(10**6) == []
    assert await outbox.missing({1, 2}) == set()


async def withdraw(store):
    Outbox(store).withdraw(-1, 2**40)


@pytest.mark.parametrize("work", [anonymous_solve, forget_a_player, look_for_messages, withdraw])
async def test_steps_do_not_grow_with_the_number_of_chats(database, work):
    ids, round_, costs = count(2), Round(1, Hand.of((1, 2, 3, 4)), 120, 0), []
    for more in (10, 10, 300):  # the first warms up
        async with database.writing() as store:
            added = [next(ids) for _ in range(more)]
            store.expect("chat", (-id_ for id_ in added))
            for id_ in added:
                await store.games.save(Table(Room(-id_), starter=id_, round=round_))
                store.timers.set(Timer.in_room(Room(-id_), "game", 120))
                Outbox(store).add(Room(-id_), Message("Hello"), 0)
        async with database.writing() as store, counting_steps(store) as steps:
            await work(store)
        costs.append(len(steps))
    assert 0 < costs[2] == costs[1]


@pytest.fixture(autouse=True)
def no_time_limit(monkeypatch):
    """A connection has one progress handler, which here must count steps."""
    monkeypatch.setattr(EagerConnection, "_briefly", lambda _, read: read())
