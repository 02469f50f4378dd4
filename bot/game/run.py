"""A run: one player's way through a list of hands, at their own pace."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from bot.game.facts import Feedback
from bot.game.hand import Hand
from bot.game.history import PlayedHand
from bot.game.round import Round

LONGEST_TIME = 900
"""A hand that is left open for longer counts as having taken this many seconds."""


class Fate(StrEnum):
    SOLVED = auto()
    PASSED = auto()
    FORFEITED = auto()
    """The player had the bot show it."""
    UNFINISHED = auto()
    """Its course closed first."""


@dataclass(frozen=True, slots=True)
class Mark:
    """A mark says what became of one hand, over every time that it was dealt in the run."""

    fate: Fate
    seconds: float = 0
    wrong_tries: int = 0
    hints: int = 0
    points: int = 0
    answer: str | None = None
    is_capped: bool = False
    withheld: int = 0
    """The cap on playing alone cost these points. They are paid if someone else plays too."""

    @property
    def is_solved(self) -> bool:
        return self.fate is Fate.SOLVED


@dataclass(frozen=True, slots=True)
class EndedHand:
    """A move has just ended this hand."""

    hand: Hand
    mark: Mark
    played: PlayedHand | None = None
    """This is set only for `Course.after_hand`, and is not stored with the run."""


@dataclass(frozen=True, slots=True)
class Run:
    """A run is stored whole, as JSON, so its fields keep their names."""

    course: str
    key: str
    """This tells apart courses of one kind. It may be a game's code, or a day."""
    person_id: int
    in_chat: bool = True
    """This is false if the run was last played at the card table, which is the web page."""
    round: Round | None = None
    position: int = 0
    """The live hand, or else the last one dealt, has this place in the course's list."""
    marks: dict[int, Mark] = field(default_factory=dict)
    """Each hand that has ended has a mark, by its position."""
    played: int = 0
    solved: int = 0
    points: int = 0
    previous: Hand | None = None
    """The last hand is kept, without its solutions, to recognise an answer that is sent twice."""
    peeked: frozenset[int] = frozenset()
    """The bot showed the hands at these positions, in a course where that forfeits nothing."""
    is_forfeited: bool = False
    """The bot had given the live hand away when it was dealt, or when the player came back."""
    is_excluded: bool = False
    """An admin or a host put the person out of it, so it is in no standings."""
    name: str | None = None
    """If this is set, the standings show it in place of the person's current name."""
    is_named_by_host: bool = False
    alias: str | None = None
    """A guest chose this name for this game and its rematches, in place of their own."""
    shared_row: str | None = None
    """Runs that have been merged into one row of a report share this random label."""
    is_merged_away: bool = False
    """It was merged into another run, and the row has that run's name."""
    shown_in_chat: int | None = None
    """The private chat showed this round when the card table took over, or with 0, no hand."""
    paused_after: EndedHand | None = None
    """The card table shows how this hand ended, and the next one waits for a tap."""
    seen_at: float = 0
    """The player was last known to be looking at the live hand at this time."""
    seconds_away: float = 0
    """They have been elsewhere for so long since the live hand was dealt."""

    @property
    def live(self) -> Round:
        assert self.round
        return self.round

    @property
    def hints(self) -> int:
        """The player has taken so many hints for the live hand."""
        return self.round.hints.get(self.person_id, 0) if self.round else 0

    @property
    def round_id(self) -> int | None:
        return self.round.id if self.round else None

    @property
    def at_the_table(self) -> "Run":
        """This is the run once the card table takes it over. It notes what the chat shows."""
        shown = (self.round_id or 0) if self.in_chat else self.shown_in_chat
        return replace(self, in_chat=False, shown_in_chat=shown)

    @property
    def was_in_chat(self) -> bool:
        return self.in_chat or self.shown_in_chat is not None

    @property
    def is_ahead_of_chat(self) -> bool:
        """The run has gone on at the card table, past what the private chat shows."""
        return not self.in_chat and self.shown_in_chat != (self.round_id or 0)

    @property
    def misses(self) -> list[int]:
        """The player gave up the hands at these positions. One cut short by time is no miss."""
        missed = (Fate.PASSED, Fate.FORFEITED)
        return sorted(position for position, mark in self.marks.items() if mark.fate in missed)

    @property
    def times(self) -> tuple[float | None, ...]:
        """Each hand that has ended has its seconds here, or `None` if it was not solved."""
        return tuple(mark.seconds if mark.is_solved else None for mark in self.marks.values())

    @property
    def has_answered(self) -> bool:
        return any(mark.is_solved or mark.wrong_tries for mark in self.marks.values())

    @property
    def paid_in_full(self) -> "Run":
        """This is the run with the points that the cap on playing alone withheld."""
        paid = {
            position: replace(mark, points=mark.withheld, withheld=0, is_capped=False)
            for position, mark in self.marks.items()
            if mark.withheld
        }
        points = self.points + sum(mark.points for mark in paid.values())
        return replace(self, marks=self.marks | paid, points=points)

    def dealt(self, position: int, hand: Hand, round_id: int, now: float) -> "Run":
        assert self.round is None
        round_ = Round(round_id, hand, LONGEST_TIME, now)
        return replace(self, round=round_, position=position, seen_at=now, seconds_away=0)

    def resumed(self, now: float) -> "Run":
        """The player is back. They were away from when they were last known to be here."""
        if self.round is None:
            return self
        gap = max(0, now - max(self.seen_at, self.round.dealt_at))
        return replace(self, seen_at=now, seconds_away=self.seconds_away + gap)

    def seconds_present(self, now: float) -> float:
        """Return the time that they have spent on the live hand, without time away."""
        return self.live.seconds_at(now - self.seconds_away)

    def marked(self, mark: Mark, seconds: float) -> "Run":
        """End the live hand. Its mark gains the time, wrong tries and hints of every try at it."""
        earlier = self.marks.get(self.position, Mark(mark.fate))
        mark = replace(
            mark,
            seconds=earlier.seconds + seconds,
            wrong_tries=earlier.wrong_tries + self.live.wrong_tries.get(self.person_id, 0),
            hints=earlier.hints + self.hints,
        )
        return replace(
            self,
            round=None,
            marks=self.marks | {self.position: mark},
            played=self.played + 1,
            solved=self.solved + mark.is_solved,
            points=self.points + mark.points,
            previous=replace(self.live.hand, solutions=()),
        )


@dataclass(frozen=True, slots=True)
class RunTurn:
    """A move in a run leads to this. In a chat, the run is over if no round follows `ended`."""

    run: Run
    ended: EndedHand | None = None
    feedback: Feedback | None = None
