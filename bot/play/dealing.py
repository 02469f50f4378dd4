"""Dealing without holding the writer: a slow order is filled in another process."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cachetools import TTLCache

from bot.engine.slow import Lane, SlowWork
from bot.game.dealing import Order, deal
from bot.game.hand import Hand
from bot.game.rules import Cards
from bot.play.refusals import our_fault
from bot.storage.store import Store

_log = logging.getLogger(__name__)

_MOST_ORDERS_KEPT = 1000
_SECONDS_TO_COLLECT = 60


@dataclass
class NotReady(Exception):
    """The request is rolled back. Its surface calls `Dealer.prepare`, and then makes it again."""

    asker: int
    order: Order
    recent: Sequence[Cards]


class Dealer:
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
        asker, order = wanted.asker, wanted.order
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
