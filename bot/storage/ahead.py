"""What a transaction has read ahead for a batch of events, for as long as it is still true."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Any


class ReadAhead:
    """A value is dropped by a write for any of its owners, and by one that names no owner."""

    def __init__(self) -> None:
        self._values: dict[Hashable, Any] = {}
        self._keys_of = defaultdict[int, list[Hashable]](list)

    def keep(self, key: Hashable, value: object, owners: Iterable[int] = ()) -> None:
        self._values[key] = value
        for owner in owners:
            self._keys_of[owner].append(key)

    def get(self, key: Hashable) -> Any:
        """`None` means that it has to be read."""
        return self._values.get(key)

    def drop(self, owner: int) -> None:
        for key in self._keys_of.pop(owner, ()):
            self._values.pop(key, None)

    def clear(self) -> None:
        self._values.clear()
        self._keys_of.clear()
