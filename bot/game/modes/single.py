"""One hand."""

from dataclasses import dataclass
from typing import Literal

from bot.game.modes.base import Mode
from solver import Level


@dataclass(frozen=True)
class Single(Mode):
    asked_level: Level | None = None
    is_chosen: bool = False
    is_real_deck: bool = False
    name: Literal["single"] = "single"

    @property
    def counts(self) -> bool:
        return not self.is_chosen

    @property
    def takes_claims(self) -> bool:
        return self.is_real_deck
