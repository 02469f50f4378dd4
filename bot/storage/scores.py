"""Results, and the totals that are kept in step with them."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import replace
from datetime import date

from sqlalchemy import delete, exists, select, update

from bot.game.calendar import day_number, local_time
from bot.game.facts import Attempted
from bot.game.periods import periods_around
from bot.game.record import Record
from bot.game.rules import Cards
from bot.game.scoring import Score
from bot.storage.documents import Values
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row
from bot.storage.schema import day_totals, honours, period_totals, record_in, records, results

_RECORD = Lookup(records, "chat_id", "person_id")
_OF_PERSON = Lookup(records, "person_id")
_END_STREAKS = update(records).where(records.c.streak > 0).values(streak=0)


class Scores(Queries):
    async def record(self, chat_id: int, person_id: int) -> Record:
        row = await self._find_one(_RECORD, chat_id, person_id)
        return record_in(row) if row else Record()

    async def records_of(self, person_id: int) -> dict[int, Record]:
        """Their record in each chat, by the chat's id."""
        return {row["chat_id"]: record_in(row) for row in await self._find(_OF_PERSON, person_id)}

    async def has_company(self, chat_id: int, person_id: int, since: float) -> bool:
        others = exists().where(
            records.c.chat_id == chat_id,
            records.c.person_id != person_id,
            records.c.last_played_at >= since,
        )
        return bool(await self._db.scalar(select(others)))

    def save_record(self, chat_id: int, person_id: int, record: Record) -> None:
        self._db.put(records, {"chat_id": chat_id, "person_id": person_id} | as_row(record))

    def end_streaks(self, chat_id: int) -> None:
        self._db.apply(_END_STREAKS, chat_id=chat_id)

    def add_result(self, attempt: Attempted, score: Score, day: date) -> None:
        hand, ranked = attempt.hand, attempt.is_ranked
        entry = {"chat_id": attempt.chat_id, "person_id": attempt.person_id, "points": score.points}
        details = {"cards": hand.cards, "rules": hand.rules, "expression": score.expression}
        times = {"seconds": score.seconds, "at": attempt.at}
        context = {"mode": attempt.occasion, "kind": score.feat.value, "ranked": ranked}
        self._db.put(results, entry | details | times | context)
        if ranked:
            self._add_to_boards(entry | {"wins": int(score.is_win and attempt.can_win)}, day)

    async def pay_late(
        self, chat_id: int, person_id: int, owed: Mapping[Cards, int], since: float, zone: str
    ) -> None:
        """Give these points to the wins of these hands, which were scored with none."""
        own = {"chat_id": chat_id, "person_id": person_id}
        unpaid = (
            select(results).filter_by(**own, points=0, ranked=True).where(results.c.at >= since)
        )
        for row in await self._rows(results, unpaid):
            if points := owed.get(row["cards"]):
                await self._db.execute(
                    update(results).filter_by(id=row["id"]).values(points=points)
                )
                self._add_to_boards(
                    own | {"points": points, "wins": 0}, local_time(row["at"], zone).date()
                )
                record = await self.record(chat_id, person_id)
                self.save_record(chat_id, person_id, replace(record, points=record.points + points))

    def _add_to_boards(self, entry: dict[str, int], day: date) -> None:
        self._db.put(day_totals, entry | {"day": day_number(day)}, add=True)
        for period in periods_around(day):
            self._db.put(period_totals, {**entry, "period": period.name}, add=True)

    async def reset(self, chat_id: int) -> None:
        """Results stay for export, unranked, so that totals remain the sum of ranked results."""
        for table in (records, period_totals, day_totals, honours):
            await self._db.execute(delete(table).where(table.c.chat_id == chat_id))
        unrank = update(results).where(results.c.chat_id == chat_id).values(ranked=False)
        await self._db.execute(unrank)

    async def every_result(self) -> AsyncIterator[Values]:
        query = select(results).order_by(results.c.id).execution_options(yield_per=1000)
        async for rows in (await self._db.connection.stream(query)).partitions():
            for row in rows:
                yield row._asdict()
