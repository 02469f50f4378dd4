"""The history of play."""

from bot.game.history import Effort
from bot.storage.queries import Queries, as_row
from bot.storage.schema import history


class History(Queries):
    async def add(self, effort: Effort) -> None:
        await self._put(history, as_row(effort), batch_for=effort.chat_id)
