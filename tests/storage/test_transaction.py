"""However statements are put off, merged, read ahead or undone, every read sees every write."""

import gc
import weakref
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
import sqlalchemy as sa

from bot.chat.outgoing.messages import Message
from bot.chat.outgoing.outbox import Outbox
from bot.game.chat import Chat, Room
from bot.game.hand import Peek
from bot.game.history import Record
from bot.game.run import Run
from bot.game.table import Table
from bot.storage.columns import key
from bot.storage.events import Timer
from bot.storage.games import runs
from bot.storage.scores import records

CHATS, PEOPLE = (-1, -2, -3), (1, 2, 3)


class Undone(Exception):
    pass


async def write_something(store, model, rng):
    """The model is a plain dictionary of what must be read back."""
    chat, person, number = rng.choice(CHATS), rng.choice(PEOPLE), rng.randrange(1, 1000)
    match rng.randrange(9):
        case 0:
            model["chat", chat] = await store.chats.change(chat, time_limit=number)
        case 1:
            model["table", chat] = Table(Room(chat), time_limit=number)
            await store.games.save(model["table", chat])
        case 2:
            model["timer", chat] = rng.choice([None, number])
            store.timers.set(Timer.in_room(Room(chat), "test", model["timer", chat]))
        case 3:
            model["record", chat, person] = Record(points=number, streak=1)
            store.scores.save_record(chat, person, model["record", chat, person])
        case 4:
            store.scores.end_streaks(chat)
            for name in {("record", chat, each) for each in PEOPLE} & model.keys():
                model[name] = replace(model[name], streak=0)
        case 5:
            await store.execute(sa.delete(records).filter_by(person_id=person))
            for each in CHATS:
                model.pop(("record", each, person), None)
        case 6:
            store.peeks.add(person, Peek((1, 2, 3), 24), number)
            model["peek", person] = number
        case 7:
            Outbox(store).add(Room(chat), Message(str(number)), 0, tag=person)
            model["outbox", chat] = (*model.get(("outbox", chat), ()), (str(number), person))
        case 8:
            Outbox(store).withdraw(chat, person)
            model["outbox", chat] = tuple(
                it for it in model.get(("outbox", chat), ()) if it[1] != person
            )


async def read_something(store, model, rng):
    chat, person = rng.choice(CHATS), rng.choice(PEOPLE)
    match rng.randrange(7):
        case 0:
            assert await store.chats.get(chat) == model.get(("chat", chat), Chat(chat))
        case 1:
            expected = model.get(("table", chat), Table(Room(chat)))
            assert await store.games.get(Room(chat)) == expected
        case 2:
            due = {
                it.chat_id: it.due_at for it in await store.timers.due(1000, waits_for_chat=True)
            }
            assert due.get(chat) == model.get(("timer", chat))
        case 3:
            expected = model.get(("record", chat, person), Record())
            assert await store.scores.record(chat, person) == expected
        case 4:
            expected = model.get(("record", chat, person))
            assert (await store.scores.records_of(person)).get(chat) == expected
        case 5:
            assert bool(await store.peeks.since(person, 500)) == (
                model.get(("peek", person), 0) >= 500
            )
        case 6:
            queued = await Outbox(store).after(0)
            own = tuple((it.message.html, it.tag) for it in queued if it.chat_id == chat)
            assert own == model.get(("outbox", chat), ())


async def do_some_things(store, model, rng):
    for _ in range(rng.randrange(8)):
        await rng.choice([write_something, read_something])(store, model, rng)


async def test_reads_see_every_earlier_write_and_none_that_was_undone(database):
    rng, model = Random(24), {}
    for _ in range(40):
        async with database.writing() as store:
            for name, ids in (("chat", CHATS), ("person", PEOPLE)):  # a guess, often a wrong one
                store.expect(name, rng.sample(ids, rng.randrange(4)))
            for _ in range(6):
                await do_some_things(store, model, rng)
                with suppress(Undone):
                    async with store.undoing():
                        await do_some_things(store, tentative := dict(model), rng)
                        if rng.random() < 0.5:
                            raise Undone
                        model = tentative


async def test_what_is_undone_has_no_effect_after_the_commit(database):
    effects = []
    async with database.writing() as store:
        for name in ("undone", "kept"):
            with suppress(Undone):
                async with store.undoing():
                    store.after_commit(lambda name=name: effects.append(f"{name} committed"))
                    store.after_rollback(lambda name=name: effects.append(f"{name} rolled back"))
                    if name == "undone":
                        raise Undone
    with suppress(Undone):
        async with database.writing() as store:
            store.after_rollback(lambda: effects.append("all rolled back"))
            raise Undone
    assert effects == ["undone rolled back", "kept committed", "all rolled back"]


async def test_a_write_is_visible_at_once_whatever_its_columns_are_called(database):
    members = sa.Table(
        "pupils_of_sets", sa.MetaData(), key("set_id", sa.Integer), key("pupil", sa.Integer)
    )
    async with database.writing() as store:
        await store.connection.run_sync(members.create)
        store.put(members, {"set_id": 1, "pupil": 2})
        through_a_subquery = sa.select(sa.exists().where(members.c.pupil == 2))
        assert await store.scalar(through_a_subquery)


async def test_what_was_read_gives_way_to_any_write(database):
    run = Run("race", "code", 1)
    async with database.writing() as store:
        store.runs.save(run)
        assert await store.runs.get("race", "code", 1) == run
        store.runs.save(replace(run, points=5))
        assert (await store.runs.get("race", "code", 1)).points == 5
        await store.upkeep.delete(runs, runs.c.key == "code")
        assert await store.runs.get("race", "code", 1) is None


@pytest.mark.parametrize("count", [2, 50])
async def test_a_batch_makes_as_many_statements_at_any_size(database, count):
    statements = []
    async with database.writing() as store:
        note = lambda *given: statements.append(given[2])  # noqa: E731
        sa.event.listen(store.connection.sync_connection, "before_cursor_execute", note)
        store.expect("chat", range(-count, 0))
        for chat_id in range(-count, 0):
            async with store.undoing():
                await store.chats.change(chat_id, time_limit=30)
                Outbox(store).withdraw(chat_id, 1)
                Outbox(store).add(Room(chat_id), Message("Hello"), 0)
    assert [it.split()[0] for it in statements] == ["SELECT", "INSERT", "DELETE", "INSERT"]


async def test_a_transaction_is_freed_without_the_garbage_collector(database):
    """Each pass of the collector over such leftovers stops all play for a tenth of a second."""
    gc.disable()
    try:
        async with database.writing() as store:
            await store.chats.change(-1, title="Club")
        freed = weakref.ref(store)
        del store
        assert freed() is None
    finally:
        gc.enable()
