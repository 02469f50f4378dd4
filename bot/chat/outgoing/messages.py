"""What the bot has to say, as plain data. Views write it, and delivery sends it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from bot.chat.workshop import Workshop
from bot.text.markup import left_to_right


class Kind(StrEnum):
    DEAL = "deal"
    """Waits until the chat has room for its result too."""
    RESULT = "result"
    """Never expires, and may use the chat's whole budget."""
    REPLY = "reply"
    """A command's answer. Like those below, it gives way to the game, and expires."""
    FEEDBACK = "feedback"
    """About one move. Tag it with its round, so that it is withdrawn when the hand ends."""
    APPLAUSE = "applause"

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


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Rendered:
    html: str
    photo: bytes | None = None
    file: File | None = None


@dataclass(frozen=True)
class Job:
    """Work too slow for a handler, done before sending. Each kind is a direct subclass."""

    name: ClassVar[str] = ""
    """What it is stored as."""

    async def render(self, html: str, workshop: Workshop) -> Rendered:
        return Rendered(html)


@dataclass(frozen=True, slots=True)
class Message:
    html: str = ""
    kind: Kind = Kind.REPLY
    keyboard: Keyboard = ()
    job: Job | None = None
    reply_to: int | None = None
    edits: int | None = None
    """The id of a message to rewrite, instead of sending one."""
    reaction: str | None = None
    """An emoji to put on the `reply_to` message, instead of sending one."""
    answered_at: float | None = None
    """When the answer that it announces was given, for the metrics."""

    async def render(self, workshop: Workshop) -> Rendered:
        rendered = await (self.job or Job()).render(self.html, workshop)
        return replace(rendered, html=left_to_right(rendered.html))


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
    """If not, `message` is empty."""


@dataclass(frozen=True, slots=True)
class Toast:
    query_id: str
    text: str = ""
    is_alert: bool = False


@dataclass(frozen=True, slots=True)
class InlineAnswer:
    query_id: str
    title: str
    message: Message | None
    """With none, the title is shown as advice and there is nothing to pick."""


Answer = Toast | InlineAnswer
"""These skip the outbox: they are not rate-limited, and they expire within seconds."""
