"""Every query, on one connection."""

from collections.abc import Iterable

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.batching import BatchingConnection
from bot.storage.boards import Boards
from bot.storage.chats import Chats, Games
from bot.storage.daily import DailyTries
from bot.storage.players import Players
from bot.storage.queues import Outbox, SeenUpdates, Timers
from bot.storage.scores import Scores
from bot.storage.upkeep import Upkeep

# The timeout frees the chats of a worker that has frozen.
_LOCK_CHATS = text(
    "SELECT set_config('idle_in_transaction_session_timeout', '15s', true),"
    " pg_advisory_xact_lock(id) FROM unnest(CAST(:ids AS bigint[])) AS id"
)


class Store:
    def __init__(self, connection: AsyncConnection) -> None:
        self.connection = connection
        self._db = db = BatchingConnection(connection)
        self.boards = Boards(db)
        self.chats = Chats(db)
        self.daily = DailyTries(db)
        self.games = Games(db)
        self.outbox = Outbox(db)
        self.players = Players(db)
        self.scores = Scores(db)
        self.seen = SeenUpdates(db)
        self.timers = Timers(db)
        self.upkeep = Upkeep(db)

    async def flush(self) -> None:
        await self._db.flush()

    async def lock_chats(self, chat_ids: Iterable[int]) -> None:
        """Keep other workers out of these chats until the commit. SQLite has one writer anyway.

        An advisory lock, unlike a row lock, also covers a chat that has no row yet.
        """
        if self.connection.dialect.name == "postgresql":
            await self.connection.execute(_LOCK_CHATS, {"ids": sorted(set(chat_ids))})
