"""What the bot has to say, as plain data. Views write it, and delivery sends it."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from bot.engine.slow import SlowWork
from bot.game.chat import Room
from bot.game.mode import Tagged
from bot.storage.database import Database
from bot.storage.documents import adapter_for
from bot.text.markup import LONGEST_TOAST
from bot.text.pictures.drawing import Picture

Number = Annotated[int, Field(ge=0, lt=2**63)]
YesOrNo = Literal["yes", "no"]

_SECONDS_TO_CONFIRM = 600


class Kind(StrEnum):
    """A message's kind sets its priority, its share of the chat's budget and its lifetime."""

    DEAL = "deal"
    """It waits until the chat has room for its result too."""
    RESULT = "result"
    """It never expires, and may use the chat's whole budget."""
    REPLY = "reply"
    """It answers a command. Like the next four, it gives way to the game, and expires."""
    FEEDBACK = "feedback"
    """It is about one move. Tag it with its round, so that it is withdrawn when the hand ends."""
    MARK = "mark"
    """It is a reaction that stands in for a verdict."""
    PROGRESS = "progress"
    """It edits a deal, to show who is in and who has solved."""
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
    keyboard: Keyboard = ()
    """These buttons replace the message's own, if there are any."""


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
    job: Job | Picture | None = None
    apology: str = ""
    """What is added to the text if its job fails."""
    reply_to: int | None = None
    edits: int | None = None
    """The id of a message to rewrite, instead of sending one."""
    edits_caption: bool = False
    """Whether that message is a photo."""
    edits_inline: str | None = None
    """The id of a message to rewrite that went by inline mode, into a chat the bot cannot see."""
    reaction: str | None = None
    """An emoji to put on the `reply_to` message, instead of sending one."""
    answered_at: float | None = None
    """When the answer that it is about was given. Any lifetime runs from then."""
    subject: str | None = None
    """If it is set, the fate is published as `Delivered`, so that the message can be edited."""

    @property
    def is_quick_deal(self) -> bool:
        return self.kind is Kind.DEAL and isinstance(self.job, Picture) and self.job.is_quick


@dataclass(frozen=True, slots=True)
class Queued:
    """This is a message as the outbox holds it."""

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
    """A toast answers a press. Only the person who pressed sees it."""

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
    instead: str = ""
    """It is shown as advice if the message's job leaves no text."""


Answer = Toast | InlineAnswer
"""These skip the outbox: they are not rate-limited, and they expire within seconds."""


@dataclass(frozen=True)
class ButtonData:
    """A button's data is written as its prefix and its fields, with colons between.

    Buttons stay under old messages for ever, so a released format must go on being read.
    """

    prefix: ClassVar[str]

    def __str__(self) -> str:
        return ":".join([self.prefix, *(str(getattr(self, part.name)) for part in fields(self))])

    @classmethod
    def read(cls, data: str) -> Self | None:
        """A press can be forged, so this accepts only what the class itself would write."""
        if not f"{data}:".startswith(f"{cls.prefix}:"):
            return None
        names = [part.name for part in fields(cls)]
        parts = data[len(cls.prefix) :].split(":")[1:]
        try:
            value: Self = adapter_for(cls).validate_python(dict(zip(names, parts, strict=True)))
        except ValueError:
            return None
        return value if str(value) == data else None

    def button(self, label: str, *, is_chosen: bool = False) -> Button:
        return Button(f"✓ {label}" if is_chosen else label, data=str(self))


@dataclass(frozen=True)
class Again(ButtonData):
    """This button gives a command that starts a game."""

    prefix = "run"
    command: str
    argument: str = ""


@dataclass(frozen=True)
class Key(ButtonData):
    """This button is under a deal: a key of the keypad, `HINT`, `CLAIM` or `PASS`."""

    prefix = "key"
    HINT: ClassVar[str] = "hint"
    CLAIM: ClassVar[str] = "none"
    PASS: ClassVar[str] = "pass"
    round_id: Number
    key: str


def is_fresh(asked_at: int, now: float) -> bool:
    """A button that erases something carries the time of its question, and soon expires."""
    return 0 <= now - asked_at <= _SECONDS_TO_CONFIRM
