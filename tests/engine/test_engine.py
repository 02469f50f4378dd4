import asyncio
from dataclasses import dataclass

import pytest

from bot.engine.engine import Duplicate, Engine
from bot.game.chat import Chat


@dataclass
class Count:
    """Adds a second to a chat's time limit, and returns the new one."""

    name: str | None
    effects: list
    fails: bool = False

    def to(self, engine, **options):
        return engine.submit(self, self.name or "", **options)

    async def __call__(self, store):
        count = (await store.chats.get(-1)).seconds_for_a_hand + 1
        store.chats.save(Chat(-1, time_limit=count))
        store.after_commit(lambda: self.effects.append(self.name))
        if self.fails:
            raise LookupError(self.name)
        return count


async def test_each_caller_gets_its_own_result_or_failure(database):
    engine, effects = Engine(database), []
    events = [Count("a", effects), Count("b", effects, fails=True), Count("c", effects)]
    first, failure, last = await asyncio.gather(
        *(it.to(engine) for it in events), return_exceptions=True
    )
    assert first == 121
    assert type(failure) is LookupError
    assert last == 122
    assert effects == ["a", "c"]  # though "a" was rolled back with "b", and run again


async def test_a_key_takes_effect_once_in_a_batch_and_across_engines(database):
    effects, engine = [], Engine(database)
    events = [Count(name, effects) for name in ("a", "a", None, None)]
    results = await asyncio.gather(*(it.to(engine) for it in events), return_exceptions=True)
    assert [type(result) for result in results] == [int, Duplicate, int, int]
    with pytest.raises(Duplicate):
        await Count("a", effects).to(Engine(database))
    assert effects == ["a", None, None]


async def test_a_key_is_not_spent_by_an_event_that_fails(database):
    engine = Engine(database)
    with pytest.raises(LookupError):
        await Count("a", [], fails=True).to(engine)
    assert await Count("a", []).to(engine) == 121


async def test_urgent_events_go_first_and_the_others_are_not_starved(database):
    engine, effects = Engine(database), []
    for number in range(100):
        Count(f"page {number}", effects).to(engine, is_urgent=False)
    for number in range(150):
        Count(f"chat {number}", effects).to(engine)
    await engine.finish()
    assert [effects.index(name) for name in ("chat 0", "page 0", "chat 149")] == [0, 100, 154]
    assert [name for name in effects if "page" in name] == [f"page {n}" for n in range(100)]
