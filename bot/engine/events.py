"""What the engine runs."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Generic, TypeVar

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
    def subjects(self) -> Mapping[str, Hashable]:
        """What it is about, such as a `chat` and a `person`. Only its speed depends on this."""
        return {}

    @abstractmethod
    async def apply(self, store: Store) -> Result:
        """This holds the only writer, so it must not wait for the network or compute for long.

        It may be rolled back and run again. Anything else that it does goes in `after_commit`.
        """
