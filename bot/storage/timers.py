"""Deadlines, kept as rows so that they outlive the process."""

from dataclasses import dataclass

from sqlalchemy import bindparam, delete, func, select

from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import timers

_MOST_TIMERS_AT_ONCE = 200

_CANCEL_TIMER = delete(timers).where(matching(timers, "chat_id", "topic", "purpose"))
_TAKE_TIMER = _CANCEL_TIMER.where(matching(timers, "due_at", "payload"))
_NEXT_DUE_AT = select(func.min(timers.c.due_at))
_DUE_TIMERS = (
    select(timers)
    .where(timers.c.due_at <= bindparam("now"))
    .order_by(timers.c.due_at)
    .limit(_MOST_TIMERS_AT_ONCE)
)


@dataclass(frozen=True, slots=True)
class Timer:
    chat_id: int
    topic: int
    purpose: str
    due_at: float
    payload: str = "{}"
    """JSON, for its handler."""


class Timers(Queries):
    async def set(self, chat_id: int, topic: int, purpose: str, due_at: float | None) -> None:
        """With no time, cancels it."""
        if due_at is None:
            key = {"chat_id": chat_id, "topic": topic, "purpose": purpose}
            self._db.write_later(chat_id, _CANCEL_TIMER, key)
        else:
            await self.put(Timer(chat_id, topic, purpose, due_at))

    async def put(self, timer: Timer) -> None:
        """In place of any with the same chat, topic and purpose."""
        await self._put(timers, as_row(timer), batch_for=timer.chat_id)

    async def due(self, now: float) -> list[Timer]:
        return [Timer(*row) for row in await self._db.execute(_DUE_TIMERS, {"now": now})]

    async def next_due_at(self) -> float | None:
        due_at: float | None = await self._db.scalar(_NEXT_DUE_AT)
        return due_at

    async def take(self, timer: Timer) -> bool:
        """False if it has been fired, moved or cancelled since it was read."""
        taken = await self._db.execute(_TAKE_TIMER, as_row(timer), owners=[timer.chat_id])
        return taken.rowcount > 0

    async def has(self, chat_id: int, purpose: str) -> bool:
        query = select(timers.c.due_at).filter_by(chat_id=chat_id, purpose=purpose)
        return await self._db.scalar(query) is not None

    async def cancel_all(self, chat_id: int) -> None:
        await self._db.execute(delete(timers).where(timers.c.chat_id == chat_id))
