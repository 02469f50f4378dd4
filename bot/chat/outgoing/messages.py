"""What the bot has to say, as plain data. Views write it, and delivery sends it."""

from dataclasses import dataclass
from enum import StrEnum

from bot.engine.slow import SlowWork
from bot.game.chat import Room
from bot.game.tagged import Tagged
from bot.storage.database import Database
from bot.text.markup import LONGEST_TOAST


class Kind(StrEnum):
    DEAL = "deal"
    """It waits until the chat has room for its result too."""
    RESULT = "result"
    """It never expires, and may use the chat's whole budget."""
    REPLY = "reply"
    """A command's answer. Like those below, it gives way to the game, and expires."""
    FEEDBACK = "feedback"
    """It is about one move. Tag it with its round, so that it is withdrawn when the hand ends."""
    APPLAUSE = "applause"
    NEWS = "news"
    """Nobody is waiting for it, so it gives way to all else. It never expires."""

    @property
    def is_game(self) -> bool:
        return self in (Kind.DEAL, Kind.RESULT)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    web_app: str | None = None
    """An address to open as a Mini App. Telegram allows it only in a private chat."""
    query: str | None = None
    """An inline query, for which it opens a chat picker."""


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Rendered:
    html: str
    photo: bytes | None = None
    file: Attachment | None = None


@dataclass(frozen=True)
class Job(Tagged):
    """A job finishes a message before it is sent, with work that is too slow for a handler."""

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        return Rendered(html)


@dataclass(frozen=True, slots=True)
class Message:
    html: str = ""
    kind: Kind = Kind.REPLY
    keyboard: Keyboard = ()
    job: Job | None = None
    apology: str = ""
    """What is added to the text if its job fails."""
    reply_to: int | None = None
    edits: int | None = None
    """The id of a message to rewrite, instead of sending one."""
    edits_inline: str | None = None
    """The same for one sent through inline mode, into a chat that the bot does not know."""
    reaction: str | None = None
    """An emoji to put on the `reply_to` message, instead of sending one."""
    answered_at: float | None = None
    """When the answer that it announces was given, for the metrics."""
    subject: str | None = None
    """With one, its fate is published, so that whoever sent it can edit it later."""


@dataclass(frozen=True, slots=True)
class Queued:
    """A message in the outbox."""

    id: int
    chat_id: int
    topic: int
    message: Message
    queued_at: float
    tag: int | None = None
    """What it can be withdrawn by: its round, or the message that an edit rewrites."""
    is_readable: bool = True
    """Whether its row could be read. If not, `message` is empty."""

    @property
    def room(self) -> Room:
        return Room(self.chat_id, self.topic)


@dataclass(frozen=True, slots=True)
class Toast:
    query_id: str
    text: str = ""
    is_alert: bool = False
    url: str | None = None
    """A link to the bot, which the press opens."""

    @staticmethod
    def fitted(text: str) -> str:
        """Telegram refuses a longer toast, counting in UTF-16, and its button then spins."""
        units = text.encode("utf-16-le")
        if len(units) <= 2 * LONGEST_TOAST:
            return text
        return units[: 2 * (LONGEST_TOAST - 1)].decode("utf-16-le", "ignore") + "…"


@dataclass(frozen=True, slots=True)
class InlineAnswer:
    query_id: str
    title: str
    message: Message | None
    """What picking it sends. With none, the title is only shown as advice."""
    description: str | None = None


Answer = Toast | InlineAnswer
"""These skip the outbox: they are not rate-limited, and they expire within seconds."""
