"""Who is playing, and the rules, time zone and language that they play by."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from bot.game.hand import STANDARD, Cards, Rules
from bot.game.scoring import Standing

GUEST_IDS = range(2**53, 2**62)
"""These are above Telegram's ids, which fit in 52 bits. Someone from Telegram keeps that id."""

Names = Mapping[int | None, str]
"""People's names, by id. Someone who has been erased has none."""


@dataclass(frozen=True, slots=True)
class Person:
    """Only a person's own row holds their name. Everything else holds their id."""

    id: int
    name: str
    named_at: float = 0
    """When this was known to be their name. An older name never replaces a newer one."""

    @property
    def has_nickname(self) -> bool:
        """Whether they are a guest who typed their name. One made up for them has no date."""
        return is_guest(self.id) and self.named_at > 0


class Ineligible(Enum):
    """Why someone cannot score a hand."""

    EXCLUDED = auto()
    PEEKED = auto()
    BENCHED = auto()
    SCORED = auto()


@dataclass(frozen=True, slots=True)
class Contender:
    """A person at the moment of a move."""

    id: int
    ineligible: Ineligible | None = None
    is_capped: bool = False
    """They have used up the day's points for playing alone."""
    standing: Standing | None = None


def is_guest(person_id: int) -> bool:
    """Whether they play in a browser, with no Telegram account behind them."""
    return person_id >= GUEST_IDS.start


def is_same_name(first: str, second: str) -> bool:
    """Names that differ only in case, width, spacing or style of apostrophe look the same."""
    return _bare(first) == _bare(second)


def _bare(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    """A group's id or a person's. A private chat has the id, and so the profile, of its person."""
    rules: Rules = STANDARD
    time_zone: str = "UTC"
    recent_hands: tuple[Cards, ...] = ()
    language: str | None = None
    is_language_chosen: bool = False
    """A language that was chosen holds against the one that their Telegram is set to."""

    def language_for(self, in_telegram: str | None) -> str | None:
        return self.language if self.is_language_chosen else in_telegram
