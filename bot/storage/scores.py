"""Results, and each player's record in each chat."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import fields, replace
from math import inf
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    ColumnElement,
    Double,
    Index,
    Integer,
    Row,
    Text,
    exists,
    select,
    true,
    type_coerce,
    update,
)

from bot.game.facts import Attempted
from bot.game.hand import STANDARD, Cards
from bot.game.history import Record, total
from bot.game.scoring import Score
from bot.storage.columns import (
    ChatId,
    Lookup,
    PersonId,
    Values,
    key,
    optional,
    required,
    serial,
    table,
)
from bot.storage.documents import RULES_TYPE, Document
from bot.storage.people import people
from bot.storage.queries import Queries, as_row
from solver import Level

ExportedRows = AsyncGenerator[Sequence[Row[*tuple[Any, ...]]], None]


def _record_in(row: Values) -> Record:
    return Record(**{field.name: row[field.name] for field in fields(Record)})


def _add_records(old: Values, new: Values) -> Values:
    both = total([_record_in(old), _record_in(new)])
    return {name: getattr(both, name, value) for name, value in old.items()}


records = table(
    "records",
    key("chat_id", BigInteger, ChatId(merge=_add_records)),
    key("person_id", BigInteger, PersonId(), index=True),
    required("points", BigInteger),
    required("wins", Integer),
    required("attempts", Integer),
    required("total_seconds", Double),
    optional("best_seconds", Double),
    required("streak", Integer),
    required("best_streak", Integer),
    required("wins_by_level", Document(dict[Level, int])),
    optional("hardest", Document(Cards)),
    required("form", Document(tuple[tuple[float, int], ...])),
    required("last_played_at", Double),
    required("last_day", Integer),
    required("wins_on_last_day", Integer),
    Index(None, "chat_id", "points", "wins", "person_id"),  # all that a place is counted from
)

results = table(
    "results",
    serial(),
    required("chat_id", BigInteger, ChatId(), index=True),
    required("person_id", BigInteger, PersonId(), index=True),
    required("mode", Text),
    required("kind", Text),
    required("cards", Document(Cards)),
    required("rules", RULES_TYPE, server_default=STANDARD.key),
    optional("expression", Text),
    required("points", Integer),
    required("seconds", Double),
    required("ranked", Boolean),
    required("at", Double),
)

_RECORD = Lookup(records, "chat_id", "person_id")
_OF_PERSON = Lookup(records, "person_id")
_END_STREAKS = update(records).where(records.c.streak > 0).values(streak=0)
_EXPORTED_AT_ONCE = 500
# Cards and rules stay text, since they repeat so often that each is best read only once.
_EXPORTED = (
    select(*results.c["chat_id", "person_id"], people.c.name, type_coerce(results.c.cards, Text))
    .add_columns(*results.c["expression", "points", "seconds", "kind", "mode", "ranked", "at"])
    .add_columns(type_coerce(results.c.rules, Text))
    .outerjoin_from(results, people, people.c.id == results.c.person_id)
    .order_by(results.c.id)
)


class Scores(Queries):
    async def record(self, chat_id: int, person_id: int) -> Record:
        row = await self._find_one(_RECORD, chat_id, person_id)
        return _record_in(row) if row else Record()

    async def records_of(self, person_id: int) -> dict[int, Record]:
        """Return the person's record in each chat, by the chat's id."""
        return {row["chat_id"]: _record_in(row) for row in await self._find(_OF_PERSON, person_id)}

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

    def add_result(self, attempt: Attempted, score: Score) -> None:
        result = {
            "chat_id": attempt.chat_id,
            "person_id": attempt.person_id,
            "mode": attempt.occasion,
            "kind": score.feat.value,
            "cards": attempt.hand.cards,
            "rules": attempt.hand.rules,
            "expression": score.expression,
            "points": score.points,
            "seconds": score.seconds,
            "ranked": attempt.is_ranked,
            "at": attempt.at,
        }
        self._db.put(results, result)

    async def pay_late(
        self, chat_id: int, person_id: int, owed: Mapping[Cards, int], since: float
    ) -> list[tuple[int, float]]:
        """Give these points to the wins of these hands, which were scored with none.

        It returns the points and the time of each win that it has paid.
        """
        paid = []
        own = {"chat_id": chat_id, "person_id": person_id}
        unpaid = (
            select(results).filter_by(**own, points=0, ranked=True).where(results.c.at >= since)
        )
        for row in await self._rows(results, unpaid):
            if points := owed.get(row["cards"]):
                await self._db.execute(
                    update(results).filter_by(id=row["id"]).values(points=points)
                )
                paid.append((points, row["at"]))
                record = await self.record(chat_id, person_id)
                self.save_record(chat_id, person_id, replace(record, points=record.points + points))
        return paid

    async def has_results(self, chat_id: int, since: float = 0, until: float = inf) -> bool:
        return bool(await self._db.scalar(select(exists().where(*_within(chat_id, since, until)))))

    async def exported(self, chat_id: int | None, since: float, until: float = inf) -> ExportedRows:
        """Yield the results of one chat or of all, oldest first, a few hundred at a time."""
        query = _EXPORTED.where(*_within(chat_id, since, until))
        async with self._db.connection.stream(query) as streamed:
            async for rows in streamed.partitions(_EXPORTED_AT_ONCE):
                yield rows


def _within(chat_id: int | None, since: float, until: float) -> list[ColumnElement[bool]]:
    is_in_chat = true() if chat_id is None else results.c.chat_id == chat_id
    return [is_in_chat, results.c.at >= since, results.c.at < until]
