"""People's names, and the tokens that lead to guests."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import BigInteger, Double, Text, delete, select, update

from bot.game.people import Names, Person
from bot.storage.columns import Lookup, PersonId, key, required, table
from bot.storage.locks import UNOWNED
from bot.storage.queries import Queries, as_row, matching

people = table(
    "people",
    key("id", BigInteger, PersonId()),
    required("name", Text),
    required("named_at", Double, default=0),
)

# Guests sign in with tokens. Someone from Telegram needs none: their id there is their id here.
tokens = table(
    "tokens",
    key("digest", BigInteger),
    required("person_id", BigInteger, PersonId(), index=True),
    required("at", Double, server_default="0"),
    required("use", Text, server_default="playing"),
    info=UNOWNED,
)

_PERSON = Lookup(people, "id")
_TOKEN = Lookup(tokens, "digest")
_BY_TOKEN = (
    select(people.c.id, people.c.name, people.c.named_at)
    .join(tokens, tokens.c.person_id == people.c.id)
    .where(matching(tokens, "digest"))
)


class TokenUse(StrEnum):
    """This says where a guest keeps a token."""

    LINK = auto()
    """It is in a link that was shown, and that may or may not have been saved."""
    LISTED = auto()
    """It is on a device on which someone else is playing."""
    PLAYING = auto()


class People(Queries):
    async def add(self, person: Person) -> None:
        """Store a person. Someone who is stored already is only renamed."""
        if await self._find_one(_PERSON, person.id) is None:
            self._db.put(people, as_row(person))
        await self.rename(person)

    async def rename(self, person: Person) -> None:
        """Update a stored name. This stores nothing about someone who has never played."""
        row = await self._find_one(_PERSON, person.id)
        if row and row["name"] != person.name and row["named_at"] <= person.named_at:
            await self.change(person.id, name=person.name, named_at=person.named_at)

    async def change(self, person_id: int, **changes: Any) -> None:
        if row := await self._find_one(_PERSON, person_id):
            self._db.put(people, {**row, **changes})

    def add_token(
        self, digest: int, person_id: int, now: float, use: TokenUse = TokenUse.PLAYING
    ) -> None:
        self._db.put(tokens, {"digest": digest, "person_id": person_id, "at": now, "use": use})

    async def token_uses(self, person_id: int) -> dict[int, TokenUse]:
        """Return the use of each of a person's tokens, by its digest."""
        query = select(tokens.c.digest, tokens.c.use).filter_by(person_id=person_id)
        return {digest: TokenUse(use) for digest, use in await self._db.execute(query)}

    async def set_token_use(self, digest: int, use: TokenUse) -> None:
        await self._db.execute(update(tokens).filter_by(digest=digest).values(use=use))

    async def valid_tokens(self, digests: Collection[int]) -> set[int]:
        query = select(tokens.c.digest).where(tokens.c.digest.in_(digests))
        return set((await self._db.execute(query)).scalars()) if digests else set()

    async def void_token(self, digest: int) -> None:
        await self._db.execute(delete(tokens).filter_by(digest=digest))

    async def has_token(self, digest: int) -> bool:
        return await self._find_one(_TOKEN, digest) is not None

    async def keep_tokens(
        self, person_id: int, *, latest: int = 0, only: int | None = None
    ) -> None:
        """Void the person's tokens, but for so many of the latest, or for one."""
        own = select(tokens.c.digest).filter_by(person_id=person_id).order_by(tokens.c.at.desc())
        void = set((await self._db.execute(own.offset(latest))).scalars()) - {only}
        await self._db.execute(delete(tokens).where(tokens.c.digest.in_(void)))

    async def with_token(self, digest: int) -> Person | None:
        row = (await self._db.execute(_BY_TOKEN, {"digest": digest})).first()
        return Person(*row) if row else None

    async def get(self, person_id: int) -> Person | None:
        row = await self._find_one(_PERSON, person_id)
        return Person(**row) if row else None

    async def names(self, ids: Collection[int]) -> Names:
        self._db.expect(people, ids)
        return {id_: row["name"] for id_ in ids for row in await self._find(_PERSON, id_)}
