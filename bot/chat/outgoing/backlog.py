"""Staying inside Telegram's flood limits, with the game served first."""

from collections import OrderedDict, defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto
from heapq import heappop, heappush
from math import inf

from cachetools import TTLCache

from bot.chat.outgoing.messages import Kind, Queued
from bot.chat.outgoing.outbox import Parcel
from bot.clock import Clock, backoff

MINUTE = 60
DEAL_AND_RESULT = 2  # the messages that a hand costs its chat
_BURST_SECONDS = 5
_REPLIES_DESPITE_THE_GAME = 2  # in a group's minute, so that a busy game silences no command

_MOST_BUDGETS = 100_000


@dataclass(frozen=True, slots=True)
class Limits:
    """These are the rates at which the bot lets itself send."""

    per_second: int
    """The messages that the whole bot may send in a second."""
    burst: int = 5
    """The messages that any one chat may get in five seconds."""
    per_minute: int = 20
    """The messages that a group, with all its topics, may get in a minute."""
    kept_for_game: int = 6
    """The part of a group's minute that replies may not use."""
    quotas: Mapping[Kind, int] = field(
        default_factory=lambda: {Kind.FEEDBACK: 6, Kind.MARK: 9, Kind.APPLAUSE: 3}
    )
    """The most of a group's minute that these kinds may use."""
    per_member: int = 8
    """The messages in a minute that one member's commands may cause, and likewise the jobs."""

    @property
    def per_second_for_replies(self) -> int:
        """A fifth of the bot's rate is kept for deals and results."""
        return self.per_second - self.per_second // 5


class ChatBudget:
    """A budget counts what one chat has been sent in the last minute."""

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
        """Return the next time at which `allows` may answer otherwise."""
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
        is_in_quota = sent.count(kind) < self._limits.quotas.get(kind, inf)
        match kind:
            case Kind.RESULT:
                return room > 0
            case Kind.DEAL:
                return spare >= DEAL_AND_RESULT
            case Kind.REPLY if sent.count(kind) < _REPLIES_DESPITE_THE_GAME:
                return spare > DEAL_AND_RESULT
            case Kind.MARK | Kind.PROGRESS:  # they are part of a game that needs few messages
                return is_in_quota and spare > 2 * DEAL_AND_RESULT
            case _:
                return is_in_quota and spare > self._limits.kept_for_game

    def _within(self, seconds: float, now: float) -> list[Kind]:
        return [kind for at, kind in self._sent if at + seconds > now]


class Priority(IntEnum):
    GROUP_GAME = auto()
    PRIVATE_GAME = auto()
    REPLY = auto()
    FEEDBACK = auto()
    MARK = auto()
    PROGRESS = auto()
    APPLAUSE = auto()
    NEWS = auto()

    @classmethod
    def of(cls, parcel: Parcel) -> "Priority":
        if parcel.kind.is_game:
            return cls.PRIVATE_GAME if parcel.queued.room.is_private else cls.GROUP_GAME
        return cls[parcel.kind.name]


@dataclass(slots=True)
class _Track:
    """A track carries one message at a time, and rests after a failure."""

    is_busy: bool = False
    failures: int = 0
    resume_at: float = 0.0


@dataclass(slots=True, eq=False)
class _ChatQueue:
    """This holds one chat's messages. Replies wait for its game, which never waits for a reply."""

    chat_id: int
    budget: ChatBudget
    queues: defaultdict[Kind, deque[Parcel]] = field(default_factory=lambda: defaultdict(deque))
    game: _Track = field(default_factory=_Track)
    replies: _Track = field(default_factory=_Track)
    ready_as: Priority | None = None
    wake_at: float = inf

    def track_for(self, parcel: Parcel) -> _Track:
        return self.game if parcel.kind.is_game else self.replies

    @property
    def heads(self) -> list[Parcel]:
        return [queue[0] for queue in self.queues.values() if queue]

    def next_allowed(self, now: float) -> Parcel | None:
        for parcel in sorted(self.heads, key=lambda head: (Priority.of(head), head.queued.id)):
            tracks = (self.game, self.track_for(parcel))
            is_open = not any(track.is_busy or now < track.resume_at for track in tracks)
            if is_open and self.budget.allows(parcel.queued, now, self.replies.is_busy):
                return parcel
        return None

    def changes_at(self, now: float) -> float:
        times = [self.game.resume_at, self.replies.resume_at]
        times += [head.expires_at for head in self.heads]
        return min([self.budget.changes_at(now), *(time for time in times if time > now)])


