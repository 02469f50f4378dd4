"""Reading ahead and putting writes off, so that a transaction's many chats share statements.

A trip to the database costs far more than a row does. A win makes eight writes, and a batch of
wins makes the same eight.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import CursorResult, Executable
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.chat import Chat
from bot.game.table import Table

Values = Mapping[str, Any]


class BatchingConnection:
    """Every read sees every earlier write, just as if none had been put off.

    The owner of a row is the chat, or else the user, whose id is in its key.
    """

    def __init__(self, connection: AsyncConnection) -> None:
        self.direct = connection
        self.read_ahead: dict[int, tuple[Chat, dict[int, Table]]] = {}
        """Chats with their games by topic, each until anything happens that may change it."""
        self._pending: list[tuple[Executable, list[Values]]] = []
        self._latest: dict[int, int] = {}  # each owner's last place in `_pending`

    def write_later(self, owner: int, statement: Executable, *rows: Values) -> None:
        """For a statement that touches only this owner's rows. An owner's writes keep order."""
        self.read_ahead.pop(owner, None)
        places = range(self._latest.get(owner, 0), len(self._pending))
        place = next((at for at in places if self._pending[at][0] is statement), None)
        if place is None:
            place = len(self._pending)
            self._pending.append((statement, []))
        self._pending[place][1].extend(rows)
        self._latest[owner] = place

    async def execute(
        self,
        statement: Executable,
        values: Values | Sequence[Values] | None = None,
        *,
        owners: Collection[int] = (),
    ) -> CursorResult[*tuple[Any, ...]]:
        """Naming the only `owners` of the rows it uses lets the others' writes go on waiting."""
        if not owners:
            self.read_ahead.clear()
        if not owners or any(owner in self._latest for owner in owners):
            await self.flush()
        return await self.direct.execute(statement, values)

    async def scalar(self, statement: Executable, values: Values | None = None) -> Any:
        return (await self.execute(statement, values)).scalar()

    async def flush(self) -> None:
        pending, self._pending, self._latest = self._pending, [], {}
        for statement, rows in pending:
            await self.direct.execute(statement, rows)
