"""Who Telegram says has opened the page: its signed `initData`."""

import hashlib
import hmac
import json
import secrets
from dataclasses import dataclass
from urllib.parse import parse_qsl

from aiohttp import web
from cachetools import TTLCache

from bot.game.calendar import DAY
from bot.game.people import GUEST_IDS, Person
from bot.play.people import add_guest
from bot.play.refusals import Cause, Refused
from bot.text.language import Language
from bot.text.markup import clean_name
from bot.web import refusals
from bot.web.backend import Backend, charge
from bot.web.visit import Body, Json, TimeZone, body_of, parsed, read_nickname

_CLOCKS_MAY_DIFFER_BY = 300

_MOST_GUESTS_REMEMBERED = 10_000
_SECONDS_REMEMBERED = 300


@dataclass(frozen=True, slots=True)
class Launch:
    person: Person
    language_code: str | None = None


def read_launch(init_data: str, token: str, now: float) -> Launch | None:
    """It gives `None` for one that is forged, altered or a day old."""
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    try:
        pairs = parse_qsl(init_data, keep_blank_values=True, errors="strict")
        fields = dict(pairs)
        signed = "\n".join(f"{key}={value}" for key, value in sorted(pairs) if key != "hash")
        expected = hmac.digest(secret, signed.encode(), "sha256").hex()
        if len(fields) < len(pairs) or not hmac.compare_digest(fields["hash"], expected):
            return None
        opened_at, user = int(fields["auth_date"]), json.loads(fields["user"])
        name = clean_name(f"{user['first_name']} {user.get('last_name', '')}")
        launch = Launch(Person(int(user["id"]), name, opened_at), user.get("language_code"))
    except (ValueError, TypeError, LookupError):
        return None
    return launch if -_CLOCKS_MAY_DIFFER_BY < now - opened_at < DAY else None


def digest_of(token: str) -> int:
    """The database holds only this. Tokens in browsers depend on it, so it must never change."""
    digest = hashlib.sha256(token.encode(errors="replace")).digest()
    return GUEST_IDS[int.from_bytes(digest) % len(GUEST_IDS)]


NOBODY = Person(GUEST_IDS.stop, "")
"""Someone who is only looking, with no credential. Nothing is ever stored under this id."""


def token_in(credential: str) -> int | None:
    scheme, _, token = credential.partition(" ")
    return digest_of(token) if scheme.lower() == "bearer" else None


class SignIn:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._now = now = backend.services.clock.now
        self._guests = TTLCache[int, Person](_MOST_GUESTS_REMEMBERED, _SECONDS_REMEMBERED, now)

    def launch(self, credential: str) -> Launch | None:
        telegram, (scheme, _, init_data) = self._backend.telegram, credential.partition(" ")
        if telegram is None or scheme.lower() != "tma":
            return None
        return read_launch(init_data, telegram.token, self._now())

    async def person(
        self, credential: str, request: web.Request, cost: int = 1, *, from_memory: bool = False
    ) -> Person:
        """The request is charged before any read: to its person if known, or else to its address.

        Memory saves a query, but may miss a new name or a voided token. It is only for a request
        that writes, since a write checks the token again.
        """
        backend = self._backend
        digest = token_in(credential) if backend.allows_guests else None
        launch = self.launch(credential)
        if known := launch.person if launch else self._guests.get(digest or 0):
            charge(backend.limits.requests_of_person, known.id, cost)
            if digest and from_memory:
                self._guests[digest] = known  # a guest at play never has to be let in by address
            return known if digest is None or from_memory else await self._guest(digest)
        unsigned, address = backend.limits.unsigned_requests_of_address, backend.address_of(request)
        charge(unsigned, address)
        if digest is None:
            raise refusals.not_signed_in()
        guest = await self._guest(digest)
        unsigned.refund(address)
        charge(backend.limits.requests_of_person, guest.id, cost)
        return guest

    def forget(self, credential: str) -> None:
        """A credential that has been refused spends no more of its guest's requests."""
        self._guests.pop(token_in(credential) or 0, None)

    async def _guest(self, digest: int) -> Person:
        guest = await self._backend.read(lambda context: context.store.people.with_token(digest))
        if guest is None:
            self._guests.pop(digest, None)
            raise refusals.not_signed_in()
        self._guests[digest] = guest
        return guest


class NewGuest(Body):
    name: str | None = None
    time_zone: TimeZone = None


async def new_guest(backend: Backend, request: web.Request, _: Language) -> Json:
    if not backend.allows_guests:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    asked, token = parsed(await body_of(request), NewGuest), secrets.token_urlsafe()
    unnamed = _("Guest {number}", number=100 + secrets.randbelow(900))
    name = unnamed if asked.name is None else read_nickname(asked.name)
    zone = asked.time_zone
    charge(backend.limits.new_guests_of_address, backend.address_of(request))
    charge(backend.limits.new_guests)
    is_made_up, digest = asked.name is None, digest_of(token)
    await backend.write(lambda it: add_guest(it, name, digest, zone, is_made_up=is_made_up))
    return {"token": token, "name": name}
