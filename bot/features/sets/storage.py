"""Sets. Their pupils are in the shared table of runs."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Double,
    Select,
    Table,
    Text,
    and_,
    delete,
    func,
    select,
)

from bot.features.sets.handset import HandSet
from bot.game.hand import Hand
from bot.storage.documents import SharedDocument
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import key, metadata, required, runs

COURSE = "set"

sets = Table(
    "sets",
    metadata,
    key("code", Text),
    required("owner_user_id", BigInteger, index=True),
    required("owner_name", Text),
    required("title", Text),
    required("hands", SharedDocument(tuple[Hand, ...])),
    required("created_at", Double),
    required("closes_at", Double, index=True),
)

_SET = select(sets).where(matching(sets, "code"))
_NO_OWNER = [0]  # sets are never written in a batch, so reading one waits for no write


class Sets(Queries):
    async def get(self, code: str) -> HandSet | None:
        rows = await self._db.execute(_SET, {"code": code}, owners=_NO_OWNER)
        return next((HandSet(*row) for row in await self._readable(sets, rows)), None)

    async def of_owner(self, code: str, user_id: int) -> HandSet | None:
        """`None` for anyone else: every pupil knows the code."""
        hand_set = await self.get(code)
        return hand_set if hand_set and hand_set.owner_user_id == user_id else None

    async def owned_by(self, user_id: int) -> list[HandSet]:
        """The latest first."""
        query = select(sets).filter_by(owner_user_id=user_id)
        return await self._all(query.order_by(sets.c.created_at.desc(), sets.c.code))

    async def open_to(self, user_id: int, now: float) -> list[HandSet]:
        """The open ones that this pupil has begun."""
        begun = select(runs.c.key).filter_by(course=COURSE, user_id=user_id)
        return await self._all(select(sets).where(sets.c.code.in_(begun), sets.c.closes_at > now))

    async def pupil_counts(self, codes: Collection[str]) -> dict[str, int]:
        query = select(runs.c.key, func.count()).where(
            runs.c.course == COURSE, runs.c.key.in_(codes)
        )
        rows = await self._db.execute(query.group_by(runs.c.key))
        return dict.fromkeys(codes, 0) | {row[0]: row[1] for row in rows}

    async def versions(self, codes: Collection[str]) -> dict[str, str]:
        """Texts that change when a set's grid does, and that take no parsing of its runs."""
        its_runs = and_(runs.c.course == COURSE, runs.c.key == sets.c.code)
        sums = func.sum(runs.c.round_id), func.sum(func.length(runs.c.state))
        query = select(sets.c.code, sets.c.closes_at, *sums).outerjoin(runs, its_runs)
        rows = await self._db.execute(query.where(sets.c.code.in_(codes)).group_by(sets.c.code))
        return {code: " ".join(map(str, rest)) for code, *rest in rows}

    async def save(self, hand_set: HandSet) -> None:
        await self._put(sets, as_row(hand_set))

    async def delete(self, code: str) -> None:
        await self._delete(sets.c.code == code)

    async def delete_owned_by(self, user_id: int) -> None:
        await self._delete(sets.c.owner_user_id == user_id)

    async def delete_closed_before(self, at: float) -> None:
        await self._delete(sets.c.closes_at < at)

    async def _delete(self, which: ColumnElement[bool]) -> None:
        """With their pupils' runs."""
        codes = select(sets.c.code).where(which)
        await self._db.execute(delete(runs).where(runs.c.course == COURSE, runs.c.key.in_(codes)))
        await self._db.execute(delete(sets).where(which))

    async def _all(self, query: Select[*tuple[Any, ...]]) -> list[HandSet]:
        return [HandSet(*row) for row in await self._readable(sets, await self._db.execute(query))]
