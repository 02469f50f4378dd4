"""Races. Their players are in the shared table of runs."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Enum,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    select,
    update,
)

from bot.game.hand import Hand
from bot.game.race import Phase, Race
from bot.storage.documents import SharedDocument
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import LEVEL, key, metadata, required

races = Table(
    "races",
    metadata,
    key("code", Text),
    Column("chat_id", BigInteger, index=True),
    required("topic", BigInteger),
    Column("starter_user_id", BigInteger, index=True),
    required("minutes", Integer),
    Column("level", LEVEL),
    required("hands", SharedDocument(tuple[Hand, ...])),
    required("created_at", Double),
    required("starts_at", Double),
    required("ends_at", Double, index=True),
    required("phase", Enum(Phase, native_enum=False, length=16)),
    required("has_other_rules", Boolean),
    required("is_scheduled", Boolean),
)


class Clock(NamedTuple):
    phase: Phase
    starts_at: float
    ends_at: float


_RACES = select(races).where(races.c.code.in_(bindparam("codes")))
_UNFINISHED = select(races).where(matching(races, "chat_id"), races.c.phase != Phase.OVER)
_CLOCKS = select(races.c.code, *races.c[Clock._fields]).where(races.c.code.in_(bindparam("codes")))
_NO_OWNER = [0]  # no chat has this id, so the read does not flush any chat's batched writes


class Races(Queries):
    async def get(self, code: str) -> Race | None:
        return next(iter(await self.get_all([code])), None)

    async def get_all(self, codes: Collection[str]) -> list[Race]:
        """Each is read once in a transaction, however many of its players move."""
        ahead = self._db.ahead
        if unread := [code for code in codes if not ahead.get((races, code))]:
            rows = await self._db.execute(_RACES, {"codes": unread}, owners=_NO_OWNER)
            for row in await self._readable(races, rows):
                ahead.keep((races, row.code), Race(*row))
        return [race for code in codes if (race := ahead.get((races, code)))]

    async def unfinished_in(self, chat_id: int) -> Race | None:
        rows = await self._db.execute(_UNFINISHED, {"chat_id": chat_id}, owners=_NO_OWNER)
        return next((Race(*row) for row in await self._readable(races, rows)), None)

    async def at_table(self, starter: int, since: float) -> list[Race]:
        """Those that a player has lately started outside any group."""
        query = select(races).filter_by(starter_user_id=starter, chat_id=None)
        rows = await self._db.execute(query.where(races.c.created_at >= since), owners=_NO_OWNER)
        return [Race(*row) for row in await self._readable(races, rows)]

    async def clocks(self, codes: Collection[str]) -> dict[str, Clock]:
        rows = await self._db.execute(_CLOCKS, {"codes": list(codes)})
        return {code: Clock(*rest) for code, *rest in rows}

    async def save(self, race: Race) -> None:
        await self._put(races, as_row(race))

    async def forget(self, user_id: int) -> None:
        started = update(races).filter_by(starter_user_id=user_id)
        await self._db.execute(started.values(starter_user_id=None))

    async def move(self, old_id: int, new_id: int) -> None:
        await self._db.execute(update(races).filter_by(chat_id=old_id).values(chat_id=new_id))

    async def delete_before(self, ended_at: float) -> list[str]:
        """Returns their codes."""
        old = delete(races).where(races.c.ends_at < ended_at).returning(races.c.code)
        return list((await self._db.execute(old)).scalars())
