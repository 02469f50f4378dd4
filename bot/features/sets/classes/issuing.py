"""Giving out keys, so that a request that is sent again changes nothing and gets the same ones.

The database holds only hashes, so the keys are worked out from the request and a secret.
"""

import hmac
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Self

from bot.features.sets.classes.keys import PupilKey, keys_from
from bot.play.context import Context
from bot.web.limits import charge
from bot.web.visit import Json, Visit

_SECONDS_A_REPEAT_NEEDS_NO_NONCE = 30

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
    pupils = await context.store.classes.by_key(code)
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
