from dataclasses import replace
from random import Random

import sqlalchemy as sa

from bot.game.chat import Chat
from bot.game.people import Player
from bot.game.run import Run
from bot.game.table import Table
from bot.storage.opening import open_database, upgrade
from bot.storage.queries import Queries
from bot.storage.schema import key

CHATS = (-1, -2, -3, -4)


async def test_reads_see_every_earlier_write_however_they_are_batched(database_url, clock):
    rng, chats, tables, timers = Random(24), {}, {}, {}
    async with open_database(database_url, clock) as database:
        await upgrade(database)
        for _ in range(30):
            async with database.writing() as store:
                await store.chats.read_ahead(CHATS[:3])
                for _ in range(20):
                    chat_id, number = rng.choice(CHATS), rng.randrange(1, 1000)
                    match rng.randrange(6):
                        case 0:
                            chats[chat_id] = Chat(chat_id, time_limit=number)
                            await store.chats.save(chats[chat_id])
                        case 1:
                            tables[chat_id] = Table(time_limit=number)
                            await store.games.save(chat_id, 0, tables[chat_id])
                        case 2 | 3:
                            timers[chat_id] = rng.choice([None, number])
                            await store.timers.set(chat_id, 0, "test", timers[chat_id])
                        case _:
                            assert await store.chats.get(chat_id) == chats.get(
                                chat_id, Chat(chat_id)
                            )
                            assert await store.games.get(chat_id, 0) == tables.get(chat_id, Table())
            async with database.reading() as store:
                stored = {timer.chat_id: timer.due_at for timer in await store.timers.due(1000)}
            assert stored == {chat_id: at for chat_id, at in timers.items() if at}


async def test_a_write_is_visible_at_once_whatever_its_columns_are_called(database):
    members = sa.Table("members", sa.MetaData(), key("set_id"), key("user_id"))
    async with database.writing() as store:
        await store.connection.run_sync(members.create)
        await Queries(store.transaction)._put(members, {"set_id": 1, "user_id": 2})
        of_the_set = await store.transaction.execute(members.select(), owners=[1])
        assert list(of_the_set) == [(1, 2)]


async def test_what_was_read_ahead_gives_way_to_any_write(database):
    run = Run("race", "code", Player(1, "Ann"))
    async with database.writing() as store:
        await store.runs.save(run)
        await store.runs.read_ahead("race", ["code"], [1])
        await store.runs.save(replace(run, points=5))
        assert (await store.runs.get("race", "code", 1)).points == 5
        await store.runs.read_ahead("race", ["code"], [1])
        await store.runs.delete("race", ["code"])
        assert await store.runs.get("race", "code", 1) is None
