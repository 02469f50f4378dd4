"""A person's own account: becoming a guest, a nickname, rules, and erasing it all."""

import secrets
from dataclasses import asdict
from functools import cache, partial
from zoneinfo import available_timezones

from aiohttp import web

from bot.game.people import Person, is_guest
from bot.play import people
from bot.play.context import Context
from bot.play.profiles import choose_rules
from bot.play.refusals import Cause, Refused
from bot.text.language import Language
from bot.text.markup import clean_name
from bot.web import refusals
from bot.web.backend import Backend
from bot.web.feature import COST_OF_READING, Endpoint
from bot.web.limits import charge
from bot.web.signin import digest_of
from bot.web.visit import Body, Json, RulesBody, Visit, body_of, parsed

_COST_OF_ERASING = 25
_time_zones = cache(available_timezones)


class NewGuest(Body):
    name: str | None = None
    time_zone: str | None = None


class Changes(Body):
    name: str | None = None
    rules: RulesBody | None = None


async def add_guest(backend: Backend, request: web.Request, _: Language) -> Json:
    if not backend.allows_guests:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    asked, token = parsed(await body_of(request), NewGuest), secrets.token_urlsafe()
    unnamed = _("Guest {number}", number=100 + secrets.randbelow(900))
    name = unnamed if asked.name is None else read_nickname(asked.name)
    zone = asked.time_zone if asked.time_zone in _time_zones() else None
    charge(backend.limits.new_guests_of_address, backend.address_of(request))
    charge(backend.limits.new_guests)
    is_made_up, digest = asked.name is None, digest_of(token)
    await backend.write(lambda it: people.add_guest(it, name, digest, zone, is_made_up=is_made_up))
    return {"token": token, "name": name}


async def _show(visit: Visit) -> Json:
    return await visit.read(partial(account, visit.person))


async def _change(visit: Visit) -> Json:
    asked, person = visit.body(Changes), visit.person
    if asked.name is None and asked.rules is None:
        raise refusals.malformed("name")
    if asked.name is not None:
        person = Person(_guest(visit).id, read_nickname(asked.name))

    async def change(context: Context) -> Json:
        if asked.name is not None:
            await people.rename_guest(context, person.id, person.name)
        if asked.rules:
            await choose_rules(context, person.id, asked.rules.value)
        return await account(person, context)

    return await visit.write(change)


async def _erase(visit: Visit) -> Json:
    guest = _guest(visit)
    await visit.write(lambda context: people.forget(context, guest.id))
    visit.sign_in.forget(guest.id)
    return {}


async def account(person: Person, context: Context) -> Json:
    return {
        "name": person.name,
        "rules": asdict((await context.store.profiles.get(person.id)).rules),
    }


def _guest(visit: Visit) -> Person:
    if not is_guest(visit.person.id):
        raise Refused("That is only for guests.", Cause.FORBIDDEN)
    return visit.person


def read_nickname(typed: str) -> str:
    if not (name := clean_name(typed)):
        raise Refused("Type a nickname.", Cause.MALFORMED)
    return name


ENDPOINTS = (
    Endpoint("GET", "me", _show),
    Endpoint("PATCH", "me", _change, COST_OF_READING),
    Endpoint("DELETE", "me", _erase, _COST_OF_ERASING),
)
