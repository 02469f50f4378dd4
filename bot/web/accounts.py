"""A person's own account: becoming a guest, a nickname, and erasing it all."""

import secrets
from dataclasses import asdict
from functools import cache, partial
from zoneinfo import available_timezones

from aiohttp import web

from bot.game.people import Person, is_guest
from bot.play import people
from bot.play.context import Context
from bot.play.refusals import Cause, Refused
from bot.text.language import Language
from bot.text.markup import clean_name
from bot.web.backend import Backend
from bot.web.feature import Endpoint
from bot.web.limits import charge
from bot.web.signin import digest_of
from bot.web.visit import Body, Json, Visit, body_of, parsed

_COST_OF_ERASING = 25
_time_zones = cache(available_timezones)


class NewGuest(Body):
    name: str | None = None
    time_zone: str | None = None


class Nickname(Body):
    name: str


async def add_guest(backend: Backend, request: web.Request, _: Language) -> Json:
    if not backend.allows_guests:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    asked, token = parsed(await body_of(request), NewGuest), secrets.token_urlsafe()
    unnamed = _("Guest {number}", number=100 + secrets.randbelow(900))
    name = unnamed if asked.name is None else _nickname(asked.name)
    zone = asked.time_zone if asked.time_zone in _time_zones() else None
    charge(backend.limits.new_guests_of_address, backend.address_of(request))
    charge(backend.limits.new_guests)
    await backend.write(lambda context: people.add_guest(context, name, digest_of(token), zone))
    return {"token": token, "name": name}


async def _show(visit: Visit) -> Json:
    return await visit.read(partial(_account, visit.person))


async def _rename(visit: Visit) -> Json:
    guest_id, name = _guest(visit).id, _nickname(visit.body(Nickname).name)

    async def rename(context: Context) -> Json:
        await context.store.people.change(guest_id, name=name, named_at=context.now)
        return await _account(Person(guest_id, name), context)

    return await visit.write(rename)


async def _erase(visit: Visit) -> Json:
    guest = _guest(visit)
    await visit.write(lambda context: people.forget(context, guest.id))
    visit.sign_in.forget(guest.id)
    return {}


async def _account(person: Person, context: Context) -> Json:
    return {
        "name": person.name,
        "rules": asdict((await context.store.profiles.get(person.id)).rules),
    }


def _guest(visit: Visit) -> Person:
    if not is_guest(visit.person.id):
        raise Refused("That is only for guests.", Cause.FORBIDDEN)
    return visit.person


def _nickname(typed: str) -> str:
    if not (name := clean_name(typed)):
        raise Refused("Type a nickname.", Cause.MALFORMED)
    return name


ENDPOINTS = (
    Endpoint("GET", "me", _show),
    Endpoint("PATCH", "me", _rename),
    Endpoint("DELETE", "me", _erase, _COST_OF_ERASING),
)
