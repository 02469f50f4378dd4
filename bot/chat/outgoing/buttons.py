"""The data that a button carries. One class both writes and reads each kind."""

from dataclasses import dataclass, fields
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from bot.chat.outgoing.messages import Button
from bot.storage.documents import adapter_for

Number = Annotated[int, Field(ge=0, lt=2**63)]
YesOrNo = Literal["yes", "no"]

_SECONDS_TO_CONFIRM = 600


@dataclass(frozen=True)
class ButtonData:
    """A button's data is written as its prefix and its fields, with colons between.

    Buttons stay under old messages for ever, so a released format must go on being read.
    """

    prefix: ClassVar[str]

    def __str__(self) -> str:
        return ":".join([self.prefix, *(str(getattr(self, each.name)) for each in fields(self))])

    @classmethod
    def read(cls, data: str) -> Self | None:
        """A press can be forged, so this accepts only what the class itself would write."""
        if not f"{data}:".startswith(f"{cls.prefix}:"):
            return None
        names, parts = [each.name for each in fields(cls)], data[len(cls.prefix) :].split(":")[1:]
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


@dataclass(frozen=True)
class Drills(ButtonData):
    """This button lists the techniques, each of which can be practised by itself."""

    prefix = "drills"


def is_fresh(asked_at: int, now: float) -> bool:
    """A button that erases something carries the time of its question, and soon expires."""
    return 0 <= now - asked_at <= _SECONDS_TO_CONFIRM
