"""The buttons of the settings panel."""

from dataclasses import dataclass

from bot.chat.outgoing.buttons import ButtonData, Number, YesOrNo


@dataclass(frozen=True)
class ShowPanel(ButtonData):
    prefix = "admin:panel"


@dataclass(frozen=True)
class ShowLanguages(ButtonData):
    prefix = "admin:languages"


@dataclass(frozen=True)
class Choose(ButtonData):
    prefix = "set"
    setting: str
    choice: str

    @classmethod
    def of(cls, setting: str, value: object) -> "Choose":
        return cls(setting, "any" if value is None else str(value))


@dataclass(frozen=True)
class ShowExclusions(ButtonData):
    prefix = "admin:players"


@dataclass(frozen=True)
class Exclude(ButtonData):
    prefix = "exclude"
    person_id: Number
    choice: YesOrNo


@dataclass(frozen=True)
class AskAboutReset(ButtonData):
    prefix = "admin:reset"


@dataclass(frozen=True)
class Reset(ButtonData):
    prefix = "reset"
    asked_at: Number
