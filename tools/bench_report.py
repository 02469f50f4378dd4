"""A teacher's reports at the largest size that the limits allow, from a real `make24 run`.

python -m tools.bench_report [MEASURE ...] [--repeats N] [--against CHECKOUT ...]

Every pupil has been through every hand. Each page or file is asked for twice, since the first time
may fill caches. Meanwhile a second teacher keeps opening the report of a small set, and the longest
that one of those takes is their wait. That teacher has already had a worker process started.
"""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from time import perf_counter, time

from bot.clock import Clock
from bot.features.classes.play import MOST_IN_A_CLASS, Classes, SchoolClass
from bot.features.sets.storage import (
    COURSE,
    MOST_HANDS,
    MOST_PUPILS,
    MOST_SETS_OF_A_CLASS,
    HandSet,
    Sets,
)
from bot.game.calendar import DAY
from bot.game.dealing import Order, deal, rising_levels
from bot.game.hand import Hand
from bot.game.people import Person
from bot.game.run import Fate, Mark, Run
from bot.play.links import new_code
from bot.storage.database import Store
from bot.storage.opening import open_database
from tests.web.calling import Caller
from tools.bench_web import player, serving
from tools.load_rig import Figures, compare

_TEACHER = Person(1, "Teacher", 0)
_OTHER_TEACHER = 2
_FIRST_PUPIL = 1000
_SECONDS_OF_HEAD_START = 0.01
_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_TO_REGAIN_ALLOWANCE = 3


def simulated_run(hand_set: HandSet, pupil: Person, rng: Random) -> Run:
    def mark(position: int, hand: Hand) -> Mark:
        seconds = rng.uniform(5, 90)
        if rng.random() < 0.6 * position / len(hand_set.hands):
            return Mark(Fate.PASSED, seconds, wrong_tries=2)
        return Mark(Fate.SOLVED, seconds, hints=int(rng.random() < 0.2), answer=hand.solutions[0])

    marks = {position: mark(position, hand) for position, hand in enumerate(hand_set.hands)}
    peeked = frozenset(position for position in marks if rng.random() < 0.02)
    solved = sum(mark.is_solved for mark in marks.values())
    return Run(COURSE, hand_set.code, pupil.id, marks=marks, solved=solved, peeked=peeked)


async def _add_people(store: Store, count: int) -> list[Person]:
    pupils = [Person(_FIRST_PUPIL + number, f"Pupil {number}", 0) for number in range(count)]
    for person in (_TEACHER, *pupils):
        await store.people.add(person)
    return pupils


def _add_set(store: Store, pupils: list[Person], rng: Random, class_code: str | None) -> str:
    hands = tuple(deal(Order(levels=rising_levels(MOST_HANDS, None)), rng))
    hand_set = HandSet(new_code(rng), _TEACHER.id, "Week 3", hands, 0, time() + DAY, class_code)
    Sets(store).save(hand_set)
    for pupil in pupils:
        store.runs.save(simulated_run(hand_set, pupil, rng))
    return hand_set.code


async def add_largest_set(store: Store, rng: Random) -> str:
    return _add_set(store, await _add_people(store, MOST_PUPILS), rng, None)


async def add_largest_class(store: Store, rng: Random) -> str:
    pupils = await _add_people(store, MOST_IN_A_CLASS)
    code = new_code(rng)
    Classes(store).save(SchoolClass(code, _TEACHER.id, "5B", time()))
    for pupil in pupils:
        Classes(store).set_key(code, pupil.id, f"key {pupil.id}")
    for _ in range(MOST_SETS_OF_A_CLASS):
        _add_set(store, pupils, rng, code)
        await store.flush()
    return code


async def _seconds_for(request: Awaitable[object]) -> float:
    start = perf_counter()
    await request
    return perf_counter() - start


async def _beside(request: Awaitable[object], other: Caller, path: str) -> tuple[float, float]:
    """Time the request, and the slowest of those that another teacher makes meanwhile."""
    timed = asyncio.create_task(_seconds_for(request))
    await asyncio.sleep(_SECONDS_OF_HEAD_START)
    waits = [await _seconds_for(other.get(path))]
    while not (await asyncio.wait([timed], timeout=_SECONDS_BETWEEN_LOOKS))[0]:
        waits.append(await _seconds_for(other.get(path)))
    return timed.result(), max(waits)


async def _measure(
    source: Path, add: Callable[[Store, Random], Awaitable[str]], asked: dict[str, str]
) -> Figures:
    async with serving(source) as (rig, nobody):
        async with open_database(rig.database_url, Clock()) as database, database.writing() as db:
            code = await add(db, Random(0))
        teacher = player(nobody, _TEACHER.id)
        other = player(nobody, _OTHER_TEACHER)
        small = f"sets/{(await other.post('sets', nonce='0' * 16))['code']}/report"
        await other.get(small)
        figures = {"ms for the second teacher, alone": 1000 * await _seconds_for(other.get(small))}
        for name, request in asked.items():
            for label in (f"{name}, at first", f"{name}, again"):
                await asyncio.sleep(_SECONDS_TO_REGAIN_ALLOWANCE)
                method, path = request.format(code).split()
                seconds, wait = await _beside(teacher.call(method, path), other, small)
                figures[f"ms for {label}"] = 1000 * seconds
                figures[f"ms for the second teacher, beside {label}"] = 1000 * wait
        return figures | {"MB resident": rig.megabytes}


async def largest_class(source: Path) -> Figures:
    asked = {"the page": "GET classes/{}", "the CSV": "POST classes/{}/csv"}
    return await _measure(source, add_largest_class, asked)


async def largest_set(source: Path) -> Figures:
    asked = {
        "the report": "GET sets/{}/report",
        "the CSV": "POST sets/{}/csv",
        "the report's PDF": "POST sets/{}/report",
        "the sheet": "POST sets/{}/pdf",
    }
    return await _measure(source, add_largest_set, asked)


if __name__ == "__main__":
    asyncio.run(compare("bench_report", [largest_class, largest_set]))
