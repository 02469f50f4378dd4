"""What delivery keeps: messages to send, deadlines to meet, and updates already seen."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, func, insert, select

from bot.messages import Message, Queued
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import outbox, seen_updates, timers

_MOST_TIMERS_AT_ONCE = 200

_POST = insert(outbox).inline()
_POST_IDS = select(outbox.c.id)
_POSTS = select(outbox).where(outbox.c.id.in_(bindparam("ids"))).order_by(outbox.c.id)
_REMOVE_POSTS = delete(outbox).where(outbox.c.id.in_(bindparam("ids"))).returning(outbox.c.id)
_WITHDRAW = delete(outbox).where(matching(outbox, "chat_id", "tag"))
_CANCEL_TIMER = delete(timers).where(matching(timers, "chat_id", "topic", "purpose"))
_TAKE_TIMER = _CANCEL_TIMER.where(matching(timers, "due_at"))
_NEXT_DUE_AT = select(func.min(timers.c.due_at))
_DUE_TIMERS = (
    select(timers)
    .where(timers.c.due_at <= bindparam("now"))
    .order_by(timers.c.due_at)
    .limit(_MOST_TIMERS_AT_ONCE)
)


class Outbox(Queries):
    async def add(
        self, chat_id: int, topic: int, message: Message, now: float, tag: int | None = None
    ) -> None:
        row = {"chat_id": chat_id, "topic": topic, "letter": message, "queued_at": now, "tag": tag}
        self._db.write_later(chat_id, _POST, row)

    async def ids(self) -> set[int]:
        return set((await self._db.execute(_POST_IDS)).scalars())

    async def read(self, ids: Collection[int]) -> list[Queued]:
        return [Queued(*row) for row in await self._db.execute(_POSTS, {"ids": list(ids)})]

    async def remove(self, ids: Collection[int]) -> set[int]:
        """Those that were still there."""
        if not ids:
            return set()
        return set((await self._db.execute(_REMOVE_POSTS, {"ids": list(ids)})).scalars())

    async def withdraw(self, chat_id: int, tag: int) -> None:
        self._db.write_later(chat_id, _WITHDRAW, {"chat_id": chat_id, "tag": tag})

    async def take_all(self, chat_id: int) -> list[Queued]:
        taken = delete(outbox).where(outbox.c.chat_id == chat_id).returning(outbox)
        return sorted((Queued(*row) for row in await self._db.execute(taken)), key=lambda p: p.id)


@dataclass(frozen=True, slots=True)
class Timer:
    chat_id: int
    topic: int
    purpose: str
    due_at: float


class Timers(Queries):
    async def set(self, chat_id: int, topic: int, purpose: str, due_at: float | None) -> None:
        """With no time, cancels it."""
        key = {"chat_id": chat_id, "topic": topic, "purpose": purpose}
        if due_at is None:
            self._db.write_later(chat_id, _CANCEL_TIMER, key)
        else:
            await self._put(timers, key | {"due_at": due_at})

    async def due(self, now: float) -> list[Timer]:
        return [Timer(*row) for row in await self._db.execute(_DUE_TIMERS, {"now": now})]

    async def next_due_at(self) -> float | None:
        due_at: float | None = await self._db.scalar(_NEXT_DUE_AT)
        return due_at

    async def take(self, timer: Timer) -> bool:
        """False if it has been fired, moved or cancelled since it was read."""
        taken = await self._db.execute(_TAKE_TIMER, as_row(timer), owners=[timer.chat_id])
        return taken.rowcount > 0

    async def cancel_all(self, chat_id: int) -> None:
        await self._db.execute(delete(timers).where(timers.c.chat_id == chat_id))


class SeenUpdates(Queries):
    async def add(self, ids: Collection[int], now: float) -> set[int]:
        """Those that are new."""
        if not ids:
            return set()
        statement = self._insert_new(seen_updates).returning(seen_updates.c.id)
        rows = [{"id": id_, "at": now} for id_ in ids]
        return set((await self._db.execute(statement, rows)).scalars())
