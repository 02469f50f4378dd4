"""From a credential to a player: `tma INIT_DATA` from Telegram, or a guest's `Bearer TOKEN`."""

import hashlib
from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.clock import Clock
from bot.game.people import GUEST_IDS, Player
from bot.web import refusals
from bot.web.launch import Launches, Visitor

_MOST_GUESTS_REMEMBERED = 10_000
_SECONDS_REMEMBERED = 300

NameOf = Callable[[int], Awaitable[str | None]]


def guest_id(token: str) -> int:
    """A hash, so the database holds no token. A guest exists while their player's row does."""
    digest = hashlib.sha256(token.encode(errors="replace")).digest()
    return GUEST_IDS[int.from_bytes(digest) % len(GUEST_IDS)]


class SignIn:
    def __init__(
        self, token: str | None, name_of: NameOf, clock: Clock, *, allows_guests: bool
    ) -> None:
        self._launches = Launches(token) if token else None
        self._name_of = name_of
        self._clock = clock
        self._allows_guests = allows_guests
        self._names = TTLCache[int, str](_MOST_GUESTS_REMEMBERED, _SECONDS_REMEMBERED, clock.now)

    async def visitor(self, credential: str, *, from_memory: bool = False) -> Visitor:
        """Memory saves a query, but may miss that another worker renamed or erased a guest."""
        scheme, _, secret = credential.partition(" ")
        visitor = None
        if scheme.lower() == "tma" and self._launches:
            visitor = self._launches.visitor(secret, self._clock.now())
        elif scheme.lower() == "bearer" and self._allows_guests:
            visitor = await self._guest(guest_id(secret), from_memory=from_memory)
        if visitor is None:
            raise refusals.not_signed_in()
        return visitor

    def forget(self, user_id: int) -> None:
        self._names.pop(user_id, None)

    async def _guest(self, user_id: int, *, from_memory: bool) -> Visitor | None:
        name = self._names.get(user_id) if from_memory else None
        if name is None:
            self.forget(user_id)
            if (name := await self._name_of(user_id)) is None:
                return None
            self._names[user_id] = name
        return Visitor(Player(user_id, name))
