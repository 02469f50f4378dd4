"""What a feature adds to the card table."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bot.play.context import Context
from bot.storage.store import Store
from bot.web.visit import Json, Visit

COST_OF_READING = 5
COST_OF_DRAWING = 10

Question = Callable[[Context, int], Awaitable[bool]]
"""It answers yes or no about the person with this id."""


@dataclass(frozen=True, slots=True)
class Endpoint:
    method: str
    path: str
    """What follows `/api/v1/`."""
    handler: Callable[[Visit], Awaitable[Json]]
    """It may raise `Refused`. The page repeats a request that gets no answer."""
    cost: int = 1
    """How many of a person's requests it counts as."""
    is_move: bool = False
    """It moves in the run that its path's `key` names. A deadline waits for it."""
    is_open: bool = False
    """With no credential, it is called for `NOBODY`, so that looking makes no guest."""


@dataclass(frozen=True, slots=True)
class FeedState:
    shared: Json
    own: Mapping[int, Json] = field(default_factory=dict)
    """What only one watcher gets with it, by their id."""


@dataclass(frozen=True, slots=True)
class Feed:
    """Something that pages watch. It is read from the database, so any worker may change it."""

    admit: Callable[[Visit, str], Awaitable[str]]
    """It takes the key that was asked for, and returns it as stored, or raises `Refused`."""
    read: Callable[[Store, Collection[str]], Awaitable[Mapping[str, FeedState]]]
    """It takes the watched keys, again and again. One that it leaves out is gone."""
    keys_in_a_read: int = 20
    is_open: bool = False
    narrow: Callable[[FeedState, int], Json] | None = None
    """It makes one watcher's whole message, where each needs only a part of the state."""


@dataclass(frozen=True, slots=True)
class UnderWay:
    """Something that a person is in the middle of, as the first screen lists it."""

    place: str
    title: str
    detail: str


@dataclass(frozen=True, slots=True)
class WebFeature:
    page: Path
    """A folder. The page loads its `index.js` and all its styles."""
    endpoints: Sequence[Endpoint]
    feeds: Mapping[str, Feed] = field(default_factory=dict)
    under_way: Callable[[Visit, Context], Awaitable[list[UnderWay]]] | None = None
    owns_any: Question | None = None
    """Whether a person has something that others must not get at, or that they must not lose."""
    has_handed_in: Question | None = None
    """Whether a person has work that someone else knows by their name."""
