"""Classes at the card table: making one, changing its roster, its cards, and signing in by key."""

import hmac
from collections.abc import Awaitable, Callable
from pathlib import Path
from secrets import token_urlsafe
from typing import Annotated

from pydantic import Field

from bot.features.classes import play
from bot.features.classes.cards import write_cards
from bot.features.classes.play import MOST_IN_A_CLASS, Classes, SchoolClass, own_class
from bot.features.classes.roster import exact_name, read_names, read_roster
from bot.game.people import Person
from bot.play import people
from bot.play.context import Context
from bot.play.refusals import Cause, Refused
from bot.text import files
from bot.text.reading.words import read_title
from bot.web.backend import charge
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Routes, WebFeature
from bot.web.sharing import Delivery, hand_over, page_link, reach_warning
from bot.web.signin import digest_of
from bot.web.visit import Body, Json, Nonce, Visit

_PUPIL = "classes/{code}/pupils/{id:[0-9]{1,19}}"
_Key = Annotated[str, Field(max_length=40)]
_Change = Callable[..., Awaitable[None]]
"""A function that takes a context, a class's code, its teacher and the digests of new keys."""


class PastedList(Body):
    pupils: str
    class_code: Annotated[str | None, Field(alias="class")] = None


class NewKeys(Body):
    nonce: Nonce | None = None


class NewPupils(NewKeys):
    pupils: str | list[str]


class NewClass(NewPupils):
    title: str = ""


class Title(Body):
    title: str


class PupilName(Body):
    name: str


class CardsWanted(Delivery):
    keys: Annotated[list[_Key], Field(min_length=1, max_length=MOST_IN_A_CLASS)]


class KeyTyped(Body):
    key: _Key


routes = Routes()


@routes.reads("classes")
async def _list(context: Context, visit: Visit) -> Json:
    owned = await Classes(context.store).owned_by(visit.person.id)
    return {"classes": [{"code": own.code, "title": own.title} for own in owned]}


@routes.handles("POST", "classes", COST_OF_DRAWING)
async def _create(visit: Visit) -> Json:
    asked = visit.body(NewClass)
    if not visit.backend.allows_guests:
        raise Refused("Pupils sign in as guests, and this card table admits none.", Cause.FORBIDDEN)
    title = read_title(asked.title)
    names = await visit.slowly(read_names, asked.pupils)
    code = visit.code_for(asked.nonce or token_urlsafe())
    keys = await _new_keys(visit, asked, len(names))
    return {"code": code} | await visit.write(_grant, visit, code, keys, play.create, title, names)


@routes.handles("POST", "classes/names", COST_OF_READING)
async def _read_names(visit: Visit) -> Json:
    asked = visit.body(PastedList)
    names, left_out = await visit.slowly(read_roster, asked.pupils)
    roster: list[Person] = []
    if asked.class_code is not None:
        _, by_key = await visit.read(class_and_pupils, asked.class_code, visit.person)
        roster = list(by_key.values())
    names = play.as_enrolled(roster, names)
    return {
        "names": names,
        "known": play.known_among(roster, names),
        "unlisted": play.missing_from(names, roster),
        "left_out": left_out,
    }


@routes.writes("PATCH", "classes/{code}")
async def _retitle(context: Context, visit: Visit) -> None:
    title = read_title(visit.body(Title).title)
    await play.retitle(context, visit.part("code"), visit.person.id, title)


@routes.writes("DELETE", "classes/{code}", COST_OF_DRAWING)
async def _delete(context: Context, visit: Visit) -> Json:
    """A class that is gone already is no fault, so that the request can be sent again."""
    code = visit.part("code")
    if await Classes(context.store).get(code):
        await own_class(context.store, code, visit.person.id)
        await Classes(context.store).delete(code)
    return {}


@routes.handles("POST", "classes/{code}/pupils", COST_OF_READING)
async def _add_pupils(visit: Visit) -> Json:
    asked = visit.body(NewPupils)
    names = await visit.slowly(read_names, asked.pupils)
    keys = await _new_keys(visit, asked, len(names), about=names)
    enrol = play.enrol_pasted if isinstance(asked.pupils, str) else play.enrol
    added = await visit.write(_grant, visit, visit.part("code"), keys, enrol, names)
    return added | {"already_there": len(names) - len(added["pupils"])}


@routes.writes("PATCH", _PUPIL)
async def _rename_pupil(context: Context, visit: Visit) -> Json:
    name = exact_name(visit.body(PupilName).name)
    await play.rename(context, visit.part("code"), visit.person, int(visit.part("id")), name)
    return {"name": name}


