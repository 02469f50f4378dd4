"""The one rate limiter. It counts in memory, so each worker and each start counts for itself."""

from collections import deque
from collections.abc import Hashable

from cachetools import TTLCache

from bot.clock import Clock

_MOST_KEYS = 100_000


class RateLimit:
    """Each key may spend so much in any span of so many seconds."""

    def __init__(self, most: int, seconds: float, clock: Clock) -> None:
        self._most = most
        self._seconds = seconds
        self._clock = clock
        self._times = TTLCache[Hashable, deque[float]](_MOST_KEYS, seconds, clock.now)

    def room(self, key: Hashable = None, at: float | None = None) -> int:
        """How much the key may still spend, now or at the time that a late request was made."""
        times = self._times.get(key, deque())
        oldest = (at or self._clock.now()) - self._seconds
        while times and times[0] <= oldest:
            times.popleft()
        return self._most - len(times)

    def spend(self, key: Hashable = None, cost: int = 1, at: float | None = None) -> None:
        times = self._times[key] = self._times.get(key, deque())
        times.extend([at or self._clock.now()] * cost)

    def refund(self, key: Hashable, cost: int = 1) -> None:
        times = self._times.get(key, deque())
        for _ in range(min(cost, len(times))):
            times.pop()
