"""Champions, and everyone else whom a recap has named."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import bindparam, func, select

from bot.game.boards import Line
from bot.game.honours import Honour
from bot.game.periods import Period, Unit
from bot.storage.queries import Queries, matching
from bot.storage.schema import exclusions, honours, people

_IS_EXCLUDED = (
    select(exclusions)
    .where(exclusions.c.chat_id == honours.c.chat_id, exclusions.c.person_id == honours.c.person_id)
    .exists()
)
_TITLES = select(honours).where(honours.c.honour == Honour.CHAMPION, ~_IS_EXCLUDED)
_OF_PERSON = _TITLES.where(matching(honours, "person_id"))
_OF_CHAT = (
    _TITLES.add_columns(people.c.name)
    .join(people, people.c.id == honours.c.person_id)
    .where(matching(honours, "chat_id"))
    .order_by(honours.c.last_day.desc(), honours.c.period, honours.c.person_id)
)
_PAGE_OF_CHAT = _OF_CHAT.limit(bindparam("count")).offset(bindparam("skipped"))


@dataclass(frozen=True, slots=True)
class Title:
    period: Period
    line: Line


class Honours(Queries):
    def add(
        self, chat_id: int, period: Period, person_id: int, honour: Honour, points: int
    ) -> None:
        key = {"chat_id": chat_id, "period": period.name, "person_id": person_id}
        last_day = period.last.toordinal()
        self._db.put(honours, key | {"honour": honour, "points": points, "last_day": last_day})

    async def champions(self, chat_id: int, count: int, skipped: int = 0) -> list[Title]:
        """The latest come first."""
        asked = {"chat_id": chat_id, "count": count, "skipped": skipped}
        return [
            Title(period, Line(row.person_id, row.name, row.points))
            for row in await self._db.execute(_PAGE_OF_CHAT, asked)
            if (period := Period.named(row.period))
        ]

    async def titles_of(self, person_id: int, chat_id: int | None) -> Counter[Unit]:
        """How many weeks and months they have won in this group, or else in all."""
        rows = await self._db.execute(_OF_PERSON, {"person_id": person_id})
        periods = (Period.named(row.period) for row in rows if chat_id in (None, row.chat_id))
        return Counter(period.unit for period in periods if period)

    async def last_named(self, chat_id: int) -> dict[int, int]:
        """For each person, the last day of the latest period for which they were named."""
        query = select(honours.c.person_id, func.max(honours.c.last_day)).filter_by(chat_id=chat_id)
        return {it[0]: it[1] for it in await self._db.execute(query.group_by(honours.c.person_id))}
