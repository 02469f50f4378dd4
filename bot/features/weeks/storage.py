"""The periods in which each group has scored, until they end, and what people did in them."""

from dataclasses import dataclass
from itertools import pairwise

from sqlalchemy import BigInteger, Boolean, Double, Text, case, exists, func, select, union

from bot.game.calendar import DAY
from bot.game.history import CHOSEN
from bot.game.honours import WeekOfPlay
from bot.game.periods import Period
from bot.game.rules import Rules
from bot.storage.columns import ChatId, Expiry, key, optional, required
from bot.storage.locks import EVERYTHING
from bot.storage.lookups import Lookup
from bot.storage.members import left_out
from bot.storage.queries import Queries, as_row
from bot.storage.schema import history, period_totals, records, table
from solver import Level

endings = table(
    "period_endings",
    key("chat_id", BigInteger, ChatId()),
    key("period", Text),
    optional("due_at", Double, index=True),
    required("is_told", Boolean),
    required("begun_at", Double, Expiry(400 * DAY), index=True),
)
_ENDING = Lookup(endings, "chat_id", "period")
_WORTH_CRACKING = (Level.HARD, Level.EXPERT)


@dataclass(frozen=True, slots=True)
class PeriodEnding:
    chat_id: int
    period: str
    due_at: float | None
    begun_at: float
    is_told: bool = False
    """Whether a recap has come since this month ended."""

    @property
    def is_closed(self) -> bool:
        return self.due_at is None


class Endings(Queries):
    async def get(self, chat_id: int, period: Period) -> PeriodEnding | None:
        row = await self._find_one(_ENDING, chat_id, period.name)
        return PeriodEnding(**row) if row else None

    def save(self, ending: PeriodEnding) -> None:
        self._db.put(endings, as_row(ending))

    async def earliest(self, count: int) -> list[PeriodEnding]:
        self._db.claim(EVERYTHING)  # any group may be adding an earlier one
        query = select(endings).where(endings.c.due_at.is_not(None)).order_by(endings.c.due_at)
        return [PeriodEnding(**row) for row in await self._rows(endings, query.limit(count))]

    async def weeks_of_play(
        self, chat_id: int, week: Period, midnights: list[float], rules: Rules
    ) -> list[WeekOfPlay]:
        """The week of each player whom the group counts.

        The midnights begin and end its days. A hardest hand is one by the group's rules.
        """
        own = history.c
        is_counted = (
            own.chat_id == chat_id,
            own.at >= midnights[0],
            own.at < midnights[-1],
            own.occasion != CHOSEN,
            exists().where(records.c.chat_id == chat_id, records.c.person_id == own.person_id),
            own.person_id.not_in(left_out(chat_id)),
        )
        day = case(*((own.at < end, index) for index, (_, end) in enumerate(pairwise(midnights))))
        is_clean = own.is_solved & (own.hints == 0) & (own.wrong_tries == 0)
        counts = select(own.person_id, func.count(day.distinct()), func.count().filter(is_clean))
        rank = func.row_number().over(partition_by=own.person_id, order_by=own.difficulty.desc())
        solved = (
            select(own.person_id, own.cards, own.difficulty, rank.label("rank"))
            .where(*is_counted, own.is_solved, own.level.in_(_WORTH_CRACKING), own.rules == rules)
            .subquery()
        )
        hardest = {
            it.person_id: it for it in await self._db.execute(select(solved).filter_by(rank=1))
        }
        points, before = [await self._points(chat_id, it) for it in (week, week.previous)]
        known = await self._players_before(chat_id, week, midnights[0])
        query = counts.where(*is_counted).group_by(own.person_id).order_by(own.person_id)
        return [
            WeekOfPlay(
                who,
                days,
                clean,
                hardest=hardest[who].cards if who in hardest else None,
                difficulty=hardest[who].difficulty if who in hardest else 0,
                points=points.get(who, 0),
                points_before=before.get(who),
                is_new=bool(known) and who not in known,
            )
            for who, days, clean in await self._db.execute(query)
        ]

    async def _points(self, chat_id: int, week: Period) -> dict[int, int]:
        query = select(*period_totals.c["person_id", "points"])
        rows = await self._db.execute(query.filter_by(chat_id=chat_id, period=week.name))
        return {row.person_id: row.points for row in rows if row.points > 0}

    async def _players_before(self, chat_id: int, week: Period, began_at: float) -> set[int]:
        """The history outlasts a fresh board, and the totals go back further than it does."""
        period = period_totals.c.period
        scorers = select(period_totals.c.person_id).filter_by(chat_id=chat_id)
        players = select(history.c.person_id).filter_by(chat_id=chat_id)
        query = union(
            scorers.where(period.like("%W%"), period < week.name),
            players.where(history.c.at < began_at),
        )
        return set((await self._db.execute(query)).scalars())
