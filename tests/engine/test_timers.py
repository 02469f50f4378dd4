import pytest

from bot.engine.engine import Engine
from bot.engine.timers import Timekeeper
from bot.features.daily import posts
from bot.features.race import joining
from bot.features.race.play import RaceOver, RacerFinished, create
from bot.game.calendar import DAY, HOUR
from bot.game.hand import STANDARD
from bot.play import people
from bot.play.runs import RunTakenUp
from bot.storage.events import Timer
from bot.storage.upkeep import Guests, Upkeep
from tests.playing import ANN, BOB
from tests.stage import ADMIN


@pytest.mark.parametrize(("chat_id", "tries"), [(None, 2), (-1, 1)])
async def test_a_timer_that_raises_comes_again_only_if_it_serves_many(
    database, clock, chat_id, tries
):
    fired = []

    async def fail_once(store, timer):
        fired.append(timer)
        if len(fired) == 1:
            raise LookupError

    timekeeper = Timekeeper(database, Engine(database), fail_once, clock)
    async with database.writing() as store:
        store.timers.set(Timer("bell", "", clock.now(), False, chat_id))
    await timekeeper.tick(None)
    assert len(fired) == 1
    for _ in range(2):
        clock.time += 60
        await timekeeper.tick(None)
    assert len(fired) == tries


async def test_a_fault_in_upkeep_stops_no_other_chore_and_no_later_round(
    database, clock, monkeypatch
):
    tried = []

    async def fail(queries, now):
        tried.append(type(queries))
        raise LookupError

    monkeypatch.setattr(Upkeep, "prune", fail)
    monkeypatch.setattr(Guests, "review", fail)
    timekeeper = Timekeeper(database, Engine(database), None, clock)
    for seconds in (0, 1, 600):
        clock.time += seconds
        await timekeeper.tick(None)
    assert tried == [Upkeep, Guests, Upkeep, Guests]


@pytest.mark.parametrize("fact", [RunTakenUp, RacerFinished])
async def test_a_fault_in_telling_one_racer_stops_the_race_for_nobody(play, table, fact):
    async def fail_for_ann(context, told):
        if told.run.person_id == ANN.id:
            raise LookupError

    called = await play(create, table.room, ANN.id, 1, STANDARD)
    for person in (ANN, BOB):
        await play.begin(joining.join, called.race.code, person, people.Membership.MEMBER)
    play.app.services.listeners[fact].insert(0, fail_for_ann)
    heard = await play.wait(60) + await play.wait(60)
    assert [told.run.person_id for told in heard if isinstance(told, fact)] == [BOB.id]
    assert RaceOver in map(type, heard)


async def test_a_fault_in_one_scheduled_game_ends_no_schedule(group, monkeypatch, expected_errors):
    expected_errors.append("Skipped a scheduled game")
    await group.ask(ADMIN, "/schedule 13:00 daily")
    with monkeypatch.context() as patch:
        patch.setattr(posts, "make_post", None)
        assert await group.wait(HOUR) == []
    (post,) = await group.wait(DAY)
    assert "Play today's hands" in post.buttons
