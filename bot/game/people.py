"""Who is playing."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str


class Ineligible(Enum):
    """Why a player cannot score a hand."""

    EXCLUDED = auto()
    PEEKED = auto()
    BENCHED = auto()


@dataclass(frozen=True, slots=True)
class Contender:
    """A player at the moment of a move."""

    player: Player
    ineligible: Ineligible | None = None
    is_capped: bool = False
    """They have used up the day's points for playing alone."""


GUEST_IDS = range(2**53, 2**62)
"""Above Telegram's ids, which fit in 52 bits."""


def is_guest(user_id: int) -> bool:
    """Whether they play in a browser, with no Telegram account behind them."""
    return user_id in GUEST_IDS
