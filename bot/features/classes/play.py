"""A class is a teacher's list of pupils, each of whom is one person on every device.

A pupil signs in with a key, of which only a digest is stored.
"""

import hashlib
import hmac
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from html import escape

from sqlalchemy import BigInteger, Double, Text, select

from bot.game.calendar import DAY
from bot.game.people import Person, is_same_name
from bot.play.context import Context
from bot.play.links import ALPHABET, read_code
from bot.play.people import rename_person
from bot.play.refusals import Cause, Refused
from bot.storage.columns import Expiry, Lookup, PartOf, PersonId, key, required, table
from bot.storage.database import Store
from bot.storage.people import people
from bot.storage.queries import Queries, as_row
from bot.storage.upkeep import Upkeep
from solver import plain_characters

MOST_CLASSES = 20  # for one teacher
MOST_IN_A_CLASS = 60
DAYS_AN_IDLE_CLASS_IS_KEPT = 400

_MOST_DEVICES = 20
_HASH_ROUNDS = 20_000  # so that trying every key against a stolen database is out of reach


@dataclass(frozen=True, slots=True)
class SchoolClass:
    code: str
    owner_id: int
    title: str
    active_at: float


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

_CLASS = Lookup(classes, "code")
_PUPIL = Lookup(pupils, "person_id")
_BY_KEY = select(pupils.c.key_digest, *people.c["id", "name", "named_at"]).join_from(
    people, pupils, pupils.c.person_id == people.c.id
)


class Classes(Queries):
    async def get(self, code: str) -> SchoolClass | None:
        row = await self._find_one(_CLASS, code)
        return SchoolClass(**row) if row else None

    async def owned_by(self, owner_id: int) -> list[SchoolClass]:
        query = select(classes).filter_by(owner_id=owner_id).order_by("title", "code")
        return [SchoolClass(*row) for row in await self._db.execute(query)]

    def save(self, school_class: SchoolClass) -> None:
        self._db.put(classes, as_row(school_class))

    async def delete(self, code: str) -> None:
        await Upkeep(self._db).delete(classes, classes.c.code == code)

    async def code_of(self, person_id: int) -> str | None:
        """Find the code of the class in which this person is a pupil."""
        row = await self._find_one(_PUPIL, person_id)
        return row["class_code"] if row else None

    async def pupils_of(self, code: str) -> list[Person]:
        return list((await self.by_key(class_code=code)).values())

    async def by_key(self, **columns: str) -> dict[str, Person]:
        """Find pupils by columns of `pupils`. They come in order of name, by key digest."""
        query = _BY_KEY.filter_by(**columns).order_by(people.c.name)
        return {digest: Person(*person) for digest, *person in await self._db.execute(query)}

    def set_key(self, code: str, person_id: int, digest: str) -> None:
        self._db.put(pupils, {"person_id": person_id, "class_code": code, "key_digest": digest})


