"""The keys with which pupils sign in."""

import hashlib
import hmac
import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Self

import segno

from bot.features.classes.play import Classes, PupilKey
from bot.play.context import Context
from bot.play.links import ALPHABET
from bot.text.language import Language
from bot.text.pictures.paper import HEIGHT, MARGIN, WIDTH, Paper, printable
from bot.web.backend import charge
from bot.web.visit import Json, Visit
from solver import plain_characters

_GROUP = 5  # two make 49 bits
_ROUNDS = 20_000  # so that trying every key against a stolen database is out of reach too

_SECONDS_A_REPEAT_NEEDS_NO_NONCE = 30

_COLUMNS, _ROWS, _PADDING, _QR = 2, 5, 4, 30
_CARD_WIDTH, _CARD_HEIGHT = (WIDTH - 2 * MARGIN) / _COLUMNS, (HEIGHT - 2 * MARGIN) / _ROWS
_LONGEST_LINE = 22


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


Change = Callable[[Context, Sequence[PupilKey]], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class KeyRequest:
    visit: Visit
    nonce: str
    has_own_nonce: bool

    @classmethod
    async def of(cls, visit: Visit, nonce: str | None) -> Self:
        """A request without a nonce is known by what it says, and by when it was first sent."""
        if nonce:
            return cls(visit, nonce, has_own_nonce=True)
        said = _signed(visit, visit.content)
        sent_at = await visit.write(
            lambda context: context.store.seen.first_time(said, _SECONDS_A_REPEAT_NEEDS_NO_NONCE)
        )
        return cls(visit, f"{said} {sent_at}", has_own_nonce=False)

    async def grant(
        self, code: str, count: int, change: Change, about: object = None
    ) -> list[Json]:
        """Make the change once, with so many keys, and give the pupils who now hold one.

        A nonce that is used again `about` something else makes another request.
        """
        visit = self.visit
        address = visit.backend.address_of(visit.request)
        charge(visit.backend.limits.new_guests_of_address, address, count)
        keys = await visit.slowly(keys_from, _signed(visit, self.nonce, about), count)

        async def change_once(context: Context) -> list[Json]:
            is_new = not self.has_own_nonce or await context.store.seen.add({keys[0].digest})
            if is_new and not await _holders(context, code, keys):
                await change(context, keys)
            return await _holders(context, code, keys)

        return await visit.write(change_once)


async def _holders(context: Context, code: str, keys: Sequence[PupilKey]) -> list[Json]:
    pupils = await Classes(context.store).by_key(code)
    return [
        {"id": str(pupil.id), "name": pupil.name, "key": key.text}
        for key in keys
        if (pupil := pupils.get(key.digest))
    ]


def _signed(visit: Visit, *parts: object) -> str:
    """Sign with a secret that the database lacks: the bot's token, or else the guest's."""
    telegram = visit.backend.telegram
    secret = telegram.token if telegram else visit.request.headers["Authorization"]
    message = repr((visit.person.id, visit.request.path, *parts))
    return hmac.new(secret.encode(errors="replace"), message.encode(), "sha256").hexdigest()


def write_cards(_: Language, title: str, link: str, cards: Sequence[tuple[str, str]]) -> bytes:
    """Each card is a name and a key. The key is in the link's fragment, which no server is sent."""
    _ = printable(_)
    paper, advice = Paper(title), _("Scan the code, or type the key here:")
    for index, (name, key) in enumerate(cards):
        row, column = divmod(index % (_COLUMNS * _ROWS), _COLUMNS)
        if row == column == 0:
            paper.add_page()
        left, top = MARGIN + column * _CARD_WIDTH, MARGIN + row * _CARD_HEIGHT
        with paper.local_context(dash_pattern={"dash": 1, "gap": 1}, line_width=0.2):
            paper.rect(left, top, _CARD_WIDTH, _CARD_HEIGHT)
        _draw_qr(paper, f"{link}#pupil={key}", left + _PADDING, top + _PADDING)
        x, room = left + _QR + 2 * _PADDING, _CARD_WIDTH - _QR - 3 * _PADDING
        lines = _lines_of(name)
        for y, line in zip((8, 13)[-len(lines) :], lines, strict=True):
            paper.put(line, x, top + y, 12 if lines[1:] else 16, style="B", room=room)
        paper.put(title, x, top + 19, 10, room=room)
        paper.put(key, x, top + 32, 18, style="B", room=room)
        for y, text in ((40, advice), (45, link)):
            paper.put(text, left + _PADDING, top + y, 8, room=_CARD_WIDTH - 2 * _PADDING)
    return bytes(paper.output())


def _lines_of(name: str) -> list[str]:
    """A long name is broken at the space nearest to its middle, so that it stays legible."""
    spaces = [at for at, character in enumerate(name) if character == " "]
    if len(name) <= _LONGEST_LINE or not spaces:
        return [name]
    middle = min(spaces, key=lambda at: abs(2 * at - len(name)))
    return [name[:middle], name[middle + 1 :]]


def _draw_qr(paper: Paper, link: str, left: float, top: float) -> None:
    matrix = segno.make_qr(link).matrix
    size = _QR / len(matrix)
    for y, row in enumerate(matrix):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                paper.rect(left + x * size, top + y * size, length * size, size, "F")
            x += length
