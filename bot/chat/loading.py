"""Jobs that need more rows than a handler should read, or than the outbox should hold."""

from abc import ABC, abstractmethod
from dataclasses import replace

from bot.chat.outgoing.messages import Job, Message
from bot.storage.database import Database
from bot.storage.store import Store


class Loading(ABC):
    """The job of a reply may also be this."""

    @abstractmethod
    async def load(self, store: Store) -> Job:
        """The job to do in its place, which holds the rows. The store is read-only."""


async def loaded(message: Message, database: Database) -> Message:
    if not isinstance(message.job, Loading):
        return message
    async with database.reading() as store:
        return replace(message, job=await message.job.load(store))
