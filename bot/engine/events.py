"""What the engine runs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Self, TypeVar

from bot.storage.store import Store

Result = TypeVar("Result")


class Duplicate(Exception):
    """An event with this key has already taken effect."""


class Event(ABC, Generic[Result]):
    @property
    def key(self) -> str | None:
        """Of events with one key, only the first takes effect. Keys are kept for two days.

        An event with none must itself do nothing when it is repeated.
        """
        return None

    @property
    def chat_id(self) -> int | None:
        """A chat whose settings and tables it will read, so that a batch can read all at once."""
        return None

    @classmethod
    async def read_ahead(cls, store: Store, events: Sequence[Self]) -> None:
        """Called first, with all of its kind in a batch, so that they can share their reads."""

    @abstractmethod
    async def apply(self, store: Store) -> Result:
        """Holds the only writer, so it must not wait for the network or compute for long.

        It may be rolled back and run again. Anything else that it does goes in `after_commit`.
        """
