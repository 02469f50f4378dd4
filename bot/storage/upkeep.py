"""Changes that reach across the tables: pruning, forgetting and moving a chat."""

from sqlalchemy import delete, literal, select, update

from bot.game.calendar import DAY
from bot.game.record import Record, total
from bot.storage import schema
from bot.storage.queries import Queries, as_row
from bot.storage.scores import record_from

_SEEN_FOR = 2 * DAY  # Telegram may deliver an update again for one day
_SET_ASIDE_FOR = 7 * DAY
_PEEKS_KEPT_FOR = 3 * DAY  # for so long, some time zone may still be playing one day's hands


class Upkeep(Queries):
    async def probe(self, now: float) -> None:
        """A real write, since an empty transaction succeeds even on a full disk."""
        await self._put(schema.seen_events, {"key": "health", "at": now})

    async def prune(self, now: float) -> None:
        for column, oldest in (
            (schema.seen_events.c.at, now - _SEEN_FOR),
            (schema.set_aside.c.at, now - _SET_ASIDE_FOR),
            (schema.peeks.c.at, now - _PEEKS_KEPT_FOR),
            (schema.guarded_hands.c.until, now),
        ):
            await self._db.execute(delete(column.table).where(column < oldest))

    async def forget(self, user_id: int) -> None:
        """Exclusions and peeks stay, or a player could use /forget to get rid of them."""
        for column in (
            schema.players.c.id,
            schema.records.c.user_id,
            schema.period_totals.c.user_id,
            schema.results.c.user_id,
            schema.history.c.user_id,
            schema.runs.c.user_id,
            schema.game_players.c.user_id,
            schema.timers.c.chat_id,  # a private chat has its user's id
        ):
            await self._db.execute(delete(column.table).where(column == user_id))
        mentions = schema.set_aside.c.content.contains(str(user_id))
        await self._db.execute(delete(schema.set_aside).where(mentions))

    async def move_scores(self, old_id: int, new_id: int) -> None:
        """Add one chat's scores, history and exclusions to another's."""
        for table in (schema.results, schema.history):
            await self._db.execute(update(table).filter_by(chat_id=old_id).values(chat_id=new_id))
        await self._merge_records(old_id, new_id)
        for table in (schema.period_totals, schema.exclusions):
            columns = (literal(new_id).label("chat_id"), *list(table.c)[1:])
            moved = await self._db.execute(select(*columns).where(table.c.chat_id == old_id))
            await self._put(table, *(row._asdict() for row in moved), add=True)
        for table in (schema.records, schema.period_totals, schema.exclusions):
            await self._db.execute(delete(table).filter_by(chat_id=old_id))

    async def _merge_records(self, old_id: int, new_id: int) -> None:
        both = select(schema.records).where(schema.records.c.chat_id.in_([old_id, new_id]))
        merged: dict[int, Record] = {}
        for row in await self._readable(schema.records, await self._db.execute(both)):
            merged[row.user_id] = total([merged.get(row.user_id, Record()), record_from(row)])
        rows = [
            {"chat_id": new_id, "user_id": user} | as_row(sum_) for user, sum_ in merged.items()
        ]
        await self._put(schema.records, *rows)
