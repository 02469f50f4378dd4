"""The codes in links to games."""

import re
from random import Random

ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # nothing that reads as something else
_LENGTH = 12


def new_code(rng: Random) -> str:
    """A code has 59 bits: too many to guess, and few enough to type from a projector."""
    return "".join(rng.choice(ALPHABET) for _ in range(_LENGTH))


def code_from(secret: str) -> str:
    """The same secret always gives the same code."""
    return new_code(Random(secret))  # a text seeds it by its SHA-512


def read_code(text: str) -> str:
    """Read a code in any case and spacing. Any other text gives "", which no game has."""
    code = re.sub(r"[\s-]", "", text).lower()
    return code if re.fullmatch(f"[{ALPHABET}]{{{_LENGTH}}}", code) else ""