class Backlog:
    """The backlog chooses which message to send next.

    Each chat is either ready at one priority, where chats take turns, or asleep until a known time.
    A parcel that is taken must be given to `finish`, `put_back` or `retry`.
    """

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._limits = limits
        self._clock = clock
        self._chats: dict[int, _ChatQueue] = {}
        self._ready = {priority: OrderedDict[int, _ChatQueue]() for priority in Priority}
        self._sleeping: list[tuple[float, int]] = []  # a heap of times and chat ids
        self._failing: set[int] = set()
        self._expired: list[Parcel] = []
        self._budgets = TTLCache[int, ChatBudget](_MOST_BUDGETS, MINUTE, clock.now)

    @property
    def is_empty(self) -> bool:
        return not (self._chats or self._expired)

    @property
    def has_failures(self) -> bool:
        return bool(self._failing)

    def add(self, parcel: Parcel) -> None:
        chat_id = parcel.queued.chat_id
        if chat_id not in self._chats:
            budget = self._budgets.get(chat_id) or ChatBudget(self._limits)
            self._chats[chat_id] = _ChatQueue(chat_id, budget)
        self._chats[chat_id].queues[parcel.kind].append(parcel)
        self._file(self._chats[chat_id])

    def take(self, lowest: Priority) -> Parcel | None:
        """Take the most urgent message that its chat's budget allows now."""
        self._wake_sleepers()
        while chat := self._first_ready(lowest):
            priority = chat.ready_as
            if (parcel := self._file(chat)) and chat.ready_as is priority:
                chat.queues[parcel.kind].popleft()
                chat.track_for(parcel).is_busy = True
                self._file(chat)
                return parcel
        return None

    def take_expired(self) -> list[Parcel]:
        expired, self._expired = self._expired, []
        return expired

    def spend(self, parcel: Parcel) -> None:
        """Count one message that has, or may have, reached the chat."""
        chat = self._chats[parcel.queued.chat_id]
        chat.budget.spend(parcel.queued, self._clock.now())
        self._budgets[chat.chat_id] = chat.budget

    def finish(self, parcel: Parcel) -> None:
        chat = self._chats[parcel.queued.chat_id]
        track = chat.track_for(parcel)
        track.is_busy = False
        track.failures = 0
        self._failing.discard(chat.chat_id)
        self._file(chat)

    def put_back(self, parcel: Parcel) -> None:
        chat = self._chats[parcel.queued.chat_id]
        chat.track_for(parcel).is_busy = False
        chat.queues[parcel.kind].appendleft(parcel)
        self._file(chat)

    def retry(self, parcel: Parcel, flood_seconds: float | None) -> None:
        """A flood limit holds the whole chat. After any other failure, the track backs off."""
        chat = self._chats[parcel.queued.chat_id]
        track = chat.track_for(parcel) if flood_seconds is None else chat.game
        track.failures += 1
        seconds = backoff(track.failures) if flood_seconds is None else flood_seconds
        track.resume_at = max(track.resume_at, self._clock.now() + seconds)
        self._failing.add(chat.chat_id)
        self.put_back(parcel)

    def _first_ready(self, lowest: Priority) -> _ChatQueue | None:
        for priority, chats in self._ready.items():
            if chats and priority <= lowest:
                return next(iter(chats.values()))
        return None

    def _wake_sleepers(self) -> None:
        now = self._clock.now()
        while self._sleeping and self._sleeping[0][0] <= now:
            wake_at, chat_id = heappop(self._sleeping)
            if (chat := self._chats.get(chat_id)) and chat.wake_at == wake_at:
                self._file(chat)

    def _file(self, chat: _ChatQueue) -> Parcel | None:
        """Put the chat where it now belongs, and return what it could send."""
        now = self._clock.now()
        for queue in chat.queues.values():
            while queue and queue[0].expires_at <= now:
                self._expired.append(queue.popleft())
        parcel = chat.next_allowed(now)
        self._set_ready(chat, Priority.of(parcel) if parcel else None)
        if not (chat.heads or chat.game.is_busy or chat.replies.is_busy):
            del self._chats[chat.chat_id]
            self._failing.discard(chat.chat_id)
        elif parcel is None and chat.heads and (wake_at := chat.changes_at(now)) != chat.wake_at:
            chat.wake_at = wake_at
            if wake_at < inf:  # otherwise it waits for a message in flight
                heappush(self._sleeping, (wake_at, chat.chat_id))
        return parcel

    def _set_ready(self, chat: _ChatQueue, priority: Priority | None) -> None:
        if priority is not chat.ready_as:
            if chat.ready_as:
                del self._ready[chat.ready_as][chat.chat_id]
            if priority:
                self._ready[priority][chat.chat_id] = chat
            chat.ready_as = priority
