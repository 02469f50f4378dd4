"""Keeping a class's roster, and signing its pupils in."""

from collections.abc import Sequence
from html import escape

from bot.features.sets.classes.keys import PupilKey
from bot.game.people import Person, is_same_name
from bot.game.school import MOST_CLASSES, MOST_IN_A_CLASS, SchoolClass
from bot.play import people
from bot.play.context import Context
from bot.play.refusals import Cause, Refused

_MOST_DEVICES = 20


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
    if await store.classes.get(school_class.code):
        return
    await people.require_no_pupil(store, owner.id)
    if len(await store.classes.owned_by(owner.id)) >= MOST_CLASSES:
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
    roster = await store.classes.pupils_of(school_class.code)
    known = known_among(roster, names)
    if len(roster) + len(names) - len(known) > MOST_IN_A_CLASS:
        raise too_many_or_none()
    zone = (await store.profiles.get(school_class.owner_id)).time_zone
    for name, key in zip(names, keys, strict=True):
        if name not in known:
            pupil = Person(context.new_guest_id(), name, context.now)
            await store.people.add(pupil)
            await store.profiles.change(pupil.id, time_zone=zone)
            store.classes.set_key(school_class.code, pupil.id, key.digest)
    store.classes.touch(school_class, context.now)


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
    for pupil in await context.store.classes.pupils_of(school_class.code):
        if pupil.id == person_id:
            return pupil
    raise Refused("That pupil is no longer in the class.", Cause.MISSING)


async def rename(context: Context, school_class: SchoolClass, pupil: Person, name: str) -> None:
    roster = await context.store.classes.pupils_of(school_class.code)
    _require_free_name([other.name for other in roster if other.id != pupil.id], name)
    await context.store.people.change(pupil.id, name=name, named_at=context.now)


async def replace_key(
    context: Context, school_class: SchoolClass, pupil: Person, key: PupilKey
) -> None:
    """The old card stops working, and so does every device that it signed in."""
    context.store.classes.set_key(school_class.code, pupil.id, key.digest)
    await context.store.people.keep_tokens(pupil.id, latest=0)


async def replace_keys(
    context: Context, school_class: SchoolClass, keys: Sequence[PupilKey]
) -> None:
    """The old cards stop working. Devices stay signed in, as the keys were lost and not stolen."""
    roster = await context.store.classes.pupils_of(school_class.code)
    for pupil, key in zip(roster, keys, strict=False):
        context.store.classes.set_key(school_class.code, pupil.id, key.digest)
    context.store.classes.touch(school_class, context.now)


async def sign_in(context: Context, key_digest: str, token_digest: int) -> Person | None:
    if pupil := await context.store.classes.with_key(key_digest):
        await context.store.people.keep_tokens(pupil.id, latest=_MOST_DEVICES - 1)
        context.store.people.add_token(token_digest, pupil.id, context.now)
    return pupil


def _words_of(name: str) -> tuple[str, ...]:
    return tuple(sorted(name.casefold().replace(",", " ").split()))


def _require_free_name(others: Sequence[str], name: str) -> None:
    if any(is_same_name(other, name) for other in others):
        raise Refused("Two pupils are called {name}. Add an initial to one.", name=escape(name))
