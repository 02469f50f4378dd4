"""What a writer has locked, where several workers write at once.

A lock is named by a chat's or a person's id, or by a game's code. A transaction takes all of its
locks before it reads, in one order, so none can deadlock. Each write claims the lock of its row's
owner. If that is not held, nothing more is stored, and the transaction is run again with it.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cache

from sqlalchemy import Table

from bot.storage.columns import ChatId, PersonId, with_role

EVERYTHING = object()
"""The name of the lock that keeps all other writers out."""
UNOWNED = {"is_unowned": True}
"""The `info` of a table whose writes claim nothing, since none depends on what was read there."""


class MoreLocksNeeded(Exception):
    def __init__(self, names: Iterable[Hashable]) -> None:
        self.names = set(names)


@dataclass(slots=True)
class Locks:
    held: set[Hashable]
    claimed: set[Hashable] = field(default_factory=set)
    """The engine empties it between events."""
    missing: set[Hashable] = field(default_factory=set)

    def claim(self, name: Hashable) -> None:
        if EVERYTHING not in self.held:
            self.claimed.add(name)
            if name not in self.held:
                self.missing.add(name)

    def invent(self, name: Hashable) -> None:
        """A name that has just been drawn at random needs no lock, since nobody else knows it."""
        self.held.add(name)

    def require_all(self) -> None:
        if self.missing:
            raise MoreLocksNeeded(self.missing)


@cache
def owner_column(table: Table) -> str | None:
    """A row belongs to the chat in its key, or else to the person, or else to the key itself."""
    if table.info == UNOWNED:
        return None
    is_serial = table.autoincrement_column is not None
    chats = (it for it, _ in with_role(ChatId, table) if it.primary_key or is_serial)
    people = (it for it, _ in with_role(PersonId, table) if it.primary_key)
    return next(iter((*chats, *people, *table.primary_key))).name
