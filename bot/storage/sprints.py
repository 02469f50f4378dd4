"""Each person's best sprint on each day of their own zone."""

from sqlalchemy import func, select

from bot.storage.queries import Queries
from bot.storage.schema import sprints


class Sprints(Queries):
    async def best(self, person_id: int, since_day: int = 0) -> int:
        query = select(func.max(sprints.c.best)).filter_by(person_id=person_id)
        return await self._db.scalar(query.where(sprints.c.day >= since_day)) or 0

    async def code_of_record(self, person_id: int) -> str | None:
        """The code of the sprint that first reached their best ever."""
        query = select(sprints.c.code).filter_by(person_id=person_id)
        code: str | None = await self._db.scalar(
            query.order_by(sprints.c.best.desc(), sprints.c.day).limit(1)
        )
        return code

    async def add(self, person_id: int, day: int, solved: int, code: str) -> None:
        if solved > await self.best(person_id, day):
            row = {"person_id": person_id, "day": day, "best": solved, "code": code}
            self._db.put(sprints, row)
