"""Who is playing, and the rules, time zone and language that they play by."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import chain, count

from bot.game.hand import STANDARD, Cards, Rules
from bot.game.history import Record

GUEST_IDS = range(2**53, 2**62)
"""These are above Telegram's ids, which fit in 52 bits. Someone from Telegram keeps that id."""

Names = Mapping[int | None, str]
"""These are people's names by id. Someone who has been erased has none."""


@dataclass(frozen=True, slots=True)
class Person:
    """Only a person's own row holds their name. Everything else holds their id."""

    id: int
    name: str
    named_at: float = 0
    """The name was known to be theirs at this time. An older name never replaces a newer one."""

    @property
    def has_nickname(self) -> bool:
        """A nickname is a name that a guest typed. One that was made up for them has no date."""
        return is_guest(self.id) and self.named_at > 0


class Ineligible(Enum):
    """These are the reasons why someone cannot score a hand."""

    EXCLUDED = auto()
    PEEKED = auto()
    BENCHED = auto()
    PASSED = auto()
    SCORED = auto()


@dataclass(frozen=True, slots=True)
class Contender:
    """A contender is a person at the moment of a move."""

    id: int
    ineligible: Ineligible | None = None
    is_capped: bool = False
    """They have used up the day's points for playing alone."""
    record: Record | None = None
    """In a group, this is their record there before the move."""
    points_behind: int = 0
    """They are so far behind the top of the group's week."""


def is_guest(person_id: int) -> bool:
    """A guest plays in a browser, with no Telegram account."""
    return person_id >= GUEST_IDS.start


def is_same_name(first: str, second: str) -> bool:
    """Names that differ only in case, width, spacing or style of apostrophe look the same."""
    return _bare(first) == _bare(second)


def told_apart(name: str, others: Iterable[str]) -> str:
    """Give the name, with a number after it if one of the others looks the same."""
    taken = set(map(_bare, others))
    choices = chain([name], (f"{name} ({number})".strip() for number in count(2)))
    return next(choice for choice in choices if _bare(choice) not in taken)


@lru_cache(maxsize=2048)  # each racer who joins is compared with all the others
def _bare(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


@dataclass(frozen=True, slots=True)
class Profile:
    """A group or a person has a profile. A private chat shares its person's id and profile."""

    id: int
    rules: Rules = STANDARD
    time_zone: str = "UTC"
    recent_hands: tuple[Cards, ...] = ()
    language: str | None = None
    is_language_chosen: bool = False
    """A chosen language is used, whichever one their Telegram is set to."""

    def language_for(self, in_telegram: str | None) -> str | None:
        return self.language if self.is_language_chosen else in_telegram
