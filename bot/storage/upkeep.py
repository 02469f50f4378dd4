"""Pruning old rows, erasing people and moving chats, by the roles of every table's columns."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Double,
    Table,
    Text,
    cast,
    delete,
    false,
    func,
    or_,
    select,
    tuple_,
    union,
    update,
)

from bot.game.calendar import DAY
from bot.game.people import is_guest
from bot.storage.columns import (
    ChatId,
    Expiry,
    PartOf,
    PersonId,
    RunKey,
    Values,
    key,
    required,
    table,
    with_role,
)
from bot.storage.events import seen_events
from bot.storage.games import runs
from bot.storage.history import history
from bot.storage.people import tokens
from bot.storage.queries import Queries, set_aside

SECONDS_KEPT_UNUSED = 7 * DAY
SECONDS_KEPT_IDLE = 400 * DAY
REVIEWED_AT_ONCE = 200

guests = table(
    "guests",
    key("person_id", BigInteger, PersonId()),
    required("review_at", Double, index=True),
)


class Upkeep(Queries):
    def probe(self, now: float) -> None:
        """Make a real write, since an empty transaction succeeds even on a full disk."""
        self._db.put(seen_events, {"key": "health", "at": now})

    async def prune(self, now: float) -> None:
        for column, expiry in with_role(Expiry):
            is_kept = column.table.c[expiry.unless].is_not(None) if expiry.unless else false()
            await self.delete(
                column.table, (column <= (now - expiry.after) / expiry.unit) & ~is_kept
            )

    async def forget(self, *person_ids: int) -> None:
        """Erase these people, and their private chats, which have the same ids.

        A guest's id never comes back, so no row that holds it is worth keeping for fair play.
        """
        are_guests = all(map(is_guest, person_ids))
        for column, role in with_role(PersonId):
            if not role.keeps_row or (are_guests and column.name not in role.clears):
                await self.delete(column.table, column.in_(person_ids))
            elif role.clears:
                theirs = update(column.table).where(column.in_(person_ids))
                await self._db.execute(theirs.values(dict.fromkeys(role.clears)))
        for column, _ in with_role(ChatId):
            await self.delete(column.table, column.in_(person_ids))
        mentions = (set_aside.c.content.contains(str(id_)) for id_ in person_ids)
        await self.delete(set_aside, or_(*mentions))

    async def move_chat(self, old_id: int, new_id: int) -> None:
        for column, role in with_role(ChatId):
            if role.follows_upgrade and column.primary_key:
                await self._merge(column, role, old_id, new_id)
            elif role.follows_upgrade:
                moved = update(column.table).where(column == old_id).values({column: new_id})
                await self._db.execute(moved)
            await self.delete(column.table, column == old_id)

    async def delete(self, table: Table, which: ColumnElement[bool]) -> None:
        """Delete rows with their parts, their runs, and the people who exist only through them.

        A row with a person in its key takes only that person's runs with it.
        """
        for column, part in with_role(PartOf):
            if part.whole is table and (
                keys := await self._values(*table.primary_key, which=which)
            ):
                await self.delete(column.table, column.in_(keys))
        owned = [column for column, person in with_role(PersonId, table) if person.ends_with_row]
        person_ids = await self._values(*owned, which=which) if owned else []
        for column, role in with_role(RunKey, table):
            own = [person for person, _ in with_role(PersonId, table) if person.primary_key]
            names = tuple_(runs.c.key, *(runs.c.person_id for _ in own))
            follow = names.in_(select(cast(column, Text), *own).where(which))
            await self._db.execute(delete(runs).where(runs.c.course.in_(role.courses), follow))
        await self._db.execute(delete(table).where(which))
        if person_ids:
            await self.forget(*person_ids)

    async def _values(self, *column: Column[Any], which: ColumnElement[bool]) -> list[Any]:
        return list((await self._db.execute(select(*column).where(which))).scalars())

    async def _merge(self, column: Column[Any], role: ChatId, old_id: int, new_id: int) -> None:
        table = column.table
        merged: dict[tuple[object, ...], Values] = {}
        for chat_id in (new_id, old_id):
            for stored in await self._rows(table, select(table).where(column == chat_id)):
                row = {**stored, column.name: new_id}
                key = tuple(row[part.name] for part in table.primary_key)
                merged[key] = role.merge(row, merged[key]) if key in merged else row
        for merged_row in merged.values():
            self._db.put(table, merged_row)


class Guests(Queries):
    """A guest who has been idle for long is erased. Each has a time at which that is checked."""

    def add(self, person_id: int, now: float) -> None:
        self._review_at(person_id, now + SECONDS_KEPT_UNUSED)

    async def review(self, now: float) -> bool:
        """Erase or keep a few guests whose review is due, and return whether more are due."""
        due = select(guests.c.person_id).where(guests.c.review_at <= now).limit(REVIEWED_AT_ONCE)
        ids = list((await self._db.execute(due)).scalars())
        if not ids:
            return False
        needed = await self._needed(ids)
        gone = []
        latest = (
            select(func.max(log.at)).where(log.person_id == guests.c.person_id).scalar_subquery()
            for log in (history.c, tokens.c)
        )
        rows = await self._db.execute(
            select(guests.c.person_id, *latest).where(guests.c.person_id.in_(ids))
        )
        for person_id, played_at, signed_in_at in rows:
            kept_for = SECONDS_KEPT_UNUSED if played_at is None else SECONDS_KEPT_IDLE
            until = max(played_at or 0, signed_in_at or 0) + kept_for
            if person_id in needed or until > now:
                self._review_at(person_id, max(until, now + SECONDS_KEPT_UNUSED))
            else:
                gone.append(person_id)
        if gone:
            await Upkeep(self._db).forget(*gone)
        return len(ids) == REVIEWED_AT_ONCE

    async def _needed(self, ids: list[int]) -> set[int]:
        """Find the guests whom some row keeps, or who have a run in a game that others share."""
        owning = [column for column, role in with_role(PersonId) if role.keeps_guest]
        shared = [
            course
            for column, role in with_role(RunKey)
            if len(column.table.primary_key) == 1
            for course in role.courses
        ]
        playing = select(runs.c.person_id).where(
            runs.c.person_id.in_(ids), runs.c.course.in_(shared)
        )
        query = union(playing, *(select(column).where(column.in_(ids)) for column in owning))
        return set((await self._db.execute(query)).scalars())

    def _review_at(self, person_id: int, at: float) -> None:
        self._db.put(guests, {"person_id": person_id, "review_at": at})
