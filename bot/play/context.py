"""What every function of play is given: the transaction, the time, the listeners and a dealer."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Any, TypeVar

from cachetools import TTLCache

from bot.clock import Clock
from bot.engine.engine import Engine
from bot.engine.slow import Lane, SlowWork
from bot.game.calendar import local_time
from bot.game.dealing import Order, deal
from bot.game.hand import Cards, Hand
from bot.game.people import GUEST_IDS
from bot.play.links import new_code
from bot.play.refusals import Refused, no_hand_by, our_fault
from bot.storage.database import Database, Store

_log = logging.getLogger(__name__)

_MOST_ORDERS_KEPT = 1000
_SECONDS_TO_COLLECT = 60
_HANDS_REMEMBERED = 50

_Fact = TypeVar("_Fact")
Listener = Callable[["Context", Any], Awaitable[Any]]
"""A listener may return the fact with something added, such as ratings, for those after it."""


@dataclass
class NotReady(Exception):
    """The hands are not ready. The caller rolls back, calls `Dealer.prepare`, and tries again."""

    asker: int
    order: Order
    recent: Sequence[Cards]


class Dealer:
    """The dealer fills a quick order at once, and a slow one in another process."""

    def __init__(self, rng: Random, slow: SlowWork) -> None:
        self._rng = rng
        self._slow = slow
        self._ready: TTLCache[tuple[int, Order], list[Hand] | None] = TTLCache(
            _MOST_ORDERS_KEPT, _SECONDS_TO_COLLECT
        )
        self._latest: dict[int, Order] = {}

    def take(self, store: Store, asker: int, order: Order, recent: Sequence[Cards]) -> list[Hand]:
        if order.is_quick:
            return deal(order, self._rng, recent)
        if (asker, order) not in self._ready:
            raise NotReady(asker, order, recent)
        if (hands := self._ready[asker, order]) is None:
            del self._ready[asker, order]
            raise our_fault()
        store.after_commit(lambda: self._ready.pop((asker, order), None))
        return hands

    async def prepare(self, wanted: NotReady) -> None:
        """Of the orders that one chat or person has waiting, only the latest is filled."""
        asker = wanted.asker
        order = wanted.order
        self._latest[asker] = order
        lane = Lane.STANDARD_DEALING if order.is_standard else Lane.DEALING
        try:
            async with self._slow.turn(lane, asker):
                if self._latest.get(asker) == order and (asker, order) not in self._ready:
                    rng = Random(self._rng.getrandbits(128))
                    hands = await self._slow.in_process(deal, order, rng, wanted.recent)
                    self._ready[asker, order] = hands
        except Exception:  # the asker is told, rather than retried for ever
            _log.exception("Could not deal")
            self._ready[asker, order] = None
        finally:
            if self._latest.get(asker) is order:
                del self._latest[asker]


@dataclass(frozen=True, kw_only=True)
class Feature:
    """This is what a feature adds to play. Its `play.py` declares one, as `FEATURE`."""

    courses: Sequence[Any] = ()
    """These are its subclasses of `Course`."""
    listeners: Mapping[type, Listener] = field(default_factory=dict)
    """Each listener hears the facts of one class."""
    timers: Mapping[str, Listener] = field(default_factory=dict)
    """Each handler is given the timers of one purpose."""


@dataclass(frozen=True, slots=True)
class Services:
    """These are the things that play needs and that outlive an event."""

    database: Database
    engine: Engine
    slow: SlowWork
    clock: Clock
    rng: Random
    dealer: Dealer
    courses: Mapping[str, Any]
    """These are the subclasses of `Course`, by name."""
    listeners: Mapping[type, Sequence[Listener]]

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
        """The fact's listeners hear it now, in this transaction. If one raises, all roll back."""
        for listener in self.services.listeners.get(type(fact), ()):
            fact = await listener(self, fact) or fact
        return fact

    @asynccontextmanager
    async def all_or_nothing(self) -> AsyncIterator[None]:
        """Each request is played in one of these, so that a refusal leaves nothing behind."""
        try:
            async with self.store.undoing():
                yield
        except Refused as refused:
            for fact in refused.facts:
                await self.publish(fact)
            raise

    async def draw(
        self, profile_id: int, order: Order, if_none: Refused | None = None
    ) -> list[Hand]:
        """Deal hands that a group or a person has not had lately. This may raise `NotReady`."""
        recent = (await self.store.profiles.get(profile_id)).recent_hands
        if not (hands := self.services.dealer.take(self.store, profile_id, order, recent)):
            raise if_none or no_hand_by(order.rules)
        if not order.chosen:
            await self.note_dealt(profile_id, [hand.cards for hand in hands])
        return hands

    async def note_dealt(self, profile_id: int, hands: Sequence[Cards]) -> None:
        recent = (*(await self.store.profiles.get(profile_id)).recent_hands, *hands)
        await self.store.profiles.change(profile_id, recent_hands=recent[-_HANDS_REMEMBERED:])

    def new_code(self) -> str:
        self.store.locks.invent(code := new_code(self.services.rng))
        return code

    def new_guest_id(self) -> int:
        self.store.locks.invent(id_ := self.services.rng.choice(GUEST_IDS))
        return id_

    async def date_for(self, profile_id: int, at: float) -> date:
        """Return the date in the time zone of a group or a person."""
        return local_time(at, (await self.store.profiles.get(profile_id)).time_zone).date()
