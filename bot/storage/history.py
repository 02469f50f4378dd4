"""The history of play: each hand that each person has tried."""

from collections.abc import Collection, Sequence

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Enum,
    Index,
    Integer,
    Text,
    bindparam,
    exists,
    false,
    func,
    select,
    union_all,
)

from bot.game.hand import STANDARD, Cards, Rules
from bot.game.history import CHOSEN, HANDS_FOR_MASTERY, Mastery, PlayedHand, Record, total
from bot.storage.columns import (
    LEVEL_TYPE,
    ChatId,
    Lookup,
    PersonId,
    key,
    optional,
    required,
    table,
)
from bot.storage.documents import RULES_TYPE, Document
from bot.storage.locks import UNOWNED
from bot.storage.queries import Queries, as_row, matching
from solver import Technique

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
