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


async def create(context: Context, owner: Person, title: str, code: str) -> SchoolClass:
    """A request that is sent again starts the class afresh, since its keys were never seen."""
    store = context.store
    await people.require_no_pupil(store, owner.id)
    await store.classes.delete(code)
    if len(await store.classes.owned_by(owner.id)) >= MOST_CLASSES:
        raise Refused("You have {most} classes, which is the limit. Delete one.", most=MOST_CLASSES)
    await store.people.add(owner)
    store.classes.touch(created := SchoolClass(code, owner.id, title, context.now), context.now)
    return created


async def enrol(
    context: Context, school_class: SchoolClass, names: Sequence[str], keys: Sequence[PupilKey]
) -> list[Person]:
    store, roster = context.store, await context.store.classes.pupils_of(school_class.code)
    if len(roster) + len(names) > MOST_IN_A_CLASS:
        raise too_many_or_none()
    zone = (await store.profiles.get(school_class.owner_id)).time_zone
    added: list[Person] = []
    for name, key in zip(names, keys, strict=True):
        pupil = Person(context.new_guest_id(), name, context.now)
        _require_free_name([*roster, *added], pupil)
        await store.people.add(pupil)
        await store.profiles.change(pupil.id, time_zone=zone)
        store.classes.set_key(school_class.code, pupil.id, key.digest)
        added.append(pupil)
    store.classes.touch(school_class, context.now)
    return added


async def pupil_of(context: Context, school_class: SchoolClass, person_id: int) -> Person:
    for pupil in await context.store.classes.pupils_of(school_class.code):
        if pupil.id == person_id:
            return pupil
    raise Refused("That pupil is no longer in the class.", Cause.MISSING)


async def rename(context: Context, school_class: SchoolClass, pupil: Person, name: str) -> None:
    roster = await context.store.classes.pupils_of(school_class.code)
    _require_free_name(roster, Person(pupil.id, name))
    await context.store.people.change(pupil.id, name=name, named_at=context.now)


async def replace_key(
    context: Context, school_class: SchoolClass, pupil: Person, key: PupilKey
) -> None:
    """The old card stops working, and so does every device that it signed in."""
    context.store.classes.set_key(school_class.code, pupil.id, key.digest)
    await context.store.people.keep_tokens(pupil.id, latest=0)


async def sign_in(context: Context, key_digest: str, token_digest: int) -> Person | None:
    if pupil := await context.store.classes.with_key(key_digest):
        await context.store.people.keep_tokens(pupil.id, latest=_MOST_DEVICES - 1)
        context.store.people.add_token(token_digest, pupil.id, context.now)
    return pupil


def _require_free_name(roster: Sequence[Person], pupil: Person) -> None:
    if any(it.id != pupil.id and is_same_name(it.name, pupil.name) for it in roster):
        raise Refused(
            "Two pupils are called {name}. Add an initial to one.", name=escape(pupil.name)
        )
