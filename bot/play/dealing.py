"""Dealing without holding the writer: a slow order is filled in another process."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_process
from cachetools import TTLCache

from bot.game.dealing import Order, deal
from bot.game.hand import Hand
from bot.game.rules import Cards
from bot.storage.store import Store

_log = logging.getLogger(__name__)

_MOST_ORDERS_KEPT = 1000
_SECONDS_TO_COLLECT = 60


@dataclass
class NotReady(Exception):
    """Raised before anything that matters is written. `Dealer.prepare`, and then ask again."""

    chat_id: int
    order: Order
    recent: Sequence[Cards]


class Dealer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._ready: TTLCache[tuple[int, Order], list[Hand]] = TTLCache(
            _MOST_ORDERS_KEPT, _SECONDS_TO_COLLECT
        )
        self._latest: dict[int, Order] = {}
        self._turns = WeakValueDictionary[int, asyncio.Lock]()
        self._one_process = CapacityLimiter(1)

    def take(self, store: Store, chat_id: int, order: Order, recent: Sequence[Cards]) -> list[Hand]:
        """Raises `NotReady`."""
        if order.is_quick:
            return deal(order, self._rng, recent)
        if (hands := self._ready.get((chat_id, order))) is None:
            raise NotReady(chat_id, order, recent)
        store.after_commit(lambda: self._ready.pop((chat_id, order), None))
        return hands

    async def prepare(self, wanted: NotReady) -> None:
        """Chats take turns, and of a chat's waiting orders only the latest is filled."""
        chat_id, order = wanted.chat_id, wanted.order
        self._latest[chat_id] = order
        async with self._turns.setdefault(chat_id, asyncio.Lock()):
            if self._latest.get(chat_id) != order:
                return
            del self._latest[chat_id]
            if (chat_id, order) not in self._ready:
                self._ready[chat_id, order] = await self._fill(wanted)

    async def _fill(self, wanted: NotReady) -> list[Hand]:
        rng = Random(self._rng.getrandbits(128))
        try:
            return await to_process.run_sync(
                deal, wanted.order, rng, wanted.recent, limiter=self._one_process
            )
        except Exception:  # with no hands the asker is told, rather than retried for ever
            _log.exception("Could not deal for chat %d", wanted.chat_id)
            return []
