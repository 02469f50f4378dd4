"""Staying inside Telegram's flood limits, with the game served first."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from bot.chat.outgoing.messages import Kind, Queued

MINUTE = 60
DEAL_AND_RESULT = 2  # the messages that a hand costs its chat
_BURST_SECONDS = 5
_REPLIES_DESPITE_THE_GAME = 2  # in a group's minute, so that a busy game leaves room for /top


@dataclass(frozen=True, slots=True)
class Limits:
    per_second: int
    """The messages that the whole bot may send in a second."""
    burst: int = 5
    """The messages that any one chat may get in five seconds."""
    per_minute: int = 20
    """The messages that a group, with all its topics, may get in a minute."""
    kept_for_game: int = 6
    """The part of a group's minute that replies may not use."""
    quotas: Mapping[Kind, int] = field(default_factory=lambda: {Kind.FEEDBACK: 6, Kind.APPLAUSE: 3})
    """The most of a group's minute that these kinds may use."""
    per_member: int = 8
    """The messages in a minute that one member's commands may cause, and likewise the jobs."""

    @property
    def per_second_for_replies(self) -> int:
        """The rest is kept for the game."""
        return self.per_second - self.per_second // 5


class ChatBudget:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._sent: list[tuple[float, Kind]] = []
        self._dealt_at: dict[int, float] = {}  # by topic, until the result is sent

    def allows(self, queued: Queued, now: float, in_flight: int) -> bool:
        kind, limits = queued.message.kind, self._limits
        if len(self._within(_BURST_SECONDS, now)) + in_flight >= limits.burst:
            return False
        # Only the game takes a burst's last place, unless another comes free within a second.
        if not kind.is_game and len(self._within(_BURST_SECONDS - 1, now)) >= limits.burst - 1:
            return False
        return queued.room.is_private or self._fits_the_minute(kind, now, in_flight)

    def changes_at(self, now: float) -> float:
        """The next time at which `allows` may answer otherwise."""
        spans = (_BURST_SECONDS - 1, _BURST_SECONDS, MINUTE)
        ends = (at + seconds for at, _ in self._sent for seconds in spans)
        return min((end for end in ends if end > now), default=inf)

    def spend(self, queued: Queued, now: float) -> None:
        self._sent = [(at, kind) for at, kind in self._sent if at + MINUTE > now]
        self._sent.append((now, queued.message.kind))
        self._dealt_at = {topic: at for topic, at in self._dealt_at.items() if at + MINUTE > now}
        if queued.message.kind is Kind.DEAL:
            self._dealt_at[queued.topic] = now
        elif queued.message.kind is Kind.RESULT:
            self._dealt_at.pop(queued.topic, None)

    def _fits_the_minute(self, kind: Kind, now: float, in_flight: int) -> bool:
        sent = self._within(MINUTE, now)
        room = self._limits.per_minute - len(sent) - in_flight
        # After a minute, a deal's own place in the window has come free for its result.
        spare = room - sum(at + MINUTE > now for at in self._dealt_at.values())
        match kind:
            case Kind.RESULT:
                return room > 0
            case Kind.DEAL:
                return spare >= DEAL_AND_RESULT
            case Kind.REPLY if sent.count(kind) < _REPLIES_DESPITE_THE_GAME:
                return spare > DEAL_AND_RESULT
            case _:
                is_in_quota = sent.count(kind) < self._limits.quotas.get(kind, inf)
                return is_in_quota and spare > self._limits.kept_for_game

    def _within(self, seconds: float, now: float) -> list[Kind]:
        return [kind for at, kind in self._sent if at + seconds > now]
