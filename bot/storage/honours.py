"""Champions, and everyone else whom a recap has named."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import ColumnElement, FromClause, bindparam, func, select

from bot.game.boards import Line, placed
from bot.game.honours import Honour
from bot.game.periods import Period, Unit
from bot.storage.boards import Boards
from bot.storage.queries import Queries, matching
from bot.storage.schema import exclusions, honours, people


def _is_a_claim(rows: FromClause) -> ColumnElement[bool]:
    """Whether the row is that of a champion who is not excluded."""
    is_excluded = (
        select(exclusions)
        .where(exclusions.c.chat_id == rows.c.chat_id, exclusions.c.person_id == rows.c.person_id)
        .exists()
    )
    return (rows.c.honour == Honour.CHAMPION) & ~is_excluded


# A title that has been passed on goes back if its first holder is let back in.
_RIVALS = honours.alias()
_IS_OUTRANKED = (
    select(_RIVALS)
    .where(_RIVALS.c.chat_id == honours.c.chat_id, _RIVALS.c.period == honours.c.period)
    .where(_RIVALS.c.points > honours.c.points, _is_a_claim(_RIVALS))
    .exists()
)
_TITLES = select(honours).where(_is_a_claim(honours), ~_IS_OUTRANKED)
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

    async def pass_on(self, person_id: int, chat_id: int | None = None) -> None:
        """Their titles, in this group or else in all, go to whoever is next on each board.

        The heir needs no rival who is still there, since two had scored when the period closed.
        """
        titles = select(honours).filter_by(person_id=person_id, honour=Honour.CHAMPION)
        query = titles.filter_by(chat_id=chat_id) if chat_id else titles
        for title in await self._db.execute(query):
            period = Period.named(title.period)
            assert period
            board = await Boards(self._db).of_chat(title.chat_id, period, None)
            others = (place.line for place in board.top if place.line.person_id != person_id)
            behind = placed([line for line in others if line.points <= title.points])
            for heir in (place.line for place in behind if place.number == 1):
                self.add(title.chat_id, period, heir.person_id, Honour.CHAMPION, heir.points)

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
