"""Refusing a request. Play raises `Refused`, and the chat or the page words it."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.game.dealing import Order
from bot.game.hand import Hand, Rules


class Cause(Enum):
    IMPOSSIBLE = auto()
    MISREAD = auto()
    """A word that the person typed is at fault, so that an example may help."""
    MALFORMED = auto()
    TOO_LARGE = auto()
    NOT_SIGNED_IN = auto()
    FORBIDDEN = auto()
    MISSING = auto()
    USED_UP = auto()
    TOO_OFTEN = auto()
    BUSY = auto()
    """Asking again soon may work."""
    OUR_FAULT = auto()


class Refused(Exception):
    """A request is refused, and rolled back. The text is translated, and filled with the values."""

    def __init__(self, text: str, cause: Cause = Cause.IMPOSSIBLE, /, **values: object) -> None:
        super().__init__(text)
        self.text = text
        self.cause = cause
        self.values = values
        self.line: int | None = None
        """The pasted line with this number is at fault."""
        self.facts: Sequence[object] = ()
        """These are published after the rollback, as when the refusal itself gives a hand away."""


class Unsolvable(Refused):
    """Someone chose these hands to play, and they have no solution."""

    def __init__(self, order: Order, dealt: Sequence[Hand]) -> None:
        super().__init__(type(self).__name__)
        sources = order.sources or [None] * len(dealt)
        pairs = zip(dealt, sources, strict=True)
        self.hands = [(hand, source) for hand, source in pairs if not hand.solutions]


def no_hand_by(rules: Rules) -> Refused:
    return Refused("No hand can be solved by these rules: {rules}", rules=rules)


def in_play_here() -> Refused:
    return Refused("That hand is in play here. Ask me when it's over.")


def too_many() -> Refused:
    return Refused("That's too many at once. Try again in a little while.", Cause.TOO_OFTEN)


def our_fault() -> Refused:
    return Refused("Something went wrong on my side. Please try again.", Cause.OUR_FAULT)
