"""An event loop that jumps to its next timer instead of waiting for it."""

import asyncio
from selectors import DefaultSelector

from bot.clock import Clock

_EPOCH = 1_772_625_600  # noon on 4 March 2026


class _Jumping(DefaultSelector):
    now = 0.0

    def select(self, timeout: float | None = None) -> list:
        assert timeout is not None, "every task waits for another"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._jumping = _Jumping()
        super().__init__(self._jumping)

    def time(self) -> float:
        return self._jumping.now


class LoopClock(Clock):
    def now(self) -> float:
        return _EPOCH + asyncio.get_running_loop().time()
