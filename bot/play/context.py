"""The transaction and the time in which something is played, and who hears of it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Any, TypeVar

from bot.clock import Clock
from bot.engine.arrivals import Arrivals
from bot.engine.engine import Engine
from bot.engine.slow import SlowWork
from bot.game.calendar import local_time
from bot.game.codes import new_code
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.game.people import GUEST_IDS
from bot.play.dealing import Dealer
from bot.play.refusals import Refused, no_hand_by
from bot.storage.database import Database
from bot.storage.store import Store

_HANDS_REMEMBERED = 50

_Fact = TypeVar("_Fact")
Listener = Callable[["Context", Any], Awaitable[Any]]
"""It may return the fact with something added, such as ratings, for the listeners after it."""


@dataclass(frozen=True, slots=True)
class Services:
    """What play needs that outlives an event."""

    database: Database
    engine: Engine
    slow: SlowWork
    clock: Clock
    rng: Random
    dealer: Dealer
    courses: Mapping[str, Any]
    """Each subclass of `Course`, by its name."""
    listeners: Mapping[type, Sequence[Listener]]
    moves: Arrivals = field(default_factory=Arrivals)
    """The moves that are on their way to the writer, by the key of their run."""

    def context(self, store: Store) -> "Context":
        return Context(store, self, self.clock.now())


@dataclass(slots=True)
class Context:
    store: Store
    services: Services
    now: float
    is_silent: bool = False
    """It is set where the bot can no longer speak, so that ending a game announces nothing."""

    async def publish(self, fact: _Fact) -> _Fact:
        """Its listeners hear it now, in this transaction. If one raises, all roll back."""
        for listener in self.services.listeners.get(type(fact), ()):
            fact = await listener(self, fact) or fact
        return fact

    @asynccontextmanager
    async def all_or_nothing(self) -> AsyncIterator[None]:
        """A surface plays each request in one of these, so that a refusal leaves nothing behind."""
        try:
            async with self.store.transaction.undoing():
                yield
        except Refused as refused:
            for fact in refused.facts:
                await self.publish(fact)
            raise

    async def draw(
        self, profile_id: int, order: Order, if_none: Refused | None = None
    ) -> list[Hand]:
        """Hands that a group or a person has not had lately. This may raise `NotReady`."""
        recent = (await self.store.profiles.get(profile_id)).recent_hands
        if not (hands := self.services.dealer.take(self.store, profile_id, order, recent)):
            raise if_none or no_hand_by(order.rules)
        if not order.chosen:
            recent = (*recent, *(hand.cards for hand in hands))[-_HANDS_REMEMBERED:]
            await self.store.profiles.change(profile_id, recent_hands=recent)
        return hands

    def new_code(self) -> str:
        self.store.transaction.locks.invent(code := new_code(self.services.rng))
        return code

    def new_guest_id(self) -> int:
        self.store.transaction.locks.invent(id_ := self.services.rng.choice(GUEST_IDS))
        return id_

    async def date_for(self, profile_id: int, at: float) -> date:
        """The date in the time zone of a group or a person."""
        return local_time(at, (await self.store.profiles.get(profile_id)).time_zone).date()
