"""Games' codes, and the links to the bot that carry them."""

import re
from dataclasses import dataclass
from random import Random

# It has nothing that reads as something else, and no vowel, so that no code spells a word.
ALPHABET = "bcdfghjkmnpqrstvwxz23456789"
_IN_STORED_CODES = f"{ALPHABET}aeuy"  # games from release 1.2.0 and before have vowels
_LENGTH = 12


def new_code(rng: Random) -> str:
    """A code has 57 bits: too many to guess, and few enough to type from a projector."""
    return "".join(rng.choice(ALPHABET) for _ in range(_LENGTH))


def code_from(secret: str) -> str:
    """The same secret always gives the same code."""
    return new_code(Random(secret))  # a text seeds it by its SHA-512


def read_code(text: str) -> str:
    """Read a code in any case and spacing. Any other text gives "", which no game has."""
    code = re.sub(r"[\s-]", "", text).lower()
    return code if re.fullmatch(f"[{_IN_STORED_CODES}]{{{_LENGTH}}}", code) else ""


@dataclass(frozen=True, slots=True)
class Links:
    username: str
    web_url: str | None = None
    """This is the card table's public address."""
    has_main_web_app: bool = False
    has_inline_mode: bool = False

    def to_chat(self, place: str) -> str:
        """This link opens the private chat with the bot, and sends `/start` with the place."""
        return f"https://t.me/{self.username}?start={place}"

    def to_game(self, place: str) -> str:
        """This link goes straight to the card table, if that is the bot's Main Mini App."""
        if self.web_url and self.has_main_web_app:
            return f"https://t.me/{self.username}?startapp={place}"
        return self.to_chat(place)

    def to_page(self, place: str) -> str | None:
        return f"{self.web_url}?start={place}" if self.web_url else None
