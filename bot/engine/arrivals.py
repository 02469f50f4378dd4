"""Requests that have been received and have yet to take effect, which a deadline must wait for."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class Arrivals:
    def __init__(self) -> None:
        self._times = defaultdict[str, list[float]](list)

    @contextmanager
    def waiting(self, subject: str, received_at: float) -> Iterator[None]:
        self._times[subject].append(received_at)
        try:
            yield
        finally:
            self._times[subject].remove(received_at)
            if not self._times[subject]:
                del self._times[subject]

    def has_any_before(self, subject: str, deadline: float) -> bool:
        return any(at < deadline for at in self._times.get(subject, ()))
