"""Classes and their pupils."""

from dataclasses import replace

from sqlalchemy import select

from bot.game.people import Person
from bot.game.school import SchoolClass
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row
from bot.storage.schema import classes, people, pupils
from bot.storage.upkeep import Upkeep

_CLASS, _PUPIL = Lookup(classes, "code"), Lookup(pupils, "person_id")
_PEOPLE = select(*people.c["id", "name", "named_at"]).join(
    pupils, pupils.c.person_id == people.c.id
)


class Classes(Queries):
    async def get(self, code: str) -> SchoolClass | None:
        row = await self._find_one(_CLASS, code)
        return SchoolClass(**row) if row else None

    async def owned_by(self, owner_id: int) -> list[SchoolClass]:
        query = (
            select(classes).filter_by(owner_id=owner_id).order_by(classes.c.title, classes.c.code)
        )
        return [SchoolClass(**row) for row in await self._rows(classes, query)]

    def touch(self, school_class: SchoolClass, now: float) -> None:
        """Store it, as being in use now."""
        self._db.put(classes, as_row(replace(school_class, active_at=now)))

    async def delete(self, code: str) -> None:
        await Upkeep(self._db).delete(classes, classes.c.code == code)

    async def code_of(self, person_id: int) -> str | None:
        """The code of the class in which this person is a pupil."""
        row = await self._find_one(_PUPIL, person_id)
        return row["class_code"] if row else None

    async def pupils_of(self, code: str) -> list[Person]:
        query = _PEOPLE.where(pupils.c.class_code == code).order_by(people.c.name)
        return [Person(*row) for row in await self._db.execute(query)]

    async def with_key(self, digest: str) -> Person | None:
        row = (await self._db.execute(_PEOPLE.where(pupils.c.key_digest == digest))).first()
        return Person(*row) if row else None

    async def by_key(self, code: str) -> dict[str, Person]:
        """The pupils of a class, by the digests of their keys."""
        query = _PEOPLE.add_columns(pupils.c.key_digest).where(pupils.c.class_code == code)
        return {digest: Person(*person) for *person, digest in await self._db.execute(query)}

    def set_key(self, code: str, person_id: int, digest: str) -> None:
        self._db.put(pupils, {"person_id": person_id, "class_code": code, "key_digest": digest})
