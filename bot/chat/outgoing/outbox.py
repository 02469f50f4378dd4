"""Messages that wait to be sent. They are stored with the event that caused them."""

from sqlalchemy import BigInteger, Double, bindparam, delete, func, select

from bot.chat.outgoing.messages import Job, Message, Queued
from bot.game.chat import Room
from bot.storage.columns import ChatId, optional, required, serial
from bot.storage.documents import ExtensibleDocument, Values
from bot.storage.queries import Queries, as_row, is_unreadable
from bot.storage.schema import table

outbox = table(
    "outbox",
    serial(),
    required("chat_id", BigInteger, ChatId(follows_upgrade=False), index=True),
    required("topic", BigInteger),
    required("message", ExtensibleDocument(Message, "job", Job)),
    required("queued_at", Double),
    optional("tag", BigInteger),
    sqlite_autoincrement=True,  # the sender knows messages by id, so none may be used twice
)

MOST_READ_AT_ONCE = 500

_AFTER = (
    select(outbox)
    .where(outbox.c.id > bindparam("id"))
    .order_by(outbox.c.id)
    .limit(MOST_READ_AT_ONCE)
)
_EXISTING = select(outbox.c.id).where(outbox.c.id.in_(bindparam("ids")))
_DELETE = delete(outbox)


class Outbox(Queries):
    def add(self, room: Room, message: Message, now: float, tag: int | None = None) -> None:
        self._db.put(outbox, as_row(room) | {"message": message, "queued_at": now, "tag": tag})

    async def after(self, last_id: int) -> list[Queued]:
        return [_queued(row._asdict()) for row in await self._db.execute(_AFTER, {"id": last_id})]

    async def missing(self, ids: set[int]) -> set[int]:
        found = (await self._db.execute(_EXISTING, {"ids": list(ids)})).scalars() if ids else ()
        return ids.difference(found)

    async def depth_and_oldest(self) -> tuple[int, float | None]:
        query = select(func.count(), func.min(outbox.c.queued_at))
        depth, queued_at = (await self._db.execute(query)).one()
        return depth, queued_at

    async def remove(self, queued: Queued) -> None:
        if not queued.is_readable:  # reading it as a writer sets it aside
            await self._rows(outbox, select(outbox).filter_by(id=queued.id))
        self._db.apply(_DELETE, chat_id=queued.chat_id, id=queued.id)

    def withdraw(self, chat_id: int, tag: int) -> None:
        self._db.apply(_DELETE, chat_id=chat_id, tag=tag)

    async def take_all(self, chat_id: int) -> list[Queued]:
        taken = await self._rows(outbox, _DELETE.filter_by(chat_id=chat_id).returning(outbox))
        return sorted(map(_queued, taken), key=lambda each: each.id)


def _queued(row: Values) -> Queued:
    if is_unreadable(row):
        return Queued(**{**row, "message": Message()}, is_readable=False)
    return Queued(**row)
