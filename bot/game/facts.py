"""What happens in play: facts for their listeners, and feedback for the player who moved."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from bot.game.chat import Room
from bot.game.hand import Hand, Peek
from bot.game.mode import Mode, Outcome
from bot.game.people import Ineligible
from bot.game.round import Drafted, Round, Stepped
from bot.game.scoring import Score
from solver import Expression, Verdict


@dataclass(frozen=True, slots=True)
class Repeated:
    """The answer is right, but someone has already scored with the same idea."""

    earlier: Score
    name: str | None = None
    """The name of whoever that was."""


@dataclass(frozen=True, slots=True)
class Hinted:
    solution: Expression
    taken: int
    costs_points: bool
    seconds_left: float | None = None
    """What is left on the clock, if the hint has cost time."""


Feedback = Score | Verdict | Ineligible | Repeated | Drafted | Hinted | Stepped


RatingChanges = dict[int, tuple[int, int]]
"""Each person's shown rating before a game, and after it."""


class Ending(StrEnum):
    WON = auto()
    TIMED_OUT = auto()
    SKIPPED = auto()
    STOPPED = auto()


@dataclass(frozen=True, slots=True)
class Attempted:
    """Someone gave an answer that belongs in the statistics. With no score, it was wrong."""

    person_id: int
    chat_id: int
    """The group whose statistics it goes into, or else the person's own id."""
    occasion: str
    hand: Hand
    score: Score | None
    at: float
    counts: bool
    """Whether it moves totals. If not, it is kept only as a result."""
    can_win: bool
    """Whether players vie for the one hand. In a run each has their own, so nobody wins it."""

    @property
    def is_ranked(self) -> bool:
        """Whether it is for a group's board."""
        return self.counts and self.chat_id != self.person_id


@dataclass(frozen=True, slots=True)
class ScoresGathered:
    """It is time to announce scores that did not end the hand."""

    room: Room
    mode: Mode
    round: Round
    scores: tuple[Score, ...]


@dataclass(frozen=True, slots=True)
class HandOver:
    room: Room
    mode: Mode
    round: Round
    ending: Ending
    score: Score | None


@dataclass(frozen=True, slots=True)
class Dealt:
    room: Room
    mode: Mode
    round: Round
    after: HandOver | None = None
    """The hand before, if that has only just ended. The two are announced together."""


@dataclass(frozen=True, slots=True)
class GameOver:
    room: Room
    mode: Mode
    was_stopped: bool
    ratings: RatingChanges = field(default_factory=dict)
    after: HandOver | None = None
    """As for `Dealt`."""

    @property
    def outcome(self) -> Outcome | None:
        return self.mode.outcome


TableFact = Attempted | Dealt | ScoresGathered | HandOver | GameOver


@dataclass(frozen=True, slots=True)
class Peeked:
    """Someone asked to be shown these hands, and will be."""

    person_id: int
    peeks: tuple[Peek, ...]


@dataclass(frozen=True, slots=True)
class ExclusionChanged:
    chat_id: int
    person_id: int
    is_excluded: bool


@dataclass(frozen=True, slots=True)
class MembershipChanged:
    """Someone has begun to play with a group, or has left it, or is back."""

    chat_id: int
    person_id: int


@dataclass(frozen=True, slots=True)
class BotMoved:
    """The bot has been added to a chat, or has lost it."""

    chat_id: int
    is_present: bool
    may_be_mistaken: bool = False
    """Only a refused message says that the chat is lost, so no notice may follow if it is not."""

    @property
    def room(self) -> Room:
        return Room(self.chat_id)


@dataclass(frozen=True, slots=True)
class TopicGone:
    """A topic of the chat that has this main room has been deleted."""

    room: Room
    topic: int


@dataclass(frozen=True, slots=True)
class Revealing:
    """These hands are about to be shown in a chat. A listener refuses if one is in play there."""

    chat_id: int
    peeks: Sequence[Peek]


@dataclass(frozen=True, slots=True)
class Erasing:
    """A person is about to be erased, and their rows can still be read."""

    person_id: int


@dataclass(frozen=True, slots=True)
class Chasing:
    """Someone is about to answer in a group. A listener adds how far behind the top they are."""

    group_id: int
    person_id: int
    at: float
    points_behind: int = 0
