"""What a person or a group plays by, on either surface."""

import re
from dataclasses import dataclass

from bot.game.rules import STANDARD, Cards, Rules

EVERY_LANGUAGE = ".*"


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    """A group's id or a person's. A private chat has the id, and so the profile, of its person."""
    rules: Rules = STANDARD
    time_zone: str = "UTC"
    recent_hands: tuple[Cards, ...] = ()
    language: str | None = None
    chosen_over: str | None = None
    """A pattern for the Telegram languages to which `language` was preferred, if it was chosen."""

    def keeps_language(self, in_telegram: str | None) -> bool:
        """Whether a person's language holds against the one that their Telegram is set to."""
        return bool(self.chosen_over and re.match(self.chosen_over, in_telegram or ""))

    def language_for(self, in_telegram: str | None) -> str | None:
        return self.language if self.keeps_language(in_telegram) else in_telegram
