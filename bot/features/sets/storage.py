"""A set is a list of hands with an owner, for others to do at their own pace."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from zlib import crc32

from sqlalchemy import BigInteger, Double, Executable, Text, cast, func, select, type_coerce

from bot.features.classes.play import classes
from bot.game.calendar import DAY, local_time
from bot.game.dealing import Order
from bot.game.hand import Hand, Rules
from bot.storage.columns import (
    Expiry,
    Lookup,
    PartOf,
    PersonId,
    RunKey,
    key,
    optional,
    required,
    table,
)
from bot.storage.documents import SharedDocument
from bot.storage.games import WITH_PEOPLE, runs
from bot.storage.people import people
from bot.storage.queries import Queries, as_row, matching
from bot.storage.upkeep import Upkeep
from bot.text.reading.dates import Moment

MOST_HANDS = 50
MOST_SETS = 50  # for one owner, open or closed, besides those of their classes
MOST_SETS_OF_A_CLASS = 200
MOST_PUPILS = 300
DEFAULT_DAYS_OPEN = 90
DAYS_KEPT = 90  # after it closes; a class's set is kept as long as the class

COURSE = "set"

sets = table(
    "sets",
    key("code", Text, RunKey(COURSE)),
    required("owner_id", BigInteger, PersonId(keeps_guest=True), index=True),
    required("title", Text),
    required("hands", SharedDocument(tuple[Hand, ...])),
    required("created_at", Double),
    required("closes_at", Double, Expiry(DAYS_KEPT * DAY, unless="class_code"), index=True),
    optional("class_code", Text, PartOf(classes), index=True),
)

_SET = Lookup(sets, "code")
_STATES = select(type_coerce(runs.c.state, Text)).where(matching(runs, "course", "key"))


@dataclass(frozen=True, slots=True)
class SetTerms:
    """The terms are what the maker of a set or a sheet asks for."""

    order: Order
    title: str = ""
    deadline: Moment | None = None
    has_key: bool = True
    """It says whether a sheet has its answers."""
    class_code: str | None = None
    time_zone: str | None = None
    """It is the zone of the deadline, if the owner's device has told it."""


@dataclass(frozen=True, slots=True)
class HandSet:
    code: str
    owner_id: int
    title: str
    """It may be empty."""
    hands: tuple[Hand, ...]
    created_at: float
    closes_at: float
    class_code: str | None = None
    """With one, only the pupils of that class may do the set."""

    @property
    def rules(self) -> Rules:
        return self.hands[0].rules

    def is_open(self, at: float) -> bool:
        return at < self.closes_at

    def deadline_in(self, zone: str) -> Moment:
        """Midnight counts as the end of the day before. A set closed by hand has only a day."""
        closing = local_time(self.closes_at, zone)
        if self.closes_at % 60:
            return Moment(closing.date())
        minute = 60 * closing.hour + closing.minute
        return Moment(closing.date(), minute) if minute else Moment(closing.date() - timedelta(1))


class Sets(Queries):
    async def get(self, code: str) -> HandSet | None:
        row = await self._find_one(_SET, code)
        return HandSet(**row) if row else None

    async def owned_by(self, person_id: int) -> list[HandSet]:
        """The latest comes first."""
        query = select(sets).filter_by(owner_id=person_id)
        return await self._all(query.order_by(sets.c.created_at.desc(), sets.c.code))

    async def of_class(self, code: str, open_at: float = 0) -> list[HandSet]:
        """The earliest comes first."""
        query = select(sets).where(sets.c.class_code == code, sets.c.closes_at > open_at)
        return await self._all(query.order_by(sets.c.created_at, sets.c.code))

    async def count_owned(self, owner_id: int, class_code: str | None) -> int:
        query = select(func.count()).select_from(sets)
        return int(await self._db.scalar(query.filter_by(owner_id=owner_id, class_code=class_code)))

    async def open_to(self, person_id: int, now: float) -> list[HandSet]:
        """Find the open sets that this person has begun."""
        begun = select(runs.c.key).filter_by(course=COURSE, person_id=person_id)
        return await self._all(select(sets).where(sets.c.code.in_(begun), sets.c.closes_at > now))

    async def unparsed_runs(self, code: str) -> Sequence[str]:
        """`Runs.unparsed` also reads names, which would slow a class's page by a tenth."""
        return (await self._db.execute(_STATES, {"course": COURSE, "key": code})).scalars().all()

    async def pupil_counts(self, listed: Iterable[HandSet]) -> dict[str, int]:
        """Count the rows in each set's report, by its code."""
        codes = [hand_set.code for hand_set in listed]
        row = func.coalesce(runs.c.shared_row, cast(runs.c.person_id, Text))
        query = select(runs.c.key, func.count(row.distinct())).where(
            runs.c.course == COURSE, runs.c.key.in_(codes), ~runs.c.is_excluded
        )
        counts = await self._db.execute(query.group_by(runs.c.key))
        return dict.fromkeys(codes, 0) | dict(counts.all())

    async def versions(self, codes: Collection[str]) -> dict[str, str]:
        """Give each set a text that changes when its report does, without parsing its runs."""
        its_runs = (runs.c.course == COURSE) & (runs.c.key == sets.c.code)
        sums = func.sum(runs.c.round_id), func.sum(func.length(runs.c.state))
        query = select(
            sets.c.code, sets.c.closes_at, *sums, func.aggregate_strings(people.c.name, " ")
        )
        query = query.select_from(sets.outerjoin(WITH_PEOPLE, its_runs))
        rows = await self._db.execute(query.where(sets.c.code.in_(codes)).group_by(sets.c.code))
        return {code: str(crc32(repr(rest).encode())) for code, *rest in rows}

    def save(self, hand_set: HandSet) -> None:
        self._db.put(sets, as_row(hand_set))

    async def delete(self, hand_set: HandSet) -> None:
        await Upkeep(self._db).delete(sets, sets.c.code == hand_set.code)

    async def _all(self, query: Executable) -> list[HandSet]:
        return [HandSet(**row) for row in await self._rows(sets, query)]
