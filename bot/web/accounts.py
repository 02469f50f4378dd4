"""A person's own account: becoming a guest, a nickname, rules, and erasing it all."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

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
from bot.web.feature import COST_OF_READING, Endpoint, WebFeature
from bot.web.limits import charge
from bot.web.signin import digest_of
from bot.web.visit import Body, Json, Nonce, RulesBody, TimeZone, Visit, body_of, parsed

_COST_OF_ERASING = 25
_MOST_DEVICES = 50


class NewGuest(Body):
    name: str | None = None
    time_zone: TimeZone = None


class NewDevice(Body):
    nonce: Nonce | None = None
    """With one, the token is one that no other device can have."""


class Changes(Body):
    name: str | None = None
    rules: RulesBody | None = None


async def add_guest(backend: Backend, request: web.Request, _: Language) -> Json:
    if not backend.allows_guests:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    asked, token = parsed(await body_of(request), NewGuest), secrets.token_urlsafe()
    unnamed = _("Guest {number}", number=100 + secrets.randbelow(900))
    name = unnamed if asked.name is None else read_nickname(asked.name)
    zone = asked.time_zone
    charge(backend.limits.new_guests_of_address, backend.address_of(request))
    charge(backend.limits.new_guests)
    is_made_up, digest = asked.name is None, digest_of(token)
    await backend.write(lambda it: people.add_guest(it, name, digest, zone, is_made_up=is_made_up))
    return {"token": token, "name": name}


async def _show(features: Sequence[WebFeature], visit: Visit) -> Json:
    return await visit.read(partial(account, features, visit.person))


async def _change(features: Sequence[WebFeature], visit: Visit) -> Json:
    asked, person = visit.body(Changes), visit.person
    if asked.name is None and asked.rules is None:
        raise refusals.malformed("name")
    if asked.name is not None:
        person = Person(_guest(visit).id, read_nickname(asked.name), visit.received_at)

    async def change(context: Context) -> Json:
        if asked.name is not None:
            await people.rename_guest(context, person.id, person.name)
        if asked.rules:
            await choose_rules(context, person.id, asked.rules.value)
        return await account(features, person, context)

    return await visit.write(change)


async def _erase(visit: Visit) -> Json:
    guest = _guest(visit)

    async def erase(context: Context) -> None:
        await people.require_no_pupil(context.store, guest.id)
        await people.forget(context, guest.id)

    await visit.write(erase)
    visit.sign_in.forget(guest.id)
    return {}


async def _add_device(visit: Visit) -> Json:
    """The new token follows from the asker's, so that asking again gives the same one."""
    guest, salt = _guest(visit), visit.body(NewDevice).nonce or "link"
    token = hmac.new(
        visit.request.headers["Authorization"].encode(errors="replace"),
        salt.encode(errors="replace"),
        "sha256",
    ).hexdigest()

    async def add(context: Context) -> None:
        await context.store.people.keep_tokens(guest.id, latest=_MOST_DEVICES, only=visit.token)
        context.store.people.add_token(digest_of(token), guest.id, context.now)

    await visit.write(add)
    return {"token": token}


async def _revoke_others(visit: Visit) -> Json:
    guest = _guest(visit)
    await visit.write(lambda it: it.store.people.keep_tokens(guest.id, only=visit.token))
    return {}


async def account(features: Sequence[WebFeature], person: Person, context: Context) -> Json:
    return {
        "name": person.name,
        "rules": asdict((await context.store.profiles.get(person.id)).rules),
        "has_nickname": person.has_nickname,
        "is_pupil": await context.store.classes.code_of(person.id) is not None,
        "is_owner": any([await it.owns_any(context, person.id) for it in features if it.owns_any]),
    }


def _guest(visit: Visit) -> Person:
    if not is_guest(visit.person.id):
        raise Refused("That is only for guests.", Cause.FORBIDDEN)
    return visit.person


def read_nickname(typed: str) -> str:
    if not (name := clean_name(typed)):
        raise Refused("Type a nickname.", Cause.MALFORMED)
    return name


def endpoints_for(features: Sequence[WebFeature]) -> list[Endpoint]:
    return [
        Endpoint("GET", "me", partial(_show, features)),
        Endpoint("PATCH", "me", partial(_change, features), COST_OF_READING),
        Endpoint("DELETE", "me", _erase, _COST_OF_ERASING),
        Endpoint("POST", "me/devices", _add_device, COST_OF_READING),
        Endpoint("DELETE", "me/devices", _revoke_others, COST_OF_READING),
    ]
