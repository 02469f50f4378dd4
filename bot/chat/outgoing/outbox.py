"""Messages that wait to be sent. They are stored with the event that caused them."""

from sqlalchemy import BigInteger, Column, Double, Table, bindparam, delete, func, insert, select

from bot.chat.outgoing.messages import Job, Message, Queued
from bot.storage.documents import ExtensibleDocument
from bot.storage.queries import AnyRow, Queries, is_unreadable, matching
from bot.storage.schema import metadata, required, serial_key

outbox = Table(
    "outbox",
    metadata,
    serial_key(),
    required("chat_id", BigInteger, index=True),
    required("topic", BigInteger),
    required("message", ExtensibleDocument(Message, "job", Job)),
    required("queued_at", Double),
    Column("tag", BigInteger),
    sqlite_autoincrement=True,  # the sender knows messages by id, so none may be used twice
)

MOST_READ_AT_ONCE = 500

_ADD = insert(outbox).inline()
_AFTER = (
    select(outbox)
    .where(outbox.c.id > bindparam("id"))
    .order_by(outbox.c.id)
    .limit(MOST_READ_AT_ONCE)
)
_EXISTING = select(outbox.c.id).where(outbox.c.id.in_(bindparam("ids")))
_READ = select(outbox).where(matching(outbox, "id"))
_REMOVE = delete(outbox).where(matching(outbox, "id"))
_WITHDRAW = delete(outbox).where(matching(outbox, "chat_id", "tag"))


class Outbox(Queries):
    async def add(
        self, chat_id: int, topic: int, message: Message, now: float, tag: int | None = None
    ) -> None:
        row = {"chat_id": chat_id, "topic": topic, "message": message, "queued_at": now, "tag": tag}
        self._db.write_later(chat_id, _ADD, row)

    async def after(self, last_id: int) -> list[Queued]:
        return [_queued(row) for row in await self._db.execute(_AFTER, {"id": last_id})]

    async def missing(self, ids: set[int]) -> set[int]:
        found = (await self._db.execute(_EXISTING, {"ids": list(ids)})).scalars() if ids else ()
        return ids.difference(found)

    async def depth_and_oldest(self) -> tuple[int, float | None]:
        query = select(func.count(), func.min(outbox.c.queued_at))
        depth, queued_at = (await self._db.execute(query)).one()
        return depth, queued_at

    async def remove(self, queued: Queued) -> None:
        """One that is unreadable is set aside."""
        if not queued.is_readable:
            await self._readable(outbox, await self._db.execute(_READ, {"id": queued.id}))
        self._db.write_later(queued.chat_id, _REMOVE, {"id": queued.id})

    async def withdraw(self, chat_id: int, tag: int) -> None:
        self._db.write_later(chat_id, _WITHDRAW, {"chat_id": chat_id, "tag": tag})

    async def take_all(self, chat_id: int) -> list[Queued]:
        taken = await self._db.execute(delete(outbox).filter_by(chat_id=chat_id).returning(outbox))
        return sorted(map(_queued, await self._readable(outbox, taken)), key=lambda each: each.id)


def _queued(row: AnyRow) -> Queued:
    if is_unreadable(row):
        return Queued(row.id, row.chat_id, row.topic, Message(), row.queued_at, row.tag, False)
    return Queued(*row)
