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
    """This is the name of whoever scored with it."""


@dataclass(frozen=True, slots=True)
class Hinted:
    solution: Expression
    taken: int
    costs_points: bool
    seconds_left: float | None = None
    """If the hint has cost time, this much is left on the clock."""


Feedback = Score | Verdict | Ineligible | Repeated | Drafted | Hinted | Stepped

RatingChanges = dict[int, tuple[int, int]]
"""This has each person's shown rating before a game, and after it."""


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
    """It goes into this group's statistics. Outside a group, this is the person's own id."""
    occasion: str
    hand: Hand
    score: Score | None
    at: float
    counts: bool
    """If this is false, it changes no totals, and is kept only as a result."""
    can_win: bool = False
    """Only a hand that players vie for can be won, and not one that is a player's own."""

    @property
    def is_ranked(self) -> bool:
        """A ranked attempt counts on a group's board."""
        return self.counts and self.chat_id != self.person_id


@dataclass(frozen=True, slots=True)
class ScoresGathered:
    """It is time to announce what has happened in a hand that goes on."""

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


@dataclass(frozen=True, slots=True)
class GameOver:
    room: Room
    mode: Mode
    was_stopped: bool
    ratings: RatingChanges = field(default_factory=dict)
    after: HandOver | None = None
    """This is its last hand, if that has only just ended."""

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
    """The loss is guessed from a refused message, so Telegram will never announce a return."""

    @property
    def room(self) -> Room:
        return Room(self.chat_id)


@dataclass(frozen=True, slots=True)
class TopicGone:
    """A forum's topic has been deleted. `room` is the forum's main room."""

    room: Room
    topic: int


@dataclass(frozen=True, slots=True)
class Revealing:
    """These hands are about to be shown in a chat. A listener refuses if one is in play there."""

    chat_id: int
    peeks: Sequence[Peek]


@dataclass(frozen=True, slots=True)
class Renamed:
    """A guest has a new nickname, from themselves or from their teacher."""

    person_id: int
    name: str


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
