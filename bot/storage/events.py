"""Deadlines, kept as rows, and the keys of the events that have taken effect."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Text,
    bindparam,
    delete,
    func,
    select,
)

from bot.game.calendar import DAY
from bot.game.chat import GENERAL, Room
from bot.storage.columns import MOVED_BY_THE_CHAT, Expiry, Lookup, key, optional, required, table
from bot.storage.locks import UNOWNED
from bot.storage.queries import Queries, as_row, matching
from bot.storage.transaction import insert_into

_MOST_TIMERS_AT_ONCE = 200

timers = table(
    "timers",
    key("purpose", Text),
    key("subject", Text),
    required("due_at", Double, index=True),
    required("waits_for_chat", Boolean),
    optional("chat_id", BigInteger, MOVED_BY_THE_CHAT, index=True),
    optional("topic", BigInteger),
    optional("payload", Text),
    info=UNOWNED,  # `Timers` claims them, by their chat if they have one
)

seen_events = table(
    "seen_events",
    key("key", Text),
    required("at", Double, Expiry(2 * DAY), index=True),  # Telegram may repeat an update for a day
    info=UNOWNED,
)

_TIMER = Lookup(timers, "purpose", "subject")
_CANCEL = delete(timers)
_NEXT_DUE_AT = select(func.min(timers.c.due_at))
_DUE = (
    select(timers)
    .where(timers.c.due_at <= bindparam("now"), matching(timers, "waits_for_chat"))
    .order_by(timers.c.due_at)
    .limit(_MOST_TIMERS_AT_ONCE)
)


@dataclass(frozen=True, slots=True)
class Timer:
    purpose: str
    subject: str
    """This is a room or a game's code, say. One purpose has one timer for each subject."""
    due_at: float | None
    """Setting a timer with no time cancels it."""
    waits_for_chat: bool
    """If set, it does not fire until every message sent before its time has been handled."""
    chat_id: int | None = None
    topic: int | None = None
    payload: str | None = None

    @classmethod
    def in_room(cls, room: Room, purpose: str, due_at: float | None) -> Self:
        return cls(purpose, f"{room.chat_id}:{room.topic}", due_at, True, room.chat_id, room.topic)

    @property
    def owner(self) -> int | str:
        """This names the lock that a writer needs to set the timer."""
        return self.chat_id or self.subject

    @property
    def room(self) -> Room | None:
        return None if self.chat_id is None else Room(self.chat_id, self.topic or GENERAL)


class Timers(Queries):
    def set(self, timer: Timer) -> None:
        self._db.claim(timer.owner)
        if timer.due_at is None:
            self._db.apply(_CANCEL, purpose=timer.purpose, subject=timer.subject)
        else:
            self._db.put(timers, as_row(timer))

    async def set_unless_sooner(self, timer: Timer) -> None:
        if timer.chat_id:  # or it might fire meanwhile, and miss what this one is set for
            self._db.claim(timer.chat_id)
        earlier = await self._find_one(_TIMER, timer.purpose, timer.subject)
        if earlier is None or (timer.due_at or 0) < earlier["due_at"]:
            self.set(timer)

    async def due(self, now: float, *, waits_for_chat: bool) -> list[Timer]:
        rows = await self._db.execute(_DUE, {"now": now, "waits_for_chat": waits_for_chat})
        return [Timer(*row) for row in rows]

    async def next_due_at(self, *, with_chats: bool = True) -> float | None:
        query = _NEXT_DUE_AT if with_chats else _NEXT_DUE_AT.where(~timers.c.waits_for_chat)
        due_at: float | None = await self._db.scalar(query)
        return due_at

    async def take(self, timer: Timer) -> bool:
        """Remove the timer to fire it. Return false if it has been fired, moved or cancelled."""
        if is_set := await self._find(_TIMER, timer.purpose, timer.subject) == [as_row(timer)]:
            self.set(replace(timer, due_at=None))
        return is_set

    async def has_one_like(self, timer: Timer) -> bool:
        return bool(await self._find(_TIMER, timer.purpose, timer.subject))

    async def cancel_all(self, chat_id: int) -> None:
        self._db.claim(chat_id)
        await self._db.execute(delete(timers).where(timers.c.chat_id == chat_id))


@cache
def _insert_unseen(dialect: str) -> Any:
    return insert_into(dialect, seen_events).on_conflict_do_nothing().returning(seen_events.c.key)


class SeenEvents(Queries):
    async def add(self, keys: Collection[str]) -> set[str]:
        """Store the keys, and return those that are new."""
        if not keys:
            return set()
        statement = _insert_unseen(self._db.connection.dialect.name)
        rows = [{"key": key, "at": self._db.clock.now()} for key in keys]
        return set((await self._db.execute(statement, rows)).scalars())
