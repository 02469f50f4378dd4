"""Playing a sprint, and keeping each person's best for each day."""

from dataclasses import dataclass
from typing import Self

from sqlalchemy import BigInteger, Integer, func, select

from bot.features.contest.play import Contest, contest_table
from bot.features.sprint.result import SECONDS_LOST, Result
from bot.game.calendar import date_of, day_in
from bot.game.chat import Room
from bot.game.dealing import Order
from bot.game.people import Person
from bot.game.run import EndedHand, Run
from bot.play import runs
from bot.play.context import Context, Feature
from bot.storage.columns import Lookup, PersonId, key, optional, required, table
from bot.storage.database import Store
from bot.storage.documents import Document
from bot.storage.events import Timer
from bot.storage.queries import Queries
from solver import Level

SECONDS = 180
_COUNTS = {Level.EASY: 7, Level.MEDIUM: 6, Level.HARD: 6, Level.EXPERT: 31}
_ORDER = Order(levels=tuple(level for level, count in _COUNTS.items() for _ in range(count)))


sprints = contest_table(
    "sprints",
    "sprint",
    required("person_id", BigInteger, PersonId(), index=True),
    optional("result", Document(Result)),
)
bests = table(
    "sprint_bests",
    key("person_id", BigInteger, PersonId()),
    key("day", Integer),
    required("best", Integer),
)


@dataclass(kw_only=True)
class Sprint(Contest):
    name = "sprint"
    by_code = Lookup(sprints, "code")

    person_id: int
    result: Result | None = None

    @classmethod
    async def ending_after(cls, store: Store, person_id: int, at: float) -> list[Self]:
        query = select(sprints).filter_by(person_id=person_id).where(sprints.c.ends_at > at)
        return await cls.found_by(store, query)

    async def stop(self, context: Context) -> None:
        if self.is_open(context.now):
            self.end_by(context, context.now)

    def charge_for_hint(self, context: Context) -> float:
        self.end_by(context, self.ends_at - SECONDS_LOST)
        return max(0, self.ends_at - context.now)

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        if run.played == len(self.hands):
            await self.stop(context)
        elif not ended.mark.is_solved:
            self.end_by(context, self.ends_at - SECONDS_LOST)
        return run


@dataclass(frozen=True, slots=True)
class SprintOver:
    sprint: Sprint
    run: Run
    result: Result

    @property
    def room(self) -> Room | None:
        return Room(self.run.person_id) if self.run.was_in_chat else None


class Sprints(Queries):
    async def best(self, person_id: int, since_day: int = 0) -> int:
        query = select(func.max(bests.c.best)).filter_by(person_id=person_id)
        return await self._db.scalar(query.where(bests.c.day >= since_day)) or 0

    async def keep_if_best(self, person_id: int, day: int, solved: int) -> None:
        if solved > await self.best(person_id, day):
            self._db.put(bests, {"person_id": person_id, "day": day, "best": solved})


async def begin(context: Context, person: Person, *, in_chat: bool) -> runs.RunTakenUp:
    """Go on with a sprint that is under way, or else start one. All are by the standard rules."""
    for sprint in await Sprint.ending_after(context.store, person.id, context.now):
        if sprint.is_open(context.now):
            return await runs.take_up(context, sprint, person, in_chat=in_chat)
    sprint = Sprint(
        hands=tuple(await context.draw(person.id, _ORDER)),
        code=context.new_code(),
        starts_at=context.now,
        ends_at=context.now + SECONDS,
        person_id=person.id,
    )
    return await runs.take_up(context, sprint.save(context.store), person, in_chat=in_chat)


async def result_of(store: Store, sprint: Sprint, run: Run) -> Result:
    """The result that was stored when it closed, or else the result so far."""
    if sprint.result:
        return sprint.result
    day = await _day_of(store, sprint)
    monday = day - date_of(day).weekday()
    earlier = [await Sprints(store).best(run.person_id, since) for since in (day, monday, 0)]
    today, week, ever = (max(best, run.solved) for best in earlier)
    solved = [(mark.seconds, at) for at, mark in run.marks.items() if mark.is_solved]
    seconds, position = max(solved, default=(0, 0))
    slowest = sprint.hands[position] if solved else None
    name = (await store.people.names([run.person_id])).get(run.person_id, "")
    return Result(name, run.solved, today, week, ever, slowest, seconds, ever > earlier[-1])


async def _day_of(store: Store, sprint: Sprint) -> int:
    return day_in(sprint.ends_at, (await store.profiles.get(sprint.person_id)).time_zone)


async def _on_timer(context: Context, timer: Timer) -> None:
    store = context.store
    sprint = await Sprint.find(store, timer.subject)
    if not (sprint and await sprint.is_ready_to_close(context, timer)):
        return
    for run in await sprint.close_runs(context):
        result = await result_of(store, sprint, run)
        await Sprints(store).keep_if_best(run.person_id, await _day_of(store, sprint), run.solved)
        closed = sprint.save(store, is_over=True, result=result)
        await context.publish(SprintOver(closed, run, result))


FEATURE = Feature(courses=[Sprint], timers={Sprint.name: _on_timer})