@routes.writes("DELETE", _PUPIL, COST_OF_READING)
async def _remove_pupil(context: Context, visit: Visit) -> Json:
    """A pupil who is gone already is no fault, so that the request can be sent again."""
    await play.use_class(context, visit.part("code"), visit.person.id)
    for pupil in await Classes(context.store).pupils_of(visit.part("code")):
        if pupil.id == int(visit.part("id")):
            await people.forget(context, pupil.id)
    return {}


@routes.handles("POST", f"{_PUPIL}/key", COST_OF_READING)
async def _new_card(visit: Visit) -> Json:
    keys = await _new_keys(visit, visit.body(NewKeys), 1)
    pupil_id = int(visit.part("id"))
    return await visit.write(_grant, visit, visit.part("code"), keys, play.replace_key, pupil_id)


@routes.handles("POST", "classes/{code}/keys", COST_OF_DRAWING)
async def _new_cards(visit: Visit) -> Json:
    keys = await _new_keys(visit, visit.body(NewKeys), MOST_IN_A_CLASS)
    return await visit.write(_grant, visit, visit.part("code"), keys, play.replace_keys)


@routes.handles("POST", "classes/{code}/cards", COST_OF_DRAWING)
async def _print_cards(visit: Visit) -> Json:
    """Only digests are stored, so the page hands back the keys that it has just been given."""
    asked = visit.body(CardsWanted)
    own, pupils = await visit.read(class_and_pupils, visit.part("code"), visit.person)
    digests = await visit.slowly(play.digests_of, asked.keys)
    if not pupils.keys() >= set(digests):
        raise play.no_such_pupil()
    cards = [(pupils[digest].name, key) for digest, key in zip(digests, asked.keys, strict=True)]
    link = page_link(visit, "signin")
    pdf = await visit.slowly(write_cards, visit.language, own.title, link, cards)
    return await hand_over(visit, asked, files.named(own.title, "cards", "pdf"), pdf)


@routes.handles("POST", "signin", is_open=True)
async def _sign_in(visit: Visit) -> Json:
    """A try is charged before it is judged, and refunded if its key is right."""
    backend = visit.backend
    key = visit.body(KeyTyped).key
    if not backend.allows_guests:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    address = backend.address_of(visit.request)
    charge(backend.limits.wrong_keys_of_address, address)
    (digest,) = await backend.services.slow.in_thread(play.digests_of, [key])
    token = token_urlsafe()
    pupil = await backend.write(lambda context: play.sign_in(context, digest, digest_of(token)))
    if pupil is None:
        raise Refused("That key doesn't work. Check it, or ask for a new card.", Cause.FORBIDDEN)
    backend.limits.wrong_keys_of_address.refund(address)
    return {"token": token, "name": pupil.name}


async def class_and_pupils(
    context: Context, code: str, owner: Person
) -> tuple[SchoolClass, dict[str, Person]]:
    """Read a class for its teacher. The pupils come by the digests of their keys."""
    own = await own_class(context.store, code, owner.id)
    return own, await Classes(context.store).by_key(class_code=own.code)


async def _new_keys(
    visit: Visit, asked: NewKeys, count: int, about: object = None
) -> dict[str, str]:
    """Derive keys from the request, so that a repeat with its nonce gets the same ones.

    The secret is one that the database lacks: the bot's token or, with no bot, the teacher's.
    """
    backend = visit.backend
    charge(backend.limits.new_guests_of_address, backend.address_of(visit.request), count)
    secret = backend.telegram.token if backend.telegram else visit.request.headers["Authorization"]
    request = repr((visit.person.id, visit.request.path, asked.nonce or token_urlsafe(), about))
    signature = hmac.new(secret.encode(errors="replace"), request.encode(), "sha256").hexdigest()
    return await visit.slowly(play.keys_from, signature, count)


async def _grant(
    context: Context, visit: Visit, code: str, keys: dict[str, str], change: _Change, *given: object
) -> Json:
    """Make the change unless these keys were given out before, and list the pupils who hold one."""
    classes = Classes(context.store)
    digests = list(keys)
    is_new = await context.store.seen.add(digests[:1])
    # Seen events expire, so a very late repeat is known only by a pupil's holding one of its keys.
    if is_new and keys.keys().isdisjoint(await classes.by_key(class_code=code)):
        await change(context, code, visit.person, digests, *given)
    pupils = await classes.by_key(class_code=code)
    held = [(pupils[digest], key) for digest, key in keys.items() if digest in pupils]
    return {
        "pupils": [{"id": str(pupil.id), "name": pupil.name, "key": key} for pupil, key in held],
        "warning": reach_warning(visit, page_link(visit, "signin")),
    }


FEATURE = WebFeature(Path(__file__).with_name("page"), routes)
