"""The locks of a writer, where several workers write at once.

A lock is named by a chat's or a person's id, or by a game's code. A transaction takes all of its
locks before it reads, in one order, so none can deadlock. Each write claims the lock of its row's
owner. If that is not held, nothing more is stored, and the transaction is run again with it.

One lock for all writers would be simpler, and so would serializable transactions. With three
workers far from the database, the first keeps two thirds of the rate and the second a sixth.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

EVERYTHING = object()
"""This names the lock that keeps all other writers out."""
UNOWNED = {"is_unowned": True}
"""A table has this `info` if its writes claim no lock, since none depends on an earlier read."""


@dataclass
class MoreLocksNeeded(Exception):
    names: set[Hashable]


@dataclass(slots=True)
class Locks:
    held: set[Hashable]
    claimed: set[Hashable] = field(default_factory=set)
    """The current event has claimed these. The engine empties the set between events."""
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
