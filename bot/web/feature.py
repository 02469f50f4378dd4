"""What a feature adds to the card table."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bot.chat.playing.feature import Feature
from bot.storage.store import Store
from bot.web.visit import Json, Visit

COST_OF_DRAWING = 10


@dataclass(frozen=True, slots=True)
class Endpoint:
    method: str
    path: str
    """Under `/api/v1/`."""
    handler: Callable[[Visit], Awaitable[Json]]
    """It may raise `Refusal`. The page repeats a request that gets no answer."""
    cost: int = 1
    """How many of a player's requests it counts as."""
    is_move: bool = False
    """Frequent, and only about rows that erasing the player removes, so sign-in may use memory."""


@dataclass(frozen=True, slots=True)
class News:
    shared: Json
    own: Mapping[int, Json] = field(default_factory=dict)
    """By user id, what only that watcher gets with it."""


@dataclass(frozen=True, slots=True)
class Feed:
    """Something that pages watch. It is read from the database, so any worker may change it."""

    admit: Callable[[Visit, str], Awaitable[str]]
    """Takes the key that was asked for, and returns it as stored, or raises `Refusal`."""
    read: Callable[[Store, Collection[str]], Awaitable[Mapping[str, News]]]
    """Takes the watched keys, again and again. One that it leaves out is gone."""


@dataclass(frozen=True, kw_only=True)
class WebFeature(Feature):
    page: Path
    """A folder. The page loads its `index.js` and all its styles."""
    endpoints: Sequence[Endpoint] = ()
    feeds: Mapping[str, Feed] = field(default_factory=dict)
