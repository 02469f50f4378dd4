"""One transaction, in which writes can be put off so that many chats share statements.

A trip to the database costs far more than a row does. A batch of wins makes the same few
statements as one win.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import CursorResult, Executable
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.clock import Clock
from bot.storage.ahead import ReadAhead

Values = Mapping[str, Any]


class Transaction:
    """A write is visible to the next statement, unless both opt out by naming different owners.

    An owner is an id, usually of a chat or a user, to which the caller says that rows belong.
    """

    def __init__(self, connection: AsyncConnection, clock: Clock, *, can_write: bool) -> None:
        self.connection = connection
        self.clock = clock
        self.can_write = can_write
        self.effects: list[Callable[[], object]] = []
        """Called in order after the commit, and never after a rollback."""
        self.ahead = ReadAhead()
        self._pending: list[tuple[Executable, list[Values]]] = []
        self._latest: dict[int, int] = {}  # each owner's last place in `_pending`

    def write_later(self, owner: int, statement: Executable, *rows: Values) -> None:
        """For a statement that touches only this owner's rows. An owner's writes keep order."""
        self.ahead.drop(owner)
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
        if not statement.is_select:
            self.ahead.clear()
        if not owners or any(owner in self._latest for owner in owners):
            await self.flush()
        return await self.connection.execute(statement, values)

    async def scalar(self, statement: Executable, values: Values | None = None) -> Any:
        return (await self.execute(statement, values)).scalar()

    async def flush(self) -> None:
        pending, self._pending, self._latest = self._pending, [], {}
        for statement, rows in pending:
            await self.connection.execute(statement, rows)
