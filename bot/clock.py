"""Time, passed in so that tests can move it."""

import asyncio
import time
from contextlib import suppress


class Clock:
    def now(self) -> float:
        """Return the seconds since 1970, as in Telegram's dates."""
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


async def wait_for(event: asyncio.Event, seconds: float) -> None:
    """Wait until the event is set, but for no longer than this in real time."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


def backoff(failures: int) -> float:
    """Return the seconds to wait after this many failures in a row."""
    return min(0.25 * 2.0 ** min(failures, 10), 15)
