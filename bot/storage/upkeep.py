"""Changes that reach across the tables: pruning, forgetting and moving a chat."""

from sqlalchemy import delete, literal, select, update

from bot.game.calendar import DAY, utc_day
from bot.game.record import Record, total
from bot.storage import schema
from bot.storage.queries import Queries, as_row
from bot.storage.scores import record_from

_SEEN_FOR = 2 * DAY  # Telegram redelivers for one
_LONGEST_GAME_ACROSS_MIDNIGHT = 15 * 60
_PROBE_ID = -1


class Upkeep(Queries):
    async def probe(self, now: float) -> None:
        """A real write, since an empty transaction succeeds even on a full disk."""
        await self._put(schema.seen_updates, {"id": _PROBE_ID, "at": now})

    async def prune(self, now: float) -> None:
        today = utc_day(now - _LONGEST_GAME_ACROSS_MIDNIGHT)
        for column, oldest in (
            (schema.seen_updates.c.at, now - _SEEN_FOR),
            (schema.peeks.c.at, today * DAY),
            (schema.daily_tries.c.day, today),
        ):
            await self._db.execute(delete(column.table).where(column < oldest))

    async def forget(self, user_id: int) -> None:
        """Exclusions, peeks and the fact of a daily try stay, or forgetting would be a cheat."""
        for column in (
            schema.players.c.id,
            schema.records.c.user_id,
            schema.period_totals.c.user_id,
            schema.results.c.user_id,
            schema.chats.c.id,  # a private chat has its user's id
            schema.games.c.chat_id,
            schema.timers.c.chat_id,
            schema.outbox.c.chat_id,
        ):
            await self._db.execute(delete(column.table).where(column == user_id))
        tries = update(schema.daily_tries).filter_by(user_id=user_id)
        await self._db.execute(tries.values(points=None, times=None))

    async def move_scores(self, old_id: int, new_id: int) -> None:
        """Add one chat's scores and exclusions to another's, and delete the first one's games."""
        await self._db.execute(
            update(schema.results).filter_by(chat_id=old_id).values(chat_id=new_id)
        )
        await self._merge_records(old_id, new_id)
        for table in (schema.period_totals, schema.exclusions):
            columns = (literal(new_id).label("chat_id"), *list(table.c)[1:])
            moved = await self._db.execute(select(*columns).where(table.c.chat_id == old_id))
            if rows := [row._asdict() for row in moved]:
                await self._put(table, *rows, add=True)
        for table in (schema.records, schema.period_totals, schema.exclusions, schema.games):
            await self._db.execute(delete(table).filter_by(chat_id=old_id))

    async def _merge_records(self, old_id: int, new_id: int) -> None:
        both = select(schema.records).where(schema.records.c.chat_id.in_([old_id, new_id]))
        merged: dict[int, Record] = {}
        for row in await self._db.execute(both):
            merged[row.user_id] = total([merged.get(row.user_id, Record()), record_from(row)])
        rows = [
            {"chat_id": new_id, "user_id": user} | as_row(sum_) for user, sum_ in merged.items()
        ]
        if rows:
            await self._put(schema.records, *rows)
