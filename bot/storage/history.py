"""The history of play."""

from sqlalchemy import select

from bot.game.history import CHOSEN, Effort
from bot.game.rules import Rules
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import history

_EFFORT = select(history).where(matching(history, "user_id", "round_id"))
_LATEST_FIRST = (
    select(history)
    .where(matching(history, "user_id"), history.c.occasion != CHOSEN)
    .order_by(history.c.at.desc())
)


class History(Queries):
    async def save(self, effort: Effort) -> None:
        await self._put(history, as_row(effort), batch_for=effort.user_id)

    async def get(self, user_id: int, round_id: int) -> Effort | None:
        key = {"user_id": user_id, "round_id": round_id}
        rows = await self._readable(history, await self._db.execute(_EFFORT, key, owners=[user_id]))
        return Effort(**rows[0]._asdict()) if rows else None

    async def latest(
        self, user_id: int, count: int, *, chat_id: int | None = None, rules: Rules | None = None
    ) -> list[Effort]:
        """Oldest first, without chosen hands."""
        query = _LATEST_FIRST.limit(count)
        query = query.filter_by(chat_id=chat_id) if chat_id else query
        query = query.filter_by(rules=rules) if rules else query
        rows = await self._db.execute(query, {"user_id": user_id}, owners=[user_id])
        return [Effort(**row._asdict()) for row in reversed(await self._readable(history, rows))]
