"""Classes at the card table: the roster, its cards, the class's page, and signing in by key."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field

from bot.features.classes import play
from bot.features.classes.keys import KeyRequest, digests_of, write_cards
from bot.features.classes.play import MOST_IN_A_CLASS, Classes, PupilKey, SchoolClass, own_class
from bot.features.classes.roster import exact_name, exact_names, read_roster
from bot.game.people import Person
from bot.play import people
from bot.play.context import Context
from bot.play.refusals import Cause, Refused
from bot.text import files
from bot.text.reading.words import read_title
from bot.web.backend import charge
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Endpoint, WebFeature
from bot.web.sharing import Delivery, hand_over, page_link
from bot.web.signin import digest_of
from bot.web.visit import Body, Json, Nonce, Visit

_Key = Annotated[str, Field(max_length=40)]


class PastedList(Body):
    pupils: str
    class_code: Annotated[str | None, Field(alias="class")] = None


class NewKeys(Body):
    nonce: Nonce | None = None


class NewPupils(NewKeys):
    pupils: str | list[str]
    """It is pasted text, or the names as the teacher has confirmed them."""

    def names(self) -> list[str]:
        if isinstance(self.pupils, str):
            return read_roster(self.pupils).names
        return exact_names(self.pupils)


class NewClass(NewPupils):
    title: str = ""


class PupilName(Body):
    name: str


class CardsWanted(Delivery):
    keys: Annotated[list[_Key], Field(min_length=1, max_length=MOST_IN_A_CLASS)]


class KeyTyped(Body):
    key: _Key


async def _read_names(visit: Visit) -> Json:
    asked = visit.body(PastedList)
    names, left_out = await visit.slowly(read_roster, asked.pupils)

    async def read_class(context: Context) -> list[Person]:
        if asked.class_code is None:
            return []
        own = await own_class(context.store, asked.class_code, visit.person.id)
        return await Classes(context.store).pupils_of(own.code)

    roster = await visit.read(read_class)
    names = play.as_enrolled(roster, names)
    return {
        "names": names,
        "known": play.known_among(roster, names),
        "unlisted": play.missing_from(names, roster),
        "left_out": left_out,
    }


async def _create(visit: Visit) -> Json:
    asked = visit.body(NewClass)
    if not visit.backend.allows_guests:
        raise Refused("Pupils sign in as guests, and this card table admits none.", Cause.FORBIDDEN)
    title = read_title(asked.title)
    names = await visit.slowly(asked.names)
    request = await KeyRequest.of(visit, asked.nonce)
    code = visit.code_for(request.nonce)

    async def create(context: Context, keys: Sequence[PupilKey]) -> None:
        wanted = SchoolClass(code, visit.person.id, title, context.now)
        await play.create(context, visit.person, wanted, names, keys)

    return {"code": code, "pupils": await request.grant(code, len(names), create)}


async def _list(visit: Visit) -> Json:
    owned = await visit.read(lambda context: Classes(context.store).owned_by(visit.person.id))
    return {"classes": [{"code": it.code, "title": it.title} for it in owned]}


async def _delete(visit: Visit) -> Json:
    async def delete(context: Context) -> None:
        if await Classes(context.store).get(visit.part("code")):  # or else it has been sent again
            await Classes(context.store).delete((await own_class_in(context, visit)).code)

    await visit.write(delete)
    return {}


async def _add_pupils(visit: Visit) -> Json:
    asked = visit.body(NewPupils)
    names = await visit.slowly(asked.names)
    request = await KeyRequest.of(visit, asked.nonce)

    async def add(context: Context, keys: Sequence[PupilKey]) -> None:
        own = await own_class_in(context, visit)
        roster = await Classes(context.store).pupils_of(own.code)
        meant = play.as_enrolled(roster, names) if isinstance(asked.pupils, str) else names
        await play.enrol(context, own, meant, keys)

    added = await request.grant(visit.part("code"), len(names), add, about=names)
    return {"pupils": added, "already_there": len(names) - len(added)}


async def _rename_pupil(visit: Visit) -> Json:
    name = exact_name(visit.body(PupilName).name)

    async def rename(context: Context) -> None:
        await play.rename(context, *await _pupil(context, visit), name)

    await visit.write(rename)
    return {"name": name}


async def _remove_pupil(visit: Visit) -> Json:
    async def remove(context: Context) -> None:
        own = await own_class_in(context, visit)
        for pupil in await Classes(context.store).pupils_of(own.code):
            if pupil.id == int(visit.part("id")):  # if none is, it has been sent again
                await people.forget(context, pupil.id)

    await visit.write(remove)
    return {}


async def _new_card(visit: Visit) -> Json:
    request = await KeyRequest.of(visit, visit.body(NewKeys).nonce)

    async def replace(context: Context, keys: Sequence[PupilKey]) -> None:
        await play.replace_key(context, *await _pupil(context, visit), keys[0])

    return {"pupils": await request.grant(visit.part("code"), 1, replace)}


async def _new_cards(visit: Visit) -> Json:
    request = await KeyRequest.of(visit, visit.body(NewKeys).nonce)

    async def replace(context: Context, keys: Sequence[PupilKey]) -> None:
        await play.replace_keys(context, await own_class_in(context, visit), keys)

    return {"pupils": await request.grant(visit.part("code"), MOST_IN_A_CLASS, replace)}


async def _cards(visit: Visit) -> Json:
    """Only hashes are stored, so the page hands back the keys that it has just been given."""
    asked = visit.body(CardsWanted)
    school_class = await visit.read(lambda context: own_class_in(context, visit))
    digests = await visit.slowly(digests_of, asked.keys)
    holders = await visit.read(lambda context: Classes(context.store).by_key(school_class.code))
    if not holders.keys() >= set(digests):
        raise Refused("That pupil is no longer in the class.", Cause.MISSING)
    cards = [(holders[digest].name, key) for digest, key in zip(digests, asked.keys, strict=True)]
    given = visit.language, school_class.title, page_link(visit, "signin"), cards
    pdf = await visit.slowly(write_cards, *given)
    return await hand_over(visit, asked, files.named(school_class.title, "cards", "pdf"), pdf)


async def _sign_in(visit: Visit) -> Json:
    """A try is charged before it is judged, and refunded if its key is right."""
    backend, key, token = visit.backend, visit.body(KeyTyped).key, secrets.token_urlsafe()
    if not backend.allows_guests:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    tries, address = backend.limits.wrong_keys_of_address, backend.address_of(visit.request)
    charge(tries, address)
    (digest,) = await backend.services.slow.in_thread(digests_of, [key])
    pupil = await backend.write(lambda context: play.sign_in(context, digest, digest_of(token)))
    if pupil is None:
        raise Refused("That key doesn't work. Check it, or ask for a new card.", Cause.FORBIDDEN)
    tries.refund(address)
    return {"token": token, "name": pupil.name}


async def own_class_in(context: Context, visit: Visit) -> SchoolClass:
    return await own_class(context.store, visit.part("code"), visit.person.id)


async def _pupil(context: Context, visit: Visit) -> tuple[SchoolClass, Person]:
    school_class = await own_class_in(context, visit)
    return school_class, await play.pupil_of(context, school_class, int(visit.part("id")))


_PUPIL = "classes/{code}/pupils/{id:[0-9]{1,19}}"
_ENDPOINTS = (
    Endpoint("GET", "classes", _list),
    Endpoint("POST", "classes", _create, COST_OF_DRAWING),
    Endpoint("POST", "classes/names", _read_names, COST_OF_READING),
    Endpoint("DELETE", "classes/{code}", _delete, COST_OF_DRAWING),
    Endpoint("POST", "classes/{code}/cards", _cards, COST_OF_DRAWING),
    Endpoint("POST", "classes/{code}/pupils", _add_pupils, COST_OF_READING),
    Endpoint("POST", "classes/{code}/keys", _new_cards, COST_OF_DRAWING),
    Endpoint("PATCH", _PUPIL, _rename_pupil),
    Endpoint("DELETE", _PUPIL, _remove_pupil, COST_OF_READING),
    Endpoint("POST", f"{_PUPIL}/key", _new_card, COST_OF_READING),
    Endpoint("POST", "signin", _sign_in, is_open=True),
)


FEATURE = WebFeature(Path(__file__).with_name("page"), _ENDPOINTS)
