"""Results, each player's record in each chat, and the history of play."""

from collections.abc import AsyncGenerator, Collection, Mapping, Sequence
from dataclasses import fields, replace
from math import inf
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    ColumnElement,
    Double,
    Enum,
    Index,
    Integer,
    Row,
    Text,
    bindparam,
    exists,
    false,
    func,
    select,
    true,
    type_coerce,
    union_all,
    update,
)

from bot.game.facts import Attempted
from bot.game.hand import STANDARD, Cards, Rules
from bot.game.history import CHOSEN, HANDS_FOR_MASTERY, Mastery, PlayedHand, Record, total
from bot.game.scoring import Score
from bot.storage.columns import (
    LEVEL_TYPE,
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
from bot.storage.locks import UNOWNED
from bot.storage.people import people
from bot.storage.queries import Queries, as_row, matching
from solver import Level, Technique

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

history = table(
    "history",
    key("person_id", BigInteger, PersonId()),
    key("round_id", BigInteger),
    required("chat_id", BigInteger, ChatId()),
    required("occasion", Text),
    required("cards", Document(Cards)),
    required("rules", RULES_TYPE, server_default=STANDARD.key),
    optional("level", LEVEL_TYPE),
    optional("difficulty", Double),
    required("is_solved", Boolean),
    required("seconds", Double),
    required("wrong_tries", Integer),
    required("hints", Integer),
    required("was_beaten", Boolean, server_default=false()),
    optional("technique", Enum(Technique, native_enum=False, length=16)),
    required("at", Double),
    Index(None, "chat_id", "at"),
    Index(None, "person_id", "at"),
    Index(None, "person_id", "technique", "at"),
    Index(None, "person_id", "rules", "at"),
    info=UNOWNED,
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


_OF_ROUND = Lookup(history, "person_id", "round_id")
_DEALT_TO_PERSON = matching(history, "person_id") & (history.c.occasion != CHOSEN)
_LATEST_FIRST = select(history).where(_DEALT_TO_PERSON).order_by(history.c.at.desc())
_CARDS_SINCE = select(history.c.person_id, history.c.cards).where(
    history.c.person_id.in_(bindparam("people")), history.c.at >= bindparam("since")
)
_TOTALS = select(func.count(), func.count().filter(history.c.is_solved)).where(_DEALT_TO_PERSON)
_LATEST_OF_A_TECHNIQUE = (
    _LATEST_FIRST.with_only_columns(*history.c["technique", "is_solved", "hints"])
    .where(~history.c.was_beaten)
    .limit(HANDS_FOR_MASTERY)
)
_LATEST_OF_EACH_TECHNIQUE = union_all(
    *(select(_LATEST_OF_A_TECHNIQUE.filter_by(technique=kind).subquery()) for kind in Technique)
)
# Group 0 is anywhere. Adding zero keeps the planner from reading a whole group's history by index.
_GROUP = bindparam("chat_id", type_=BigInteger)
_IS_IN_GROUP = (_GROUP == 0) | (history.c.chat_id + 0 == _GROUP)
_SOLVED = select(history).where(_DEALT_TO_PERSON, history.c.is_solved, _IS_IN_GROUP)
# Difficulties under different rules do not compare, so each has its own hardest hand.
_RANKED = _SOLVED.add_columns(
    func.row_number()
    .over(partition_by=history.c.rules, order_by=history.c.difficulty.desc().nulls_last())
    .label("rank")
).subquery()
_BESTS = union_all(
    select(*_RANKED.c[tuple(history.c.keys())]).where(_RANKED.c.rank == 1),
    select(_SOLVED.order_by(history.c.seconds).limit(1).subquery()),
)


class History(Queries):
    def save(self, played: PlayedHand) -> None:
        self._db.put(history, as_row(played))

    async def get(self, person_id: int, round_id: int) -> PlayedHand | None:
        row = await self._find_one(_OF_ROUND, person_id, round_id)
        return PlayedHand(**row) if row else None

    async def cards_since(self, person_ids: Collection[int], since: float) -> dict[int, set[Cards]]:
        """Find the cards that each of these people has played since then."""
        met: dict[int, set[Cards]] = {person_id: set() for person_id in person_ids}
        for row in await self._db.execute(_CARDS_SINCE, {"people": list(met), "since": since}):
            met[row.person_id].add(row.cards)
        return met

    async def has_rivals(self, chat_id: int, person_id: int, since: float) -> bool:
        """Say whether anyone else has worked on a hand in the group since then."""
        others = exists().where(
            history.c.chat_id == chat_id, history.c.person_id != person_id, history.c.at >= since
        )
        return bool(await self._db.scalar(select(others)))

    async def totals(self, person_id: int) -> tuple[int, int]:
        """Count the dealt hands that the person has ever tried, and those that they solved."""
        tried, solved = (await self._db.execute(_TOTALS, {"person_id": person_id})).one()
        return tried, solved

    async def bests(self, person_id: int, chat_id: int | None) -> Record:
        """Find the person's best time and hardest solved hand, anywhere or in one group."""
        asked = {"person_id": person_id, "chat_id": chat_id or 0}
        hands = (PlayedHand(**row) for row in await self._rows(history, _BESTS, asked))
        return total(Record.of_solve(hand, hand.seconds) for hand in hands)

    async def activity_since(self, times: Sequence[float]) -> list[dict[str, int]]:
        """Count who and what has played since each time. A hand that many tried counts once."""
        latest = select(func.max(history.c.at).label("at"))
        latest_of_each = {
            "groups": latest.where(history.c.chat_id < 0).group_by(history.c.chat_id),
            "players": latest.group_by(history.c.person_id),
            "hands": latest.group_by(history.c.round_id, history.c.cards),
        }
        columns = []
        for query in latest_of_each.values():
            at = query.subquery().c.at
            counts = select(*(func.count().filter(at >= since) for since in times))
            columns.append((await self._db.execute(counts)).one())
        return [dict(zip(latest_of_each, row, strict=True)) for row in zip(*columns, strict=True)]

    async def mastery(self, person_id: int) -> dict[Technique, Mastery]:
        unaided: dict[Technique, list[bool]] = {technique: [] for technique in Technique}
        for row in await self._db.execute(_LATEST_OF_EACH_TECHNIQUE, {"person_id": person_id}):
            unaided[row.technique].append(row.is_solved and not row.hints)
        return {kind: Mastery(len(hands), sum(hands)) for kind, hands in unaided.items()}

    async def latest(
        self, person_id: int, count: int, *, chat_id: int | None = None, rules: Rules | None = None
    ) -> list[PlayedHand]:
        """Read the latest hands that the person was dealt, oldest first."""
        query = _LATEST_FIRST.where(_IS_IN_GROUP).limit(count)
        query = query.filter_by(rules=rules) if rules else query
        rows = await self._rows(history, query, {"person_id": person_id, "chat_id": chat_id or 0})
        return [PlayedHand(**row) for row in reversed(rows)]
