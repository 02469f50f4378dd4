"""The history of play."""

from sqlalchemy import ColumnElement, func, select, true, union_all

from bot.game.history import CHOSEN, PlayedHand
from bot.game.progress import HANDS_FOR_MASTERY, Mastery
from bot.game.record import Record, total
from bot.game.rules import Rules
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row, matching
from bot.storage.schema import history
from solver import Technique

_OF_ROUND = Lookup(history, "person_id", "round_id")
_DEALT_TO_PERSON = matching(history, "person_id") & (history.c.occasion != CHOSEN)
_LATEST_FIRST = select(history).where(_DEALT_TO_PERSON).order_by(history.c.at.desc())
_TOTALS = select(func.count(), func.count().filter(history.c.is_solved)).where(_DEALT_TO_PERSON)
_LATEST_OF_A_TECHNIQUE = (
    _LATEST_FIRST.with_only_columns(*history.c["technique", "is_solved", "hints"])
    .where(~history.c.was_beaten)
    .limit(HANDS_FOR_MASTERY)
)
_LATEST_OF_EACH_TECHNIQUE = union_all(
    *(select(_LATEST_OF_A_TECHNIQUE.filter_by(technique=it).subquery()) for it in Technique)
)


class History(Queries):
    def save(self, played: PlayedHand) -> None:
        self._db.put(history, as_row(played))

    async def get(self, person_id: int, round_id: int) -> PlayedHand | None:
        row = await self._find_one(_OF_ROUND, person_id, round_id)
        return PlayedHand(**row) if row else None

    async def totals(self, person_id: int) -> tuple[int, int]:
        """How many hands they have ever tried, and how many solved, without chosen ones."""
        tried, solved = (await self._db.execute(_TOTALS, {"person_id": person_id})).one()
        return tried, solved

    async def bests(self, person_id: int, chat_id: int | None) -> Record:
        """Their best time and hardest hand among all that they have solved, or all in one group."""
        solved = select(history).where(_DEALT_TO_PERSON, history.c.is_solved, _is_in(chat_id))
        # Difficulties under different rules do not compare, so each has its own hardest hand.
        by_difficulty = history.c.difficulty.desc().nulls_last()
        rank = func.row_number().over(partition_by=history.c.rules, order_by=by_difficulty)
        ranked = solved.add_columns(rank.label("rank")).subquery()
        hardest = select(*ranked.c[tuple(history.c.keys())]).where(ranked.c.rank == 1)
        quickest = solved.order_by(history.c.seconds).limit(1)
        hands = [
            PlayedHand(**row)
            for query in (hardest, quickest)
            for row in await self._rows(history, query, {"person_id": person_id})
        ]
        return total(Record.of_solve(hand, hand.seconds) for hand in hands)

    async def mastery(self, person_id: int) -> dict[Technique, Mastery]:
        unaided: dict[Technique, list[bool]] = {technique: [] for technique in Technique}
        for row in await self._db.execute(_LATEST_OF_EACH_TECHNIQUE, {"person_id": person_id}):
            unaided[row.technique].append(row.is_solved and not row.hints)
        return {it: Mastery(len(hands), sum(hands)) for it, hands in unaided.items()}

    async def latest(
        self, person_id: int, count: int, *, chat_id: int | None = None, rules: Rules | None = None
    ) -> list[PlayedHand]:
        """They come oldest first, and without chosen hands."""
        query = _LATEST_FIRST.where(_is_in(chat_id)).limit(count)
        query = query.filter_by(rules=rules) if rules else query
        rows = await self._rows(history, query, {"person_id": person_id})
        return [PlayedHand(**row) for row in reversed(rows)]


def _is_in(chat_id: int | None) -> ColumnElement[bool]:
    """The sum keeps the planner from reading the whole group's history by its index."""
    return history.c.chat_id + 0 == chat_id if chat_id else true()
