"""Changes that reach across all tables. They follow from the roles that columns declare."""

from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Table,
    Text,
    cast,
    delete,
    false,
    or_,
    select,
    tuple_,
    update,
)

from bot.game.people import is_guest
from bot.storage.columns import ChatId, ClassCode, Expiry, PersonId, RunKey, with_role
from bot.storage.documents import Values
from bot.storage.queries import Queries
from bot.storage.schema import classes, metadata, pupils, runs, seen_events, set_aside


class Upkeep(Queries):
    def probe(self, now: float) -> None:
        """Make a real write, since an empty transaction succeeds even on a full disk."""
        self._db.put(seen_events, {"key": "health", "at": now})

    async def prune(self, now: float) -> None:
        for column, expiry in with_role(Expiry, *metadata.tables.values()):
            is_kept = column.table.c[expiry.unless].is_not(None) if expiry.unless else false()
            await self.delete(
                column.table, (column <= (now - expiry.after) / expiry.unit) & ~is_kept
            )

    async def forget(self, *person_ids: int) -> None:
        """Their private chat has their id, and goes with them.

        A guest's id never comes back, so no row that holds it is worth keeping for fair play.
        """
        are_guests = all(map(is_guest, person_ids))
        for column, role in with_role(PersonId, *metadata.tables.values()):
            if not role.keeps_row or (are_guests and column.name not in role.clears):
                await self.delete(column.table, column.in_(person_ids))
            elif role.clears:
                theirs = update(column.table).where(column.in_(person_ids))
                await self._db.execute(theirs.values(dict.fromkeys(role.clears)))
        for column, _ in with_role(ChatId, *metadata.tables.values()):
            await self.delete(column.table, column.in_(person_ids))
        await self.delete(
            set_aside, or_(*(set_aside.c.content.contains(str(it)) for it in person_ids))
        )

    async def move_chat(self, old_id: int, new_id: int) -> None:
        for column, role in with_role(ChatId, *metadata.tables.values()):
            if role.follows_upgrade and column.primary_key:
                await self._merge(column, role, old_id, new_id)
            elif role.follows_upgrade:
                moved = update(column.table).where(column == old_id).values({column: new_id})
                await self._db.execute(moved)
            await self.delete(column.table, column == old_id)

    async def delete(self, table: Table, which: ColumnElement[bool]) -> None:
        """The runs that follow these rows go too: everyone's, or those of the rows' own person."""
        if table is classes:
            for code in (
                (await self._db.execute(select(classes.c.code).where(which))).scalars().all()
            ):
                await self._empty_class(code)
        for column, role in with_role(RunKey, table):
            own = [it for it, _ in with_role(PersonId, table) if it.primary_key]
            names = tuple_(runs.c.key, *(runs.c.person_id for _ in own))
            follow = names.in_(select(cast(column, Text), *own).where(which))
            await self._db.execute(delete(runs).where(runs.c.course.in_(role.courses), follow))
        await self._db.execute(delete(table).where(which))

    async def _empty_class(self, code: str) -> None:
        for column, _ in with_role(ClassCode, *metadata.tables.values()):
            await self.delete(column.table, column == code)
        roster = await self._db.execute(select(pupils.c.person_id).filter_by(class_code=code))
        if person_ids := roster.scalars().all():
            await self.forget(*person_ids)

    async def _merge(self, column: Column[Any], role: ChatId, old_id: int, new_id: int) -> None:
        table = column.table
        merged: dict[tuple[object, ...], Values] = {}
        for chat_id in (new_id, old_id):
            for stored in await self._rows(table, select(table).where(column == chat_id)):
                row = {**stored, column.name: new_id}
                key = tuple(row[it.name] for it in table.primary_key)
                merged[key] = role.merge(row, merged[key]) if key in merged else row
        for merged_row in merged.values():
            self._db.put(table, merged_row)
