"""The one way to say no."""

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
    """A request is refused. What it has changed is rolled back, and its surface words this."""

    def __init__(self, text: str, cause: Cause = Cause.IMPOSSIBLE, /, **values: object) -> None:
        super().__init__(text)
        self.text = text
        self.cause = cause
        self.values = values
        self.line: int | None = None
        """The number of the pasted line that is at fault."""
        self.facts: Sequence[object] = ()
        """What holds all the same, such as that the refusal itself gives a hand away."""


class Unsolvable(Refused):
    """Someone chose these hands to play, and they have no solution."""

    def __init__(self, order: Order, dealt: Sequence[Hand]) -> None:
        super().__init__(type(self).__name__)
        sources = order.sources or [None] * len(dealt)
        self.hands = [it for it in zip(dealt, sources, strict=True) if not it[0].solutions]


def no_hand_by(rules: Rules) -> Refused:
    return Refused("No hand can be solved by these rules: {rules}", rules=rules)


def in_play_here() -> Refused:
    return Refused("That hand is in play here. Ask me when it's over.")


def too_many() -> Refused:
    return Refused("That's too many at once. Try again in a little while.", Cause.TOO_OFTEN)


def our_fault() -> Refused:
    return Refused("Something went wrong on my side. Please try again.", Cause.OUR_FAULT)
