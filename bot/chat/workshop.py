"""Where slow work is done, away from the event loop."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_process, to_thread

from bot.text.language import Languages

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


class Workshop:
    def __init__(self, languages: Languages) -> None:
        self.languages = languages
        self._one_thread = CapacityLimiter(1)  # each further one would keep megabytes of its own

    async def draw(self, work: Callable[[*_Arguments], _Result], *given: *_Arguments) -> _Result:
        return await to_thread.run_sync(work, *given, limiter=self._one_thread)

    async def search(self, work: Callable[[*_Arguments], _Result], *given: *_Arguments) -> _Result:
        """In another process: in a thread it would hold the GIL, and slow every chat."""
        return await to_process.run_sync(work, *given)
