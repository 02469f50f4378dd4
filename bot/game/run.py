"""A run: one player's way through a list of hands, at their own pace."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from bot.game.feedback import Feedback
from bot.game.hand import Hand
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

    @property
    def is_solved(self) -> bool:
        return self.fate is Fate.SOLVED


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
    """An admin excluded the person while it was under way, so it is in no standings."""

    @property
    def live(self) -> Round:
        assert self.round
        return self.round

    @property
    def hints(self) -> int:
        """How many they have taken for the live hand."""
        return self.live.hints.get(self.person_id, 0)

    @property
    def has_tried(self) -> bool:
        """Whether they have done more than be dealt a hand."""
        marks = self.marks.values()
        return any(it.fate is not Fate.UNFINISHED or it.wrong_tries or it.hints for it in marks)

    @property
    def misses(self) -> list[int]:
        """The positions of the hands that they did not solve."""
        return sorted(position for position, mark in self.marks.items() if not mark.is_solved)

    def dealt(self, position: int, hand: Hand, round_id: int, now: float) -> "Run":
        assert self.round is None
        return replace(self, round=Round(round_id, hand, LONGEST_TIME, now), position=position)

    def marked(self, mark: Mark, now: float) -> "Run":
        """The live hand ends. Its time, wrong tries and hints are added to the mark."""
        round_, earlier = self.live, self.marks.get(self.position, Mark(mark.fate))
        mark = replace(
            mark,
            seconds=earlier.seconds + round_.seconds_at(now),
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
class EndedHand:
    """A hand that a move has just ended."""

    hand: Hand
    mark: Mark


@dataclass(frozen=True, slots=True)
class RunTurn:
    """What a move in a run leads to. After `ended`, a run in chat with no round is over."""

    run: Run
    ended: EndedHand | None = None
    feedback: Feedback | None = None
