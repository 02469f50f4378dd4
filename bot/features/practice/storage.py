"""Each player's plan, for each set of rules that they practise by."""

from sqlalchemy import Double, Table, Text, delete, select

from bot.features.practice.plan import Plan
from bot.storage.documents import Document
from bot.storage.queries import Queries
from bot.storage.schema import key, metadata, required, runs

plans = Table(
    "practice_plans",
    metadata,
    key("user_id"),
    key("key", Text),
    required("plan", Document(Plan)),
    required("at", Double, index=True),
)


class Plans(Queries):
    async def get(self, user_id: int, key: str) -> Plan | None:
        query = select(plans).filter_by(user_id=user_id, key=key)
        rows = await self._readable(plans, await self._db.execute(query, owners=[user_id]))
        return rows[0].plan if rows else None

    async def save(self, user_id: int, key: str, plan: Plan, now: float) -> None:
        row = {"user_id": user_id, "key": key, "plan": plan, "at": now}
        await self._put(plans, row, batch_for=user_id)

    async def forget(self, user_id: int) -> None:
        await self._db.execute(delete(plans).filter_by(user_id=user_id))

    async def delete_unused(self, course: str, since: float) -> None:
        """With their runs."""
        unused = delete(plans).where(plans.c.at < since).returning(plans.c.user_id, plans.c.key)
        for row in (await self._db.execute(unused)).all():
            await self._db.execute(delete(runs).filter_by(course=course, **row._asdict()))
