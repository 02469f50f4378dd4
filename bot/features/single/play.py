"""One hand, which may come from a real deck."""

from dataclasses import dataclass

from bot.game.mode import Mode
from solver import Level


@dataclass(frozen=True)
class Single(Mode):
    asked_level: Level | None = None
    is_real_deck: bool = False

    @property
    def takes_claims(self) -> bool:
        return self.is_real_deck
