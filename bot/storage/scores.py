"""Results, and the totals that are kept in step with them."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, fields
from datetime import date

from sqlalchemy import bindparam, delete, exists, func, insert, literal, select, update

from bot.game.calendar import period_names
from bot.game.hand import Hand
from bot.game.record import Record
from bot.game.round import Round
from bot.game.scoring import Feat, Score
from bot.storage.people import HAS_RECENT_PEEKS, Players
from bot.storage.queries import AnyRow, Queries, as_row, is_unreadable, matching
from bot.storage.schema import exclusions, peeks, period_totals, players, records, results


@dataclass(frozen=True, slots=True)
class PlayerFacts:
    """All that an attempt needs to know about its player, read in one query."""

    record: Record
    stored_name: str | None
    is_excluded: bool
    has_peeked: bool


_FACTS = select(
    records,
    select(players.c.name).where(players.c.id == bindparam("user_id")).label("name"),
    exists().where(matching(exclusions, "chat_id", "user_id")).label("is_excluded"),
    HAS_RECENT_PEEKS.label("may_have_peeked"),
).select_from(
    select(literal(1)).subquery().outerjoin(records, matching(records, "chat_id", "user_id"))
)
_OF_PLAYERS = (
    select(
        records,
        players.c.id,
        players.c.name,
        select(func.max(peeks.c.at)).where(peeks.c.user_id == players.c.id).label("peeked_at"),
    )
    .outerjoin_from(
        players,
        records,
        (records.c.user_id == players.c.id) & records.c.chat_id.in_(bindparam("chats")),
    )
    .where(
        players.c.id.in_(bindparam("ids")),
        ~exists().where(
            exclusions.c.chat_id.in_(bindparam("chats")), exclusions.c.user_id == players.c.id
        ),
    )
)
_RECORDS = select(records).where(matching(records, "user_id"))
_END_STREAKS = (
    update(records)
    .where(records.c.chat_id == bindparam("chat"), records.c.streak > 0)
    .values(streak=0)
)
_ADD_RESULT = insert(results).inline()


def record_from(row: AnyRow) -> Record:
    return Record(**{field.name: getattr(row, field.name) for field in fields(Record)})


class Scores(Queries):
    async def read_ahead(self, chat_ids: Mapping[int, int]) -> None:
        """For `facts`, given each player's chat. It passes over the unusual cases."""
        values = {"ids": list(chat_ids), "chats": list(set(chat_ids.values()))}
        for row in await self._db.execute(_OF_PLAYERS, values):
            chat_id = chat_ids[row.id]
            if row.chat_id in (None, chat_id) and not is_unreadable(row):
                self._db.ahead.keep((records, chat_id, row.id), row, [row.id])

    async def facts(self, chat_id: int, user_id: int, round_: Round, since: float) -> PlayerFacts:
        known = self._db.ahead.get((records, chat_id, user_id))
        if known and (known.peeked_at is None or known.peeked_at < since):
            record = Record() if known.chat_id is None else record_from(known)
            return PlayerFacts(record, known.name, is_excluded=False, has_peeked=False)
        peek = {"round_id": round_.id, "since": since}
        key = {"chat_id": chat_id, "user_id": user_id}
        row = (await self._db.execute(_FACTS, key | peek, owners=key.values())).one()
        has_record = row.user_id is not None and await self._readable(records, [row])
        record = record_from(row) if has_record else Record()
        has_peeked = row.may_have_peeked and await Players(self._db).has_peeked(
            user_id, round_, since
        )
        return PlayerFacts(record, row.name, row.is_excluded, has_peeked)

    async def has_company(self, chat_id: int, user_id: int, since: float) -> bool:
        others = exists().where(
            records.c.chat_id == chat_id,
            records.c.user_id != user_id,
            records.c.last_played_at >= since,
        )
        return bool(await self._db.scalar(select(others)))

    async def records_of(self, user_id: int) -> dict[int, Record]:
        """By chat id."""
        rows = await self._db.execute(_RECORDS, {"user_id": user_id})
        return {row.chat_id: record_from(row) for row in await self._readable(records, rows)}

    async def save_record(self, chat_id: int, user_id: int, record: Record) -> None:
        row = {"chat_id": chat_id, "user_id": user_id} | as_row(record)
        self._db.ahead.drop(user_id)  # and not the whole chat's, whose players share batches
        await self._put(records, row, batch_for=chat_id)

    async def end_streaks(self, chat_id: int) -> None:
        self._db.ahead.clear()
        self._db.write_later(chat_id, _END_STREAKS, {"chat": chat_id})

    async def add_result(
        self,
        chat_id: int,
        hand: Hand,
        score: Score,
        *,
        mode: str,
        ranked: bool,
        now: float,
        day: date,
    ) -> None:
        entry = {"chat_id": chat_id, "user_id": score.player.id, "points": score.points}
        details = {"cards": hand.cards, "rules": hand.rules, "expression": score.expression}
        times = {"seconds": score.seconds, "at": now}
        context = {"mode": mode, "kind": score.feat.value, "ranked": ranked}
        self._db.write_later(chat_id, _ADD_RESULT, entry | details | times | context)
        if ranked:
            wins = int(score.feat is not Feat.FALSE_CLAIM)
            rows = (entry | {"period": name, "wins": wins} for name in period_names(day).values())
            await self._put(period_totals, *rows, add=True, batch_for=chat_id)

    async def reset(self, chat_id: int) -> None:
        """Results stay for export, unranked, so that totals remain the sum of ranked results."""
        for table in (records, period_totals):
            await self._db.execute(delete(table).where(table.c.chat_id == chat_id))
        unrank = update(results).where(results.c.chat_id == chat_id).values(ranked=False)
        await self._db.execute(unrank)

    async def set_excluded(self, chat_id: int, user_id: int, *, is_excluded: bool) -> None:
        key = {"chat_id": chat_id, "user_id": user_id}
        if is_excluded:
            await self._put(exclusions, key)
        else:
            await self._db.execute(delete(exclusions).where(matching(exclusions, *key)), key)

    async def excluded(self, chat_id: int, limit: int | None = None) -> dict[int, str | None]:
        """Names by user id. A player who has been forgotten has none."""
        named = exclusions.outerjoin(players, players.c.id == exclusions.c.user_id)
        query = select(exclusions.c.user_id, players.c.name).select_from(named)
        rows = await self._db.execute(query.where(exclusions.c.chat_id == chat_id).limit(limit))
        return {row.user_id: row.name for row in rows}

    async def every_result(self) -> AsyncIterator[AnyRow]:
        query = select(results).order_by(results.c.id).execution_options(yield_per=1000)
        async for rows in (await self._db.connection.stream(query)).partitions():
            for row in rows:
                yield row
