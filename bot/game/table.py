"""The course of a game in one chat or topic: deals, clocks and endings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from bot.game.chat import Room
from bot.game.facts import Dealt, Ending, Feedback, GameOver, HandOver, ScoresGathered, TableFact
from bot.game.hand import Hand
from bot.game.mode import Mode
from bot.game.round import Round
from bot.game.scoring import Score

SECONDS_BETWEEN_HANDS = 5
_SECONDS_FOR_LATE_ANSWERS_TO_A_LAST_HAND = 2
_PAST_HANDS_KEPT = 3


@dataclass(frozen=True, slots=True)
class PastHand:
    """A hand that has ended is kept, without its solutions, to recognise late answers."""

    hand: Hand
    message_id: int | None
    ended_at: float
    round_id: int = 0
    occasion: str | None = None
    """The history of play files a late answer under this. With `None`, it gets no credit."""
    seconds: float = 0
    """It was in play for so long."""
    is_of_this_game: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    """A table holds the game that everyone in a room shares."""

    room: Room
    mode: Mode = field(default_factory=Mode)
    starter: int | None = None
    round: Round | None = None
    upcoming: tuple[Hand, ...] = ()
    time_limit: int = 0
    next_round_id: int = 0
    next_deal_at: float | None = None
    """At this time the next hand is dealt, or with none upcoming, the game ends."""
    past: tuple[PastHand, ...] = ()
    """The latest hands are kept from game to game, to recognise answers that come too late."""

    @property
    def live(self) -> Round:
        assert self.round
        return self.round

    @property
    def is_busy(self) -> bool:
        return bool(self.round or self.upcoming or self.is_closing)

    @property
    def is_closing(self) -> bool:
        """Its last hand is over, and it waits a moment for answers that were on their way."""
        return self.next_deal_at is not None and not self.upcoming

    @property
    def due_at(self) -> float | None:
        """At this time, `tick` next has something to do."""
        if self.round is None:
            return self.next_deal_at
        times = self.round.deadline, self.mode.due_at(self.round)
        return min((time for time in times if time is not None), default=None)

    @property
    def person_ids(self) -> set[int]:
        """These are all the people whom it mentions, and whom `without` can remove."""
        ids = self.mode.person_ids | (self.round.person_ids if self.round else set())
        return ids if self.starter is None else ids | {self.starter}

    def without(self, person_id: int) -> "Table":
        return replace(
            self,
            mode=self.mode.without(person_id),
            starter=None if self.starter == person_id else self.starter,
            round=self.round.without(person_id) if self.round else None,
        )

    def moved_to(self, room: Room) -> "Table":
        """Message ids do not survive a move to another chat."""
        if room.chat_id == self.room.chat_id:
            return replace(self, room=room)
        return replace(
            self,
            room=room,
            round=replace(self.round, message_id=None) if self.round else None,
            past=tuple(replace(hand, message_id=None) for hand in self.past),
        )


@dataclass(frozen=True, slots=True)
class Turn:
    """A move at a table leads to this: a new table, facts, and feedback for the mover."""

    table: Table
    facts: tuple[TableFact, ...] = ()
    feedback: Feedback | None = None


def start(
    table: Table,
    mode: Mode,
    hands: Sequence[Hand],
    *,
    starter: int | None,
    time_limit: int,
    first_round_id: int,
    now: float,
) -> Turn:
    past = tuple(replace(hand, is_of_this_game=False) for hand in table.past)
    game = Table(
        table.room, mode, starter, None, tuple(hands), time_limit, first_round_id, past=past
    )
    return _deal(game, now)


def show(
    table: Table, round_id: int, message_id: int | None, now: float, *, is_photo: bool = False
) -> Turn:
    """The deal has reached the chat, so its clock starts."""
    if table.round is None or table.round.id != round_id or table.round.shown_at is not None:
        return Turn(table)
    shown = replace(table.round, shown_at=now, message_id=message_id, is_photo=is_photo)
    return Turn(replace(table, round=shown))


def tick(table: Table, now: float) -> Turn:
    if table.due_at is None or now < table.due_at:
        return Turn(table)
    if table.round is None:
        return stop(table, now) if table.is_closing else _deal(table, now)
    if table.round.is_overdue(now):
        return end_hand(table, Ending.TIMED_OUT, now)
    if table.mode.is_hand_over(table.round, now):
        return end_hand(table, Ending.WON, now)
    mode, scores = table.mode.take_unannounced()
    return Turn(replace(table, mode=mode), (ScoresGathered(table.room, mode, table.round, scores),))


def seconds_until_anyone_may_skip(round_: Round, now: float) -> int:
    return max(0, ceil(round_.time_limit / 2 - round_.seconds_at(now)))


def stop(table: Table, now: float) -> Turn:
    if table.round:
        return end_hand(table, Ending.STOPPED, now)
    if table.is_busy:
        game_over = GameOver(table.room, table.mode, was_stopped=not table.is_closing)
        return Turn(Table(table.room, past=table.past), (game_over,))
    return Turn(table)


def end_hand(table: Table, ending: Ending, now: float, score: Score | None = None) -> Turn:
    """The score is that of the hand's winner."""
    round_ = table.live
    mode = table.mode.after_hand(round_, now)
    # After a skip or a stop, a right answer is more likely copied from the result than late.
    is_credited = ending in (Ending.WON, Ending.TIMED_OUT) and not mode.is_chosen
    ended = [
        PastHand(
            replace(hand, solutions=()),
            round_.message_id,
            now,
            round_.id,
            mode.occasion if is_credited and round_.is_shared else None,
            round_.seconds_at(now),
            is_of_this_game=True,
        )
        for hand in round_.hands
    ]
    past = (*table.past, *ended)[-max(_PAST_HANDS_KEPT, len(ended)) :]
    hand_over = HandOver(table.room, mode, round_, ending, score)
    was_stopped = ending is Ending.STOPPED
    awaits_late_answers = mode.outcome and score  # they break ties
    if was_stopped or mode.is_abandoned or not (table.upcoming or awaits_late_answers):
        game_over = GameOver(table.room, mode, was_stopped, after=hand_over)
        return Turn(Table(table.room, past=past), (hand_over, game_over))
    pause = SECONDS_BETWEEN_HANDS if table.upcoming else _SECONDS_FOR_LATE_ANSWERS_TO_A_LAST_HAND
    between = replace(table, mode=mode, round=None, next_deal_at=now + pause, past=past)
    return Turn(between, (hand_over,))


def _deal(table: Table, now: float) -> Turn:
    round_ = Round(table.next_round_id, table.upcoming[0], table.time_limit, dealt_at=now)
    dealt = replace(
        table,
        round=round_,
        upcoming=table.upcoming[1:],
        next_round_id=round_.id + 1,
        next_deal_at=None,
    )
    return Turn(dealt, (Dealt(table.room, table.mode, round_),))
