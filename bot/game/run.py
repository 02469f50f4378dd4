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
    """What became of one hand, over every time that it was dealt in the run."""

    fate: Fate
    seconds: float = 0
    wrong_tries: int = 0
    hints: int = 0
    points: int = 0
    answer: str | None = None
    is_capped: bool = False
    withheld: int = 0
    """The points that the cap on playing alone has cost. Company in the same race pays them."""

    @property
    def is_solved(self) -> bool:
        return self.fate is Fate.SOLVED


@dataclass(frozen=True, slots=True)
class EndedHand:
    """A hand that a move has just ended."""

    hand: Hand
    mark: Mark
    played: PlayedHand | None = None
    """Its row of the history, which only its course is told."""


@dataclass(frozen=True, slots=True)
class Run:
    course: str
    key: str
    """Which one of the course's kind: a race's code, or a day."""
    person_id: int
    in_chat: bool = True
    """Whether it was last played in the private chat, and not at the card table."""
    round: Round | None = None
    position: int = 0
    """The place of the live hand in the course's list, or else of the last one dealt."""
    marks: dict[int, Mark] = field(default_factory=dict)
    """What became of the hand at each position."""
    played: int = 0
    solved: int = 0
    points: int = 0
    previous: Hand | None = None
    """The last hand, without its solutions, by which an answer that is sent twice is known."""
    peeked: frozenset[int] = frozenset()
    """Positions that the player had the bot show, in a course where that forfeits nothing."""
    is_excluded: bool = False
    """An admin or a host put the person out of it, so it is in no standings."""
    name: str | None = None
    """Their name in its standings, once that no longer follows their own."""
    is_named_by_host: bool = False
    alias: str | None = None
    """The name that a guest chose for this race and those that follow it, in place of their own."""
    shared_row: str | None = None
    """A random label that it shares with the runs that a set's owner has merged it with."""
    is_merged_away: bool = False
    """It was merged into another run, whose name their row has."""
    shown_in_chat: int | None = None
    """The round that the private chat showed when the card table took over, or 0 if no hand."""
    paused_after: EndedHand | None = None
    """The hand whose outcome the card table shows, while the next one waits for a tap."""
    seen_at: float = 0
    """The latest time at which the player is known to have had the live hand before them."""
    seconds_away: float = 0
    """How long they have left the live hand open, while they were elsewhere."""

    @property
    def live(self) -> Round:
        assert self.round
        return self.round

    @property
    def hints(self) -> int:
        """How many they have taken for the live hand."""
        return self.round.hints.get(self.person_id, 0) if self.round else 0

    @property
    def round_id(self) -> int | None:
        return self.round.id if self.round else None

    @property
    def at_the_table(self) -> "Run":
        """The run as the card table takes it over. The chat still shows what it did."""
        shown = (self.round_id or 0) if self.in_chat else self.shown_in_chat
        return replace(self, in_chat=False, shown_in_chat=shown)

    @property
    def was_in_chat(self) -> bool:
        return self.in_chat or self.shown_in_chat is not None

    @property
    def is_ahead_of_chat(self) -> bool:
        """Whether it has gone on at the card table, past what the private chat shows."""
        return not self.in_chat and self.shown_in_chat != (self.round_id or 0)

    @property
    def misses(self) -> list[int]:
        """The positions of the hands that they gave up. The one that time cut short is none."""
        missed = (Fate.PASSED, Fate.FORFEITED)
        return sorted(position for position, mark in self.marks.items() if mark.fate in missed)

    @property
    def times(self) -> tuple[float | None, ...]:
        """The seconds for each hand that has ended, or `None` where it was not solved."""
        return tuple(mark.seconds if mark.is_solved else None for mark in self.marks.values())

    @property
    def has_answered(self) -> bool:
        return any(mark.is_solved or mark.wrong_tries for mark in self.marks.values())

    @property
    def paid_in_full(self) -> "Run":
        owed = {at: mark for at, mark in self.marks.items() if mark.withheld}
        paid = {
            at: replace(it, points=it.withheld, withheld=0, is_capped=False)
            for at, it in owed.items()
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
        """The time that they have spent on the live hand, without time away."""
        return self.live.seconds_at(now - self.seconds_away)

    def marked(self, mark: Mark, seconds: float) -> "Run":
        """The live hand ends after this time, which joins its wrong tries and hints in the mark."""
        round_, earlier = self.live, self.marks.get(self.position, Mark(mark.fate))
        mark = replace(
            mark,
            seconds=earlier.seconds + seconds,
            wrong_tries=earlier.wrong_tries + round_.wrong_tries.get(self.person_id, 0),
            hints=earlier.hints + self.hints,
        )
        return replace(
            self,
            round=None,
            marks=self.marks | {self.position: mark},
            played=self.played + 1,
            solved=self.solved + mark.is_solved,
            points=self.points + mark.points,
            previous=replace(round_.hand, solutions=()),
        )


@dataclass(frozen=True, slots=True)
class RunTurn:
    """What a move in a run leads to. After `ended`, a run in chat with no round is over."""

    run: Run
    ended: EndedHand | None = None
    feedback: Feedback | None = None
