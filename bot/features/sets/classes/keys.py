"""The keys with which pupils sign in."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from typing import NamedTuple

from bot.game.codes import ALPHABET
from solver import plain_characters

_GROUP = 5  # two make 49 bits
_ROUNDS = 20_000  # so that trying every key against a stolen database is out of reach too


class PupilKey(NamedTuple):
    text: str
    digest: str


def new_keys(count: int) -> list[PupilKey]:
    """Like `digest_of`, this is slow work."""
    groups = ("".join(secrets.choice(ALPHABET) for _ in range(_GROUP)) for _ in range(2 * count))
    texts = [f"{first}-{second}".upper() for first, second in zip(groups, groups, strict=True)]
    return [PupilKey(*it) for it in zip(texts, digests_of(texts), strict=True)]


def digests_of(typed: Iterable[str]) -> list[str]:
    """Case, spaces and dashes do not matter. Printed cards depend on it: do not change it."""
    bare = (re.sub(r"[\W_]", "", plain_characters(key)).encode() for key in typed)
    return [hashlib.pbkdf2_hmac("sha256", key, b"make24 pupil", _ROUNDS).hex() for key in bare]
