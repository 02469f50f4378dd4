"""What a feature adds to the card table."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from pathlib import Path

from bot.play.context import Context
from bot.storage.database import Store
from bot.web.visit import Json, Visit

COST_OF_READING = 5
COST_OF_DRAWING = 10

Handler = Callable[[Visit], Awaitable[Json | None]]
Step = Callable[[Context, Visit], Awaitable[Json | None]]


@dataclass(frozen=True, slots=True)
class Endpoint:
    """An endpoint is one route of the API."""

    method: str
    path: str
    """What follows `/api/v1/`."""
    handler: Handler
    """It may raise `Refused`. The page repeats a request that gets no answer."""
    cost: int = 1
    """How many of a person's requests it counts as."""
    is_move: bool = False
    """It is a move in a run, which always writes, so a guest may be signed in from memory."""
    is_open: bool = False
    """With no credential, it is called for `NOBODY`, so that looking makes no guest."""
    is_anonymous: bool = False
    """It is always called for `NOBODY`, whatever the credential."""


class Routes(list[Endpoint]):
    """A module's endpoints, declared by decorating their functions. Options are `Endpoint`'s."""

    def handles(
        self, method: str, path: str, cost: int = 1, **options: bool
    ) -> Callable[[Handler], Handler]:
        """The function takes the visit, and reads, writes or waits as it needs to."""

        def declare(handler: Handler) -> Handler:
            self.append(Endpoint(method, path, handler, cost, **options))
            return handler

        return declare

    def reads(self, path: str, cost: int = 1, **options: bool) -> Callable[[Step], Handler]:
        """The function takes a context and the visit, and answers a GET from one transaction."""
        declare = self.handles("GET", path, cost, **options)
        return lambda step: declare(lambda visit: visit.read(step, visit))

    def writes(
        self, method: str, path: str, cost: int = 1, **options: bool
    ) -> Callable[[Step], Handler]:
        """The function takes a context and the visit. It is an event, answered after its commit."""
        declare = self.handles(method, path, cost, **options)
        return lambda step: declare(lambda visit: visit.write(step, visit))


@dataclass(frozen=True, slots=True)
class FeedState:
    shared: Json
    own: Mapping[int, Json] = field(default_factory=dict)
    """What only one watcher gets with it, by their id."""


@dataclass(frozen=True, slots=True)
class Feed:
    """A feed is what pages watch. It is read from the database, so any worker may change it."""

    admit: Callable[[Visit, str], Awaitable[str]]
    """It takes the key that was asked for, and returns it as stored, or raises `Refused`."""
    read: Callable[[Store, Collection[str]], Awaitable[Mapping[str, FeedState]]]
    """It is polled with the watched keys. Those who watch a key that it leaves out are cut off."""
    keys_in_a_read: int = 20
    is_open: bool = False
    narrow: Callable[[FeedState, int], Json] | None = None
    """It makes one watcher's whole message, where each needs only a part of the state."""


class Urgency(IntEnum):
    """The first screen lists what is under way in this order."""

    CLOCK_RUNS = auto()
    OWN_TURN = auto()
    HOMEWORK = auto()
    LOBBY = auto()
    CAN_WAIT = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class UnderWay:
    """A game that a person is in the middle of, or has just finished."""

    place: str
    title: str
    """It says what the game is, and with whom."""
    detail: str
    """It says how the game stands."""
    urgency: Urgency
    ends_at: float = 0
    has_hands_to_come: bool = False
    """Looking one of its hands up now would forfeit that hand."""


async def under_way(context: Context, visit: Visit) -> list[UnderWay]:
    return [game for find in visit.backend.under_way for game in await find(context, visit)]


@dataclass(frozen=True, slots=True)
class WebFeature:
    page: Path | None = None
    """The folder of its screens, if it has any. The page loads its `index.js` and its styles."""
    endpoints: Sequence[Endpoint] = ()
    feeds: Mapping[str, Feed] = field(default_factory=dict)
    under_way: Callable[[Context, Visit], Awaitable[list[UnderWay]]] | None = None