def keys_from(secret: str, count: int) -> dict[str, str]:
    """Make keys, by their digests. The same secret gives the same keys. This is slow work."""
    keys = []
    for index in range(count):
        number = int.from_bytes(hmac.digest(secret.encode(), b"%d" % index, "sha256"))
        base = len(ALPHABET)
        letters = "".join(ALPHABET[number // base**place % base] for place in range(10))  # 47 bits
        keys.append(f"{letters[:5]}-{letters[5:]}".upper())
    return dict(zip(digests_of(keys), keys, strict=True))


def digests_of(keys: Iterable[str]) -> list[str]:
    """Hash keys, ignoring case, spaces and dashes. Changing this would void every printed card."""
    bare = (re.sub(r"[\W_]", "", plain_characters(key)).encode() for key in keys)
    return [hashlib.pbkdf2_hmac("sha256", key, b"make24 pupil", _HASH_ROUNDS).hex() for key in bare]


async def own_class(store: Store, code: str, owner_id: int) -> SchoolClass:
    found = await Classes(store).get(read_code(code))
    if found is None or found.owner_id != owner_id:
        raise Refused("You have no such class. Only its teacher can open it.", Cause.MISSING)
    return found


async def use_class(context: Context, code: str | None, owner_id: int) -> str | None:
    """Refuse anyone but the class's teacher, put off its expiry, and give its code as stored."""
    if code is None:
        return None
    school_class = await own_class(context.store, code, owner_id)
    Classes(context.store).save(replace(school_class, active_at=context.now))
    return school_class.code


async def retitle(context: Context, code: str, owner_id: int, title: str) -> None:
    own = await own_class(context.store, code, owner_id)
    Classes(context.store).save(replace(own, title=title, active_at=context.now))


async def require_pupil(store: Store, code: str | None, person_id: int) -> None:
    """Refuse someone who is not in the class. With no class, nobody is refused."""
    if code is None or (own := await Classes(store).code_of(person_id)) == code:
        return
    if own:
        raise Refused(
            "That card is of another class. Sign in with your card for this one.", Cause.FORBIDDEN
        )
    raise Refused("This is for a class. Sign in with the key on your card.", Cause.FORBIDDEN)


async def absent(store: Store, code: str | None, present: Collection[int]) -> list[Person]:
    roster = await Classes(store).pupils_of(code) if code else []
    return [pupil for pupil in roster if pupil.id not in present]


async def require_no_pupil(store: Store, person_id: int) -> None:
    if await Classes(store).code_of(person_id):
        raise Refused("Only your teacher can do that.", Cause.FORBIDDEN)


def too_many_or_none() -> Refused:
    return Refused("A class has 1 to {most} pupils.", most=MOST_IN_A_CLASS)


def no_such_pupil() -> Refused:
    return Refused("That pupil is no longer in the class.", Cause.MISSING)


async def create(
    context: Context, code: str, owner: Person, digests: list[str], title: str, names: list[str]
) -> None:
    """Make a class. If the code has one already, the request is a repeat, and changes nothing."""
    store = context.store
    if await Classes(store).get(code):
        return
    await require_no_pupil(store, owner.id)
    if len(await Classes(store).owned_by(owner.id)) >= MOST_CLASSES:
        raise Refused("You have {most} classes, which is the limit. Delete one.", most=MOST_CLASSES)
    await store.people.add(owner)
    Classes(store).save(SchoolClass(code, owner.id, title, context.now))
    await enrol(context, code, owner, digests, names)


async def enrol(
    context: Context, code: str, owner: Person, digests: list[str], names: list[str]
) -> None:
    """Add those who are not in the class yet. Each gets the key at the place of their name."""
    store = context.store
    await use_class(context, code, owner.id)
    for place, name in enumerate(names):
        _require_free_name(names[:place], name)
    roster = await Classes(store).pupils_of(code)
    known = known_among(roster, names)
    if len(roster) + len(names) - len(known) > MOST_IN_A_CLASS:
        raise too_many_or_none()
    zone = (await store.profiles.get(owner.id)).time_zone
    for name, digest in zip(names, digests, strict=True):
        if name not in known:
            pupil = Person(context.new_guest_id(), name, context.now)
            await store.people.add(pupil)
            await store.profiles.change(pupil.id, time_zone=zone)
            Classes(store).set_key(code, pupil.id, digest)


async def enrol_pasted(
    context: Context, code: str, owner: Person, digests: list[str], names: list[str]
) -> None:
    """Enrol names that the teacher has not confirmed, whose words may be in another order."""
    roster = await Classes(context.store).pupils_of(code)
    await enrol(context, code, owner, digests, as_enrolled(roster, names))


def as_enrolled(roster: Sequence[Person], names: Sequence[str]) -> list[str]:
    """Take a list's `Wei Li` for the roster's `Li Wei`, unless either has an exact match."""
    known = known_among(roster, names)
    unlisted = {_words_of(name): name for name in missing_from(names, roster)}
    return [name if name in known else unlisted.get(_words_of(name), name) for name in names]


def missing_from(names: Sequence[str], roster: Sequence[Person]) -> list[str]:
    """Name the roster's pupils whom a list lacks."""
    return [pupil.name for pupil in roster if not known_among([pupil], names)]


def known_among(roster: Sequence[Person], names: Sequence[str]) -> list[str]:
    """Pick out the names that the roster has. A pupil matches only the first of two namesakes."""
    matches = ([name for name in names if is_same_name(name, pupil.name)] for pupil in roster)
    return [namesakes[0] for namesakes in matches if namesakes]


async def rename(context: Context, code: str, owner: Person, pupil_id: int, name: str) -> None:
    await _use_pupil(context, code, owner, pupil_id)
    others = await absent(context.store, code, [pupil_id])
    _require_free_name([other.name for other in others], name)
    await rename_person(context, pupil_id, name)


async def replace_key(
    context: Context, code: str, owner: Person, digests: list[str], pupil_id: int
) -> None:
    """Void a pupil's card, and sign out every device that it signed in."""
    await _use_pupil(context, code, owner, pupil_id)
    Classes(context.store).set_key(code, pupil_id, digests[0])
    await context.store.people.keep_tokens(pupil_id, latest=0)


async def replace_keys(context: Context, code: str, owner: Person, digests: list[str]) -> None:
    """Void all the cards. Devices stay signed in, since the cards were lost and not stolen."""
    await use_class(context, code, owner.id)
    for pupil, digest in zip(await Classes(context.store).pupils_of(code), digests, strict=False):
        Classes(context.store).set_key(code, pupil.id, digest)


async def sign_in(context: Context, key_digest: str, token_digest: int) -> Person | None:
    if pupil := (await Classes(context.store).by_key(key_digest=key_digest)).get(key_digest):
        await context.store.people.keep_tokens(pupil.id, latest=_MOST_DEVICES - 1)
        context.store.people.add_token(token_digest, pupil.id, context.now)
    return pupil


async def _use_pupil(context: Context, code: str, owner: Person, pupil_id: int) -> None:
    """Do as `use_class` does, and refuse an id that is no pupil's in that class."""
    await use_class(context, code, owner.id)
    if pupil_id not in [pupil.id for pupil in await Classes(context.store).pupils_of(code)]:
        raise no_such_pupil()


def _words_of(name: str) -> tuple[str, ...]:
    return tuple(sorted(name.casefold().replace(",", " ").split()))


def _require_free_name(others: Sequence[str], name: str) -> None:
    if any(is_same_name(other, name) for other in others):
        raise Refused("Two pupils are called {name}. Add an initial to one.", name=escape(name))
