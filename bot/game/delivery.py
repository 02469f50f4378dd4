"""What becomes of a file that the bot sends to someone who is waiting for it."""

from enum import Enum, auto


class FileFate(Enum):
    SENT = auto()
    BLOCKED = auto()
    """They have blocked the bot."""
    NOT_ALLOWED = auto()
    """They have never allowed the bot to write to them."""
    UNCONFIRMED = auto()
    """Telegram refused it for another reason, or gave no answer."""
