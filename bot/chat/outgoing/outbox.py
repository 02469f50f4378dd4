"""Messages that wait to be sent, stored with the event that caused them, and their fates."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import takewhile
from math import inf

from sqlalchemy import BigInteger, Double, bindparam, delete, func, select

from bot.chat.outgoing.messages import Job, Kind, Message, Queued, Rendered
from bot.game.chat import Room
from bot.storage.columns import ChatId, Values, optional, required, serial, table
from bot.storage.documents import ExtensibleDocument
from bot.storage.queries import Queries, as_row, is_unreadable
from bot.text.pictures.drawing import Picture

outbox = table(
    "outbox",
    serial(),
    required("chat_id", BigInteger, ChatId(follows_upgrade=False), index=True),
    required("topic", BigInteger),
    required("message", ExtensibleDocument(Message, "job", Job, Picture)),
    required("queued_at", Double),
    optional("tag", BigInteger),
    sqlite_autoincrement=True,  # the sender knows messages by id, so none may be used twice
)

_MOST_READ_AT_ONCE = 500

_IDS_AFTER = select(outbox.c.id).where(outbox.c.id > bindparam("id")).order_by(outbox.c.id)
_WITH_IDS = select(outbox).where(outbox.c.id.in_(bindparam("ids"))).order_by(outbox.c.id)
_EXISTING = select(outbox.c.id).where(outbox.c.id.in_(bindparam("ids")))
_DELETE = delete(outbox)

_LIFETIMES = {Kind.REPLY: 90, Kind.FEEDBACK: 30, Kind.MARK: 5, Kind.PROGRESS: 30, Kind.APPLAUSE: 5}


class Outbox(Queries):
    def add(self, room: Room, message: Message, now: float, tag: int | None = None) -> None:
        self._db.put(outbox, as_row(room) | {"message": message, "queued_at": now, "tag": tag})

    async def after(self, last_id: int, known: Container[int] = ()) -> list[Queued]:
        found = (await self._db.execute(_IDS_AFTER, {"id": last_id})).scalars()
        ids = [id_ for id_ in found if id_ not in known]
        new = []
        for start in range(0, len(ids), _MOST_READ_AT_ONCE):
            some = ids[start : start + _MOST_READ_AT_ONCE]
            rows = await self._db.execute(_WITH_IDS, {"ids": some})
            new += [_queued(row._asdict()) for row in rows]
        return new

    async def missing(self, ids: set[int]) -> set[int]:
        found = (await self._db.execute(_EXISTING, {"ids": list(ids)})).scalars() if ids else ()
        return ids.difference(found)

    async def depth_and_age(self) -> tuple[int, float]:
        """Count the messages that wait, and the seconds for which the oldest has."""
        query = select(func.count(), func.min(outbox.c.queued_at))
        depth, queued_at = (await self._db.execute(query)).one()
        return depth, self._db.clock.now() - queued_at if depth else 0

    async def remove(self, queued: Queued) -> None:
        if not queued.is_readable:  # reading it as a writer sets it aside
            await self._rows(outbox, select(outbox).filter_by(id=queued.id))
        self._db.apply(_DELETE, chat_id=queued.chat_id, id=queued.id)

    def withdraw(self, chat_id: int, tag: int) -> None:
        self._db.apply(_DELETE, chat_id=chat_id, tag=tag)

    async def take_all(self, chat_id: int) -> list[Queued]:
        taken = await self._rows(outbox, _DELETE.filter_by(chat_id=chat_id).returning(outbox))
        return sorted(map(_queued, taken), key=lambda queued: queued.id)


class Bookmark:
    """A bookmark remembers how far the outbox has been read.

    One chat's messages commit in the order of their ids, since their writers hold its lock. Those
    of different chats may not, so the ids of the last `seconds` are looked through again.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._settled = 0
        self._recent: dict[int, float] = {}  # when each id was read, the earliest first

    async def read_on(self, queue: Outbox, now: float) -> list[Queued]:
        old = takewhile(lambda id_: self._recent[id_] <= now - self._seconds, self._recent)
        for id_ in list(old):
            self._settled = max(self._settled, id_)
            del self._recent[id_]
        new = await queue.after(self._settled, self._recent)
        self._recent |= {queued.id: now for queued in new}
        return new


def _queued(row: Values) -> Queued:
    if is_unreadable(row):
        return Queued(**{**row, "message": Message()}, is_readable=False)
    return Queued(**row)


@dataclass(slots=True)
class Parcel:
    """A parcel is a queued message in the sender's hands."""

    queued: Queued
    content: Rendered | None = None
    """What is to be sent, once its job has been done."""
    timeouts: int = 0
    """The tries that got no response, each of which may have arrived."""

    @property
    def kind(self) -> Kind:
        return self.queued.message.kind

    @property
    def expires_at(self) -> float:
        since = self.queued.message.answered_at or self.queued.queued_at
        return since + _LIFETIMES.get(self.kind, inf)


@dataclass(frozen=True, slots=True)
class Sent:
    queued: Queued
    message_id: int | None
    at: float
    date: float | None = None
    """When it was sent, by Telegram's clock."""
    is_topic_gone: bool = False
    """Whether its topic is gone, so that it went to the main chat instead."""
    is_photo: bool = False


@dataclass(frozen=True, slots=True)
class SendFailed:
    """This is the fate of a message that was not sent, and will not be tried again."""

    queued: Queued
    is_chat_gone: bool = False
    is_topic_gone: bool = False
    is_expired: bool = False
    is_unchanged: bool = False
    """Whether the failure leaves the chat as it was, as when an edit would change nothing."""
    moved_to: int | None = None
