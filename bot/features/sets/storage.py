"""Sets. Their pupils are in the shared table of runs."""

from collections.abc import Collection
from zlib import crc32

from sqlalchemy import BigInteger, Double, Executable, Text, cast, func, select

from bot.features.sets.handset import DAYS_KEPT, HandSet
from bot.game.calendar import DAY
from bot.game.hand import Hand
from bot.storage.columns import ClassCode, Expiry, PersonId, RunKey, key, optional, required
from bot.storage.documents import SharedDocument
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row
from bot.storage.runs import WITH_PEOPLE
from bot.storage.schema import people, runs, table
from bot.storage.upkeep import Upkeep

COURSE = "set"

sets = table(
    "sets",
    key("code", Text, RunKey(COURSE)),
    required("owner_id", BigInteger, PersonId(keeps_guest=True), index=True),
    required("title", Text),
    required("hands", SharedDocument(tuple[Hand, ...])),
    required("created_at", Double),
    required("closes_at", Double, Expiry(DAYS_KEPT * DAY, unless="class_code"), index=True),
    optional("class_code", Text, ClassCode(), index=True),
)

_SET = Lookup(sets, "code")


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
        """The open sets that this pupil has begun."""
        begun = select(runs.c.key).filter_by(course=COURSE, person_id=person_id)
        return await self._all(select(sets).where(sets.c.code.in_(begun), sets.c.closes_at > now))

    async def pupil_counts(self, codes: Collection[str]) -> dict[str, int]:
        row = func.coalesce(runs.c.shared_row, cast(runs.c.person_id, Text))
        query = select(runs.c.key, func.count(row.distinct())).where(
            runs.c.course == COURSE, runs.c.key.in_(codes), ~runs.c.is_excluded
        )
        counts = await self._db.execute(query.group_by(runs.c.key))
        return dict.fromkeys(codes, 0) | dict(counts.all())

    async def versions(self, codes: Collection[str]) -> dict[str, str]:
        """Texts that change when a set's grid does, and that take no parsing of its runs."""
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
