"""The keys with which pupils sign in."""

import hashlib
import hmac
import re
from collections.abc import Iterable
from typing import NamedTuple

from bot.game.codes import ALPHABET
from solver import plain_characters

_GROUP = 5  # two make 49 bits
_ROUNDS = 20_000  # so that trying every key against a stolen database is out of reach too


class PupilKey(NamedTuple):
    text: str
    digest: str


def keys_from(secret: str, count: int) -> list[PupilKey]:
    """The same secret always gives the same keys. Like `digests_of`, this is slow work."""
    texts = [_key_from(hmac.digest(secret.encode(), b"%d" % at, "sha256")) for at in range(count)]
    return list(map(PupilKey, texts, digests_of(texts)))


def digests_of(typed: Iterable[str]) -> list[str]:
    """Case, spaces and dashes do not matter. Printed cards depend on it: do not change it."""
    bare = (re.sub(r"[\W_]", "", plain_characters(key)).encode() for key in typed)
    return [hashlib.pbkdf2_hmac("sha256", key, b"make24 pupil", _ROUNDS).hex() for key in bare]


def _key_from(digest: bytes) -> str:
    number = int.from_bytes(digest)
    base = len(ALPHABET)
    letters = "".join(ALPHABET[number // base**place % base] for place in range(2 * _GROUP))
    return f"{letters[:_GROUP]}-{letters[_GROUP:]}".upper()
