"""Every query, on one connection."""

from collections.abc import Iterable

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.boards import Boards
from bot.storage.chats import Chats, Games
from bot.storage.daily import DailyTries
from bot.storage.players import Players
from bot.storage.queues import Outbox, SeenUpdates, Timers
from bot.storage.scores import Scores
from bot.storage.upkeep import Upkeep

_LOCK_CHATS = text("SELECT pg_advisory_xact_lock(id) FROM unnest(CAST(:ids AS bigint[])) AS id")


class Store:
    def __init__(self, connection: AsyncConnection) -> None:
        self.connection = connection
        self.boards = Boards(connection)
        self.chats = Chats(connection)
        self.daily = DailyTries(connection)
        self.games = Games(connection)
        self.outbox = Outbox(connection)
        self.players = Players(connection)
        self.scores = Scores(connection)
        self.seen = SeenUpdates(connection)
        self.timers = Timers(connection)
        self.upkeep = Upkeep(connection)

    async def lock_chats(self, chat_ids: Iterable[int]) -> None:
        """Keep other workers out of these chats until the commit. SQLite has one writer anyway.

        An advisory lock, unlike a row lock, also covers a chat that has no row yet.
        """
        if self.connection.dialect.name == "postgresql":
            await self.connection.execute(_LOCK_CHATS, {"ids": sorted(set(chat_ids))})
