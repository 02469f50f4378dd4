"""A set: a list of hands with an owner, for others to do at their own pace."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.game.calendar import local_time
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.game.peeking import Peek
from bot.game.rules import Rules
from bot.text.reading.dates import Moment

MOST_HANDS = 50
MOST_SETS = 50
"""One owner may have so many, open and closed together, besides those of their classes."""
MOST_SETS_OF_A_CLASS = 200
MOST_PUPILS = 300
LONGEST_TITLE = 60
DEFAULT_DAYS_OPEN = 90
DAYS_KEPT = 90
"""A set is kept for so long after it closes, or else as long as its class."""

_LISTED = 1  # in place of a round's id, since hands in a list are alike only by chance


@dataclass(frozen=True, slots=True)
class SetTerms:
    """What the maker of a set or a sheet asks for."""

    order: Order
    title: str = ""
    deadline: Moment | None = None
    has_key: bool = True
    """Whether a sheet has its answers."""
    class_code: str | None = None
    time_zone: str | None = None
    """The zone of the deadline, where the owner's device has told it."""


@dataclass(frozen=True, slots=True)
class HandSet:
    code: str
    owner_id: int
    title: str
    """It may be empty."""
    hands: tuple[Hand, ...]
    created_at: float
    closes_at: float
    class_code: str | None = None
    """The class whose pupils alone may do it."""

    @property
    def rules(self) -> Rules:
        return self.hands[0].rules

    def is_open(self, at: float) -> bool:
        return at < self.closes_at

    def deadline_in(self, zone: str) -> Moment:
        """Midnight is the end of the day before. One that was closed by hand has only its day."""
        closing = local_time(self.closes_at, zone)
        if self.closes_at % 60:
            return Moment(closing.date())
        minute = 60 * closing.hour + closing.minute
        return Moment(closing.date(), minute) if minute else Moment(closing.date() - timedelta(1))

    def given_away_by(self, peeks: Sequence[Peek]) -> frozenset[int]:
        """The positions of the hands that these peeks give away."""
        hands = enumerate(self.hands)
        peeks = [it for it in peeks if it.round_id in (0, _LISTED)]  # a hint elsewhere is no look
        return frozenset(at for at, hand in hands if any(it.gives_away(hand) for it in peeks))


def peeks_at(hands: Iterable[Hand]) -> list[Peek]:
    """What an answer key shows, and so does a spreadsheet of pupils' answers."""
    return [Peek.at(hand, _LISTED) for hand in hands]
