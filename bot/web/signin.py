"""Who is calling: someone whose launch of the page Telegram has signed, or a guest with a token."""

import hashlib
import hmac
import json
import secrets
from functools import partial
from typing import NamedTuple
from urllib.parse import parse_qsl

from aiohttp import web

from bot.game.calendar import DAY
from bot.game.people import GUEST_IDS, Person
from bot.play.people import add_guest
from bot.play.refusals import Cause, Refused
from bot.text.markup import clean_name
from bot.web import refusals
from bot.web.backend import Backend, charge
from bot.web.feature import Endpoint, Routes, WebFeature
from bot.web.visit import Body, Json, TimeZone, Visit, read_nickname

NOBODY = Person(GUEST_IDS.stop, "")
"""Someone who is only looking, with no credential. Nothing is ever stored under this id."""
_CLOCKS_MAY_DIFFER_BY = 300

routes = Routes()


class Launch(NamedTuple):
    person: Person
    language_code: str | None


def read_launch(init_data: str, token: str, now: float) -> Launch | None:
    """Read Telegram's `initData`, or give `None` if it is forged, altered or a day old."""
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
    """What is stored for a token. Tokens in browsers depend on it, so it must never change."""
    digest = hashlib.sha256(token.encode(errors="replace")).digest()
    return GUEST_IDS[int.from_bytes(digest) % len(GUEST_IDS)]


def token_in(credential: str) -> int | None:
    """The digest of the guest's token in an Authorization header, if it has one."""
    scheme, _, token = credential.partition(" ")
    return digest_of(token) if scheme.lower() == "bearer" else None


def launch_in(backend: Backend, credential: str) -> Launch | None:
    scheme, _, init_data = credential.partition(" ")
    if backend.telegram is None or scheme.lower() != "tma":
        return None
    return read_launch(init_data, backend.telegram.token, backend.services.clock.now())


async def caller_of(
    backend: Backend, request: web.Request, credential: str, endpoint: Endpoint
) -> Person:
    if endpoint.is_anonymous or (endpoint.is_open and backend.allows_guests and not credential):
        backend.charge_address(request, endpoint.cost)
        return NOBODY
    return await person_with(backend, request, credential, endpoint.cost, endpoint.is_move)


async def person_with(
    backend: Backend, request: web.Request, credential: str, cost: int = 1, is_move: bool = False
) -> Person:
    """The request is charged before any read: to its person if known, or else to its address.

    A move takes a recent guest from memory. That saves a query, and is safe since a write checks
    the token again.
    """
    limits = backend.limits
    if launch := launch_in(backend, credential):
        charge(limits.requests_of_person, launch.person.id, cost)
        return launch.person
    digest = token_in(credential) if backend.allows_guests else None
    if guest := backend.recent_guests.get(digest):
        charge(limits.requests_of_person, guest.id, cost)
        backend.recent_guests[digest] = guest  # so a guest at play is never let in by address
        return guest if is_move else await _guest_with(backend, digest)
    backend.charge_address(request)
    guest = await _guest_with(backend, digest)
    limits.unsigned_requests_of_address.refund(backend.address_of(request))
    charge(limits.requests_of_person, guest.id, cost)
    return guest


async def _guest_with(backend: Backend, digest: int | None) -> Person:
    if digest is not None:
        async with backend.reading() as context:
            guest = await context.store.people.with_token(digest)
        if guest:
            backend.recent_guests[digest] = guest
            return guest
    backend.recent_guests.pop(digest, None)
    raise refusals.not_signed_in()


class NewGuest(Body):
    name: str | None = None
    time_zone: TimeZone = None


@routes.handles("POST", "guests", is_anonymous=True)
async def _add_guest(visit: Visit) -> Json:
    _ = visit.language
    backend = visit.backend
    if not backend.allows_guests:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    asked = visit.body(NewGuest)
    unnamed = _("Guest {number}", number=100 + secrets.randbelow(900))
    name = unnamed if asked.name is None else read_nickname(asked.name)
    charge(backend.limits.new_guests_of_address, backend.address_of(visit.request))
    charge(backend.limits.new_guests)
    token = secrets.token_urlsafe()
    add = partial(add_guest, is_made_up=asked.name is None)
    await backend.write(lambda context: add(context, name, digest_of(token), asked.time_zone))
    return {"token": token, "name": name}


FEATURE = WebFeature(endpoints=routes)
