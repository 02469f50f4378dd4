"""Chats, and the profiles of groups and people. One that is not stored has the defaults."""

from dataclasses import replace
from typing import Any, Generic, TypeVar

from bot.game.chat import Chat
from bot.game.profile import Profile
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row
from bot.storage.schema import chats, profiles

_Row = TypeVar("_Row", Chat, Profile)


class _ById(Queries, Generic[_Row]):
    _kind: type[_Row]
    _lookup: Lookup

    async def get(self, id_: int) -> _Row:
        row = await self._find_one(self._lookup, id_)
        return self._kind(**row) if row else self._kind(id_)

    def save(self, value: _Row) -> None:
        self._db.put(self._lookup.table, as_row(value))

    async def change(self, id_: int, **changes: Any) -> _Row:
        before = await self.get(id_)
        if (after := replace(before, **changes)) != before:
            self.save(after)
        return after


class Chats(_ById[Chat]):
    _kind, _lookup = Chat, Lookup(chats, "id")


class Profiles(_ById[Profile]):
    _kind, _lookup = Profile, Lookup(profiles, "id")
