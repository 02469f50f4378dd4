"""What can happen in play. Whoever cares about a fact is named in `bot.wiring`."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from bot.game.boards import Place
from bot.game.chat import Room
from bot.game.hand import Hand
from bot.game.honours import Honour, WeekOfPlay
from bot.game.mode import Mode
from bot.game.peeking import Peek
from bot.game.periods import Period
from bot.game.race import Race
from bot.game.rating import Contest, Rating, RatingChanges
from bot.game.round import Round
from bot.game.run import Run
from bot.game.scoring import Score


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
    def contest(self) -> Contest | None:
        return self.mode.contest


TableFact = Attempted | Dealt | ScoresGathered | HandOver | GameOver


@dataclass(frozen=True, slots=True)
class RaceCalled:
    race: Race

    @property
    def room(self) -> Room | None:
        return self.race.room


@dataclass(frozen=True, slots=True)
class RaceOver:
    race: Race
    runs: list[Run]
    standings: list[Place]
    ratings: RatingChanges = field(default_factory=dict)

    @property
    def room(self) -> Room | None:
        return self.race.room

    @property
    def contest(self) -> Contest | None:
        """A race outside any group is none."""
        tried = {
            it.person_id: it.points for it in self.runs if it.has_answered and not it.is_excluded
        }
        return Contest(self.race.rules, tried, self.race.is_scheduled) if self.room else None


@dataclass(frozen=True, slots=True)
class RacerFinished:
    """One person's part in a race is over: the race has ended, or its host has removed them."""

    race: Race
    run: Run
    standings: list[Place]
    unfinished: Round | None
    room: Room | None
    """Their private chat, if they have joined or played there."""
    rating: tuple[Rating, Rating] | None = None
    """Theirs before the race, and after it."""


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


@dataclass(frozen=True, slots=True)
class DailyScored:
    """Someone has finished a daily hand, and has these points for the day so far."""

    person_id: int
    day: int
    points: int
    is_finished: bool = True


@dataclass(frozen=True, slots=True)
class LeaguePlace:
    number: int
    among: int
    is_final: bool
    """Whether the week has ended in every group's time zone."""


@dataclass(frozen=True, slots=True)
class WeekOver:
    """A week in which two or more scored has ended, in a group that wants recaps."""

    room: Room
    week: Period
    podium: list[Place]
    honours: dict[Honour, WeekOfPlay]
    month: Period
    crowned: list[Place]
    """That month's champions, if this is the first recap since it ended."""
    league_place: LeaguePlace | None = None
