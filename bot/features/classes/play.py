"""A class: a teacher's list of pupils, each of whom is one person on every device."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from html import escape
from typing import NamedTuple

from sqlalchemy import BigInteger, Double, Text, select

from bot.game.calendar import DAY
from bot.game.people import Person, is_same_name
from bot.play.context import Context
from bot.play.links import read_code
from bot.play.refusals import Cause, Refused
from bot.storage.batching import Lookup
from bot.storage.columns import Expiry, PartOf, PersonId, key, required, table
from bot.storage.database import Store
from bot.storage.people import people
from bot.storage.queries import Queries, as_row
from bot.storage.upkeep import Upkeep

MOST_CLASSES = 20
"""One teacher may have so many."""
MOST_IN_A_CLASS = 60
DAYS_AN_IDLE_CLASS_IS_KEPT = 400

_MOST_DEVICES = 20


@dataclass(frozen=True, slots=True)
class SchoolClass:
    code: str
    owner_id: int
    title: str
    active_at: float
    """When its teacher last changed it, or made a set or a race for it."""


class PupilKey(NamedTuple):
    text: str
    digest: str


classes = table(
    "classes",
    key("code", Text),
    required("owner_id", BigInteger, PersonId(keeps_guest=True), index=True),
    required("title", Text),
    required("active_at", Double, Expiry(DAYS_AN_IDLE_CLASS_IS_KEPT * DAY), index=True),
)

# A pupil is a guest who exists only in their class, and is erased with it.
pupils = table(
    "pupils",
    key("person_id", BigInteger, PersonId(keeps_guest=True, ends_with_row=True)),
    required("class_code", Text, PartOf(classes), index=True),
    required("key_digest", Text, index=True),
)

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


async def own_class(store: Store, code: str, owner_id: int) -> SchoolClass:
    found = await Classes(store).get(read_code(code))
    if found is None or found.owner_id != owner_id:
        raise Refused("You have no such class. Only its teacher can open it.", Cause.MISSING)
    return found


async def use_class(context: Context, code: str | None, owner_id: int) -> str | None:
    """The code as it is stored, of a class that its owner is using, and so keeping."""
    if code is None:
        return None
    school_class = await own_class(context.store, code, owner_id)
    Classes(context.store).touch(school_class, context.now)
    return school_class.code


async def require_pupil(store: Store, code: str | None, person_id: int) -> None:
    """With no code, anyone may come."""
    if code and await Classes(store).code_of(person_id) != code:
        raise Refused("This is for a class. Sign in with the key on your card.", Cause.FORBIDDEN)


async def absent(store: Store, code: str | None, present: Collection[int]) -> list[Person]:
    roster = await Classes(store).pupils_of(code) if code else []
    return [pupil for pupil in roster if pupil.id not in present]


async def require_no_pupil(store: Store, person_id: int) -> None:
    if await Classes(store).code_of(person_id):
        raise Refused("Only your teacher can do that.", Cause.FORBIDDEN)


def too_many_or_none() -> Refused:
    return Refused("A class has 1 to {most} pupils.", most=MOST_IN_A_CLASS)


async def create(
    context: Context,
    owner: Person,
    school_class: SchoolClass,
    names: Sequence[str],
    keys: Sequence[PupilKey],
) -> None:
    """A class that exists is left as it is, since its nonce has been used again."""
    store = context.store
    if await Classes(store).get(school_class.code):
        return
    await require_no_pupil(store, owner.id)
    if len(await Classes(store).owned_by(owner.id)) >= MOST_CLASSES:
        raise Refused("You have {most} classes, which is the limit. Delete one.", most=MOST_CLASSES)
    await store.people.add(owner)
    await enrol(context, school_class, names, keys)


async def enrol(
    context: Context, school_class: SchoolClass, names: Sequence[str], keys: Sequence[PupilKey]
) -> None:
    """Add those who are not in the class yet, each with the key at the place of their name."""
    store = context.store
    for place, name in enumerate(names):
        _require_free_name(names[:place], name)
    roster = await Classes(store).pupils_of(school_class.code)
    known = known_among(roster, names)
    if len(roster) + len(names) - len(known) > MOST_IN_A_CLASS:
        raise too_many_or_none()
    zone = (await store.profiles.get(school_class.owner_id)).time_zone
    for name, card in zip(names, keys, strict=True):
        if name not in known:
            pupil = Person(context.new_guest_id(), name, context.now)
            await store.people.add(pupil)
            await store.profiles.change(pupil.id, time_zone=zone)
            Classes(store).set_key(school_class.code, pupil.id, card.digest)
    Classes(store).touch(school_class, context.now)


def as_enrolled(roster: Sequence[Person], names: Sequence[str]) -> list[str]:
    """Take `Ann Lee` in a list for the roster's `Lee, Ann`, unless either is accounted for."""
    known = known_among(roster, names)
    unlisted = {_words_of(name): name for name in missing_from(names, roster)}
    return [name if name in known else unlisted.get(_words_of(name), name) for name in names]


def missing_from(names: Sequence[str], roster: Sequence[Person]) -> list[str]:
    """The names of the roster's pupils whom a list lacks."""
    return [pupil.name for pupil in roster if not known_among([pupil], names)]


def known_among(roster: Sequence[Person], names: Sequence[str]) -> list[str]:
    """Those of the names that the roster has. A pupil accounts for only one of two namesakes."""
    matches = ([name for name in names if is_same_name(name, pupil.name)] for pupil in roster)
    return [namesakes[0] for namesakes in matches if namesakes]


async def pupil_of(context: Context, school_class: SchoolClass, person_id: int) -> Person:
    for pupil in await Classes(context.store).pupils_of(school_class.code):
        if pupil.id == person_id:
            return pupil
    raise Refused("That pupil is no longer in the class.", Cause.MISSING)


async def rename(context: Context, school_class: SchoolClass, pupil: Person, name: str) -> None:
    roster = await Classes(context.store).pupils_of(school_class.code)
    _require_free_name([other.name for other in roster if other.id != pupil.id], name)
    await context.store.people.change(pupil.id, name=name, named_at=context.now)


async def replace_key(
    context: Context, school_class: SchoolClass, pupil: Person, key: PupilKey
) -> None:
    """The old card stops working, and so does every device that it signed in."""
    Classes(context.store).set_key(school_class.code, pupil.id, key.digest)
    await context.store.people.keep_tokens(pupil.id, latest=0)


async def replace_keys(
    context: Context, school_class: SchoolClass, keys: Sequence[PupilKey]
) -> None:
    """The old cards stop working. Devices stay signed in, as the keys were lost and not stolen."""
    roster = await Classes(context.store).pupils_of(school_class.code)
    for pupil, card in zip(roster, keys, strict=False):
        Classes(context.store).set_key(school_class.code, pupil.id, card.digest)
    Classes(context.store).touch(school_class, context.now)


async def sign_in(context: Context, key_digest: str, token_digest: int) -> Person | None:
    if pupil := await Classes(context.store).with_key(key_digest):
        await context.store.people.keep_tokens(pupil.id, latest=_MOST_DEVICES - 1)
        context.store.people.add_token(token_digest, pupil.id, context.now)
    return pupil


def _words_of(name: str) -> tuple[str, ...]:
    return tuple(sorted(name.casefold().replace(",", " ").split()))


def _require_free_name(others: Sequence[str], name: str) -> None:
    if any(is_same_name(other, name) for other in others):
        raise Refused("Two pupils are called {name}. Add an initial to one.", name=escape(name))
