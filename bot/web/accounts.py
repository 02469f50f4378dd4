"""A person's own account: becoming a guest, a nickname, rules, devices, and erasing it all."""

import hmac
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from functools import partial

from aiohttp import web

from bot.game.people import Person, is_guest
from bot.play import people
from bot.play.context import Context
from bot.play.profiles import choose_rules
from bot.play.refusals import Cause, Refused
from bot.storage.people import TokenUse
from bot.text.language import Language
from bot.text.markup import clean_name
from bot.web import refusals
from bot.web.backend import Backend
from bot.web.feature import COST_OF_READING, Endpoint, Question, WebFeature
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
    """With one, the token is for a device. Without, it is for a link."""


class Keeping(Body):
    is_playing: bool
    """A guest who is not playing is on the device's list."""
    nonce: Nonce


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
    return await visit.read(partial(account, features, visit))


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
        return await account(features, replace(visit, person=person), context)

    return await visit.write(change)


async def _erase(visit: Visit) -> Json:
    guest = _guest(visit)

    async def erase(context: Context) -> None:
        await people.require_no_pupil(context.store, guest.id)
        await people.forget(context, guest.id)

    await visit.write(erase)
    return {}


async def _add_device(visit: Visit) -> Json:
    _guest(visit)
    nonce = visit.body(NewDevice).nonce
    use = TokenUse.PLAYING if nonce else TokenUse.LINK
    return {"token": await visit.write(partial(_issue_token, visit, nonce or "link", use))}


async def _issue_token(visit: Visit, salt: str, use: TokenUse, context: Context) -> str:
    """The new token follows from the asker's, so that asking again gives the same one."""
    credential = visit.request.headers["Authorization"].encode(errors="replace")
    token = hmac.new(credential, salt.encode(errors="replace"), "sha256").hexdigest()
    await context.store.people.keep_tokens(visit.person.id, latest=_MOST_DEVICES, only=visit.token)
    context.store.people.add_token(digest_of(token), visit.person.id, context.now, use)
    return token


async def _keep_on_device(features: Sequence[WebFeature], visit: Visit) -> Json:
    """A device gets a token of its own for a link's, so that signing out spares the link."""
    guest, asked = _guest(visit), visit.body(Keeping)
    wanted = TokenUse.PLAYING if asked.is_playing else TokenUse.LISTED
    token = visit.request.headers["Authorization"].partition(" ")[2]

    async def keep(context: Context) -> Json | None:
        use = (await context.store.people.token_uses(guest.id)).get(digest_of(token))
        me = await account(features, visit, context)
        if me["is_owner"] and TokenUse.LISTED in (use, wanted):
            await people.sign_out(context, guest.id, digest_of(token))
            return None
        if use is TokenUse.LINK:
            return {"token": await _issue_token(visit, asked.nonce, wanted, context), "me": me}
        await context.store.people.set_token_use(digest_of(token), wanted)
        return {"token": token, "me": me}

    if kept := await visit.write(keep):
        return kept
    raise refusals.not_signed_in()  # only now, since a refusal would roll back the sign-out


async def _sign_out(visit: Visit) -> Json:
    guest = _guest(visit)
    await visit.write(lambda context: people.sign_out(context, guest.id, visit.token))
    return {}


async def _revoke_others(visit: Visit) -> Json:
    guest = _guest(visit)
    await visit.write(lambda context: context.store.people.keep_tokens(guest.id, only=visit.token))
    return {}


async def account(features: Sequence[WebFeature], visit: Visit, context: Context) -> Json:
    person, store = visit.person, context.store

    async def any_says(questions: Iterable[Question | None]) -> bool:
        return any([await ask(context, person.id) for ask in questions if ask])

    is_pupil = await store.classes.code_of(person.id) is not None
    is_owner = await any_says(feature.owns_any for feature in features)
    has_handed_in = not is_owner and await any_says(feature.has_handed_in for feature in features)
    return {
        "id": str(person.id),
        "name": person.name,
        "rules": asdict((await store.profiles.get(person.id)).rules),
        "has_nickname": person.has_nickname,
        "is_pupil": is_pupil,
        "is_owner": is_owner,
        "can_rename": is_guest(person.id) and not (is_pupil or has_handed_in),
        "has_other_way_in": is_pupil
        or await people.is_on_another_device(store, person.id, visit.token, is_owner=is_owner),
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
        Endpoint("PUT", "me/token", partial(_keep_on_device, features), 2),
        Endpoint("DELETE", "me/token", _sign_out),
        Endpoint("POST", "me/devices", _add_device, COST_OF_READING),
        Endpoint("DELETE", "me/devices", _revoke_others, COST_OF_READING),
    ]
