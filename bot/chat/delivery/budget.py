"""Staying inside Telegram's flood limits, with the game served first."""

from collections import deque
from dataclasses import dataclass

from bot.chat.messages import Kind, Queued

MINUTE = 60
_BURST_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Limits:
    per_second: int
    """For the whole bot."""
    burst: int = 5
    """For any chat, in five seconds."""
    per_minute: int = 20
    """For a group, with all its topics."""
    kept_for_game: int = 6
    """The part of a group's minute that replies may not use."""
    per_member: int = 8
    """The messages in a minute that one member's commands may cause."""


class Window:
    """Counts the events of the last so many seconds."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._times: deque[float] = deque()

    def add(self, now: float) -> None:
        self._times.append(now)

    def count(self, now: float) -> int:
        while self._times and self._times[0] <= now - self._seconds:
            self._times.popleft()
        return len(self._times)


class ChatBudget:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._burst = Window(_BURST_SECONDS)
        self._minute = Window(MINUTE)
        self._dealt_at: dict[int, float] = {}  # by topic, until the result is sent

    def allows(self, queued: Queued, now: float) -> bool:
        if self._burst.count(now) >= self._limits.burst:
            return False
        if queued.chat_id > 0:
            return True
        room = self._limits.per_minute - self._minute.count(now)
        # After a minute, a deal's own place in the window has come free for its result.
        promised = sum(at > now - MINUTE for at in self._dealt_at.values())
        match queued.message.kind:
            case Kind.RESULT:
                return room > 0
            case Kind.DEAL:
                return room - promised >= 2
            case _:
                return room - promised > self._limits.kept_for_game

    def spend(self, queued: Queued, now: float) -> None:
        self._burst.add(now)
        if queued.chat_id < 0:
            self._minute.add(now)
        if queued.message.kind is Kind.DEAL:
            self._dealt_at[queued.topic] = now
        elif queued.message.kind is Kind.RESULT:
            self._dealt_at.pop(queued.topic, None)
