"""From a credential to a person: `tma INIT_DATA` from Telegram, or a guest's `Bearer TOKEN`."""

import hashlib

from aiohttp import web
from cachetools import TTLCache

from bot.game.people import GUEST_IDS, Person
from bot.web import refusals
from bot.web.backend import Backend
from bot.web.launch import Launch, read_launch
from bot.web.limits import charge

_MOST_GUESTS_REMEMBERED = 10_000
_SECONDS_REMEMBERED = 300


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
