"""A contest's one lifetime: it is stored, played until its end, closed, and erased two days later.

Each kind of contest is a subclass with a table of its own, so a move reads a single row. The row
is also the course that its players' runs follow, and its one timer has the course's name.
"""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from sqlalchemy import Boolean, Column, Double, Executable, Table, Text, false

from bot.game.calendar import DAY
from bot.game.chat import Room
from bot.game.facts import Erasing
from bot.game.hand import Hand, Peek
from bot.game.run import Run
from bot.play import runs
from bot.play.context import Context, Feature
from bot.play.runs import Course
from bot.storage.columns import Expiry, Lookup, RunKey, Values, key, required, table
from bot.storage.database import Store
from bot.storage.documents import SharedDocument
from bot.storage.events import Timer
from bot.storage.queries import Queries


def contest_table(name: str, course: str, *own_columns: Column[Any]) -> Table:
    return table(
        name,
        key("code", Text, RunKey(course)),
        required("hands", SharedDocument(tuple[Hand, ...])),
        required("starts_at", Double),
        required("ends_at", Double, Expiry(2 * DAY), index=True),
        required("is_over", Boolean, server_default=false()),
        *own_columns,
    )


class _Rows(Queries):
    async def get(self, by_code: Lookup, code: str) -> Values | None:
        return await self._find_one(by_code, code)

    async def found_by(self, kind: Table, query: Executable, values: Values) -> list[Values]:
        rows = await self._rows(kind, query, values)
        self._db.expect(kind, (row["code"] for row in rows))  # so their parts take one read
        return rows

    def save(self, kind: Table, contest: "Contest") -> None:
        self._db.put(kind, {column.name: getattr(contest, column.name) for column in kind.columns})


@dataclass(frozen=True, slots=True)
class HandCutShort:
    """A hand that a private chat may yet be shown can no longer be played."""

    room: Room
    round_id: int


@dataclass(kw_only=True)
class Contest(Course):
    by_code: ClassVar[Lookup]
    """It finds a row of this kind's `contest_table`, whose columns are named as its fields."""
    seconds_for_late_moves: ClassVar[float] = 2
    """How long after the end a move that any worker received in time can still be stored."""
    shows_solutions = False

    key: str = field(init=False)
    code: str
    hands: tuple[Hand, ...]
    """They come easiest first."""
    starts_at: float
    ends_at: float
    is_over: bool = False
    """Whether it has closed, after which no move changes its result."""

    def __post_init__(self) -> None:
        self.key = self.code

    @classmethod
    async def find(cls, store: Store, code: str) -> Self | None:
        row = await _Rows(store).get(cls.by_code, code)
        return await cls.from_row(store, row) if row else None

    @classmethod
    async def found_by(cls, store: Store, query: Executable, **values: object) -> list[Self]:
        """Run a query for whole rows of this kind's table."""
        rows = await _Rows(store).found_by(cls.by_code.table, query, values)
        return [await cls.from_row(store, row) for row in rows]

    @classmethod
    async def from_row(cls, store: Store, row: Values) -> Self:
        return cls(**row)

    @classmethod
    async def load(cls, context: Context, key: str, person_id: int) -> Self | None:
        return await cls.find(context.store, key)

    @property
    def is_scored(self) -> bool:
        return self.group_id is not None

    def is_open(self, at: float) -> bool:
        return not self.is_over and at < self.ends_at

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        has_one = self.is_open(context.now) and run.played < len(self.hands)
        return (run.played, self.hands[run.played]) if has_one else None

    def peeks_count_from(self, run: Run) -> float:
        return self.starts_at  # a quicker player may have told them a later hand

    def missed_by(self, run: Run | None) -> list[Hand]:
        """There are none until it is over, so that no solution is shown while others play."""
        return [self.hands[position] for position in run.misses] if run and self.is_over else []

    @property
    def due_at(self) -> float | None:
        """When its timer is next to fire."""
        return None if self.is_over else self.ends_at

    def save(self, store: Store, **changes: Any) -> Self:
        """Store it with these changes, and set its timer."""
        changed = replace(self, **changes)
        _Rows(store).save(self.by_code.table, changed)
        changed.set_timer(store, changed.due_at)
        return changed

    def set_timer(self, store: Store, due_at: float | None) -> None:
        """The timer belongs to no chat, since a group loses its own when it removes the bot."""
        store.timers.set(Timer(self.name, self.code, due_at, self.group_id is not None))

    def end_by(self, context: Context, at: float) -> None:
        """Bring the end forward. The timer closes it, so the result follows the last verdict."""
        self.ends_at = min(self.ends_at, max(at, context.now))
        self.save(context.store)

    async def all_runs(self, store: Store) -> list[Run]:
        return await store.runs.matching(course=self.name, key=self.code)

    def expects_moves(self, played: list[Run], now: float) -> bool:
        """Whether a move made in time at the card table may still be waiting, in any worker."""
        has_a_hand = any(run.round and not run.in_chat for run in played)
        return has_a_hand and now < self.ends_at + self.seconds_for_late_moves

    async def is_ready_to_close(self, context: Context, fired: Timer) -> bool:
        """While a move made in time may be on its way, this sets the timer again instead."""
        played = await self.all_runs(context.store)
        if self.expects_moves(played, context.now):
            self.set_timer(context.store, self.ends_at + self.seconds_for_late_moves)
            return False
        if not (fired.waits_for_chat or all(run.is_ahead_of_chat for run in played)):
            context.store.timers.set(replace(fired, waits_for_chat=True))
            return False
        return True

    async def close_runs(self, context: Context) -> list[Run]:
        played = await self.all_runs(context.store)
        return [await close_run(context, run, self.ends_at) for run in played]


async def close_run(context: Context, run: Run, at: float) -> Run:
    """End one player's part. If they were ever in the chat, it is then to show their result."""
    closed = runs.close(context, run, at)
    if run.was_in_chat and run.round:
        await context.publish(HandCutShort(Room(run.person_id), run.round.id))
    if run.was_in_chat and closed.is_ahead_of_chat:
        closed = replace(closed, shown_in_chat=0)
        context.store.runs.save(closed)
    return closed


async def _note_hands_seen(context: Context, erasing: Erasing) -> None:
    """The hands that an erased person has played count as peeks, or they could play them again."""
    for run in await context.store.runs.matching(person_id=erasing.person_id):
        contest = await runs.course_of(context, run)
        if isinstance(contest, Contest) and not contest.is_over:
            for position in run.marks:
                peek = Peek.at(contest.hands[position])
                context.store.peeks.add(run.person_id, peek, context.now)


FEATURE = Feature(listeners={Erasing: _note_hands_seen})
