"""Sprinting."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Integer, Text, func, select

from bot.features.race import play
from bot.features.race.joining import RaceCourse
from bot.features.race.play import RaceOver
from bot.features.race.storage import SPRINT, Race, Races
from bot.game.calendar import date_of, day_in
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.game.people import Person
from bot.game.run import EndedHand, Run
from bot.play import runs
from bot.play.context import Context, Feature
from bot.storage.columns import PersonId, key, optional, required, table
from bot.storage.database import Store
from bot.storage.queries import Queries
from solver import Level

SECONDS = 180
SECONDS_LOST = 10
"""What a pass costs, and each hint."""
_COUNTS = {Level.EASY: 7, Level.MEDIUM: 6, Level.HARD: 6, Level.EXPERT: 31}
_ORDER = Order(levels=tuple(level for level, count in _COUNTS.items() for _ in range(count)))


@dataclass
class Sprint(RaceCourse):
    name = SPRINT
    gives_points = False

    def worth(self, run: Run, seconds: float) -> int:
        return 0

    async def stop(self, context: Context) -> None:
        if self.is_open(context.now):
            self.race = play.end_sooner(context, self.race, context.now)

    def charge_for_hint(self, context: Context) -> float:
        self._lose_time(context)
        return max(0, self.race.ends_at - context.now)

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        if run.played == len(self.race.hands):
            await self.stop(context)
        elif not ended.mark.is_solved:
            self._lose_time(context)
        return run

    def _lose_time(self, context: Context) -> None:
        self.race = play.end_sooner(context, self.race, self.race.ends_at - SECONDS_LOST)


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    solved: int
    today: int
    """This and the next two are their best sprints, with this one among them."""
    week: int
    ever: int
    slowest: Hand | None
    """The solved hand that took the longest."""
    slowest_seconds: float
    is_record: bool = False
    """Whether it beat all their other sprints. A tie does not."""


async def begin(context: Context, person: Person, *, in_chat: bool) -> runs.RunTakenUp:
    """Go on with a sprint that is under way, or else start one. All are by the standard rules."""
    unfinished = await Races(context.store).unfinished_with(person.id, SPRINT)
    race = next((it for it in unfinished if context.now < it.ends_at), None)
    race = race or await play.open_at_once(
        context, SPRINT, context.new_code(), person.id, _ORDER, context.now + SECONDS
    )
    return await runs.take_up(context, Sprint(race.code, race), person, in_chat=in_chat)


async def record(context: Context, over: RaceOver) -> None:
    for run in over.runs if over.race.course == SPRINT else ():
        day = await _day_of(context.store, over.race, run)
        await Sprints(context.store).add(run.person_id, day, run.solved, over.race.code)


async def result_of(store: Store, race: Race, run: Run) -> Result:
    day, person_id = await _day_of(store, race, run), run.person_id
    monday = day - date_of(day).weekday()
    today, week, ever = [await Sprints(store).best(person_id, it) for it in (day, monday, 0)]
    solved = [(mark.seconds, at) for at, mark in run.marks.items() if mark.is_solved]
    seconds, at = max(solved, default=(0, 0))
    name = (await store.people.names([person_id])).get(person_id, "")
    slowest = race.hands[at] if solved else None
    is_record = await Sprints(store).code_of_record(person_id) == race.code
    return Result(name, run.solved, today, week, ever, slowest, seconds, is_record)


async def _day_of(store: Store, race: Race, run: Run) -> int:
    return day_in(race.ends_at, (await store.profiles.get(run.person_id)).time_zone)


sprints = table(
    "sprints",
    key("person_id", BigInteger, PersonId()),
    key("day", Integer),
    required("best", Integer),
    optional("code", Text),  # of the sprint that first reached it
)


class Sprints(Queries):
    async def best(self, person_id: int, since_day: int = 0) -> int:
        query = select(func.max(sprints.c.best)).filter_by(person_id=person_id)
        return await self._db.scalar(query.where(sprints.c.day >= since_day)) or 0

    async def code_of_record(self, person_id: int) -> str | None:
        """The code of the sprint that first reached their best ever."""
        query = select(sprints.c.code).filter_by(person_id=person_id)
        code: str | None = await self._db.scalar(
            query.order_by(sprints.c.best.desc(), sprints.c.day).limit(1)
        )
        return code

    async def add(self, person_id: int, day: int, solved: int, code: str) -> None:
        if solved > await self.best(person_id, day):
            row = {"person_id": person_id, "day": day, "best": solved, "code": code}
            self._db.put(sprints, row)


FEATURE = Feature(courses=[Sprint], listeners={RaceOver: record})
