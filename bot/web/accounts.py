"""A player's own account: becoming a guest, a nickname, and erasing it all."""

import secrets
from dataclasses import asdict
from functools import cache
from http import HTTPStatus
from zoneinfo import available_timezones

from aiohttp import web

from bot.chat.forgetting import forget_everywhere
from bot.chat.playing.context import ChatContext
from bot.game.people import Player, is_guest
from bot.text.language import Language, translatable
from bot.text.markup import clean_name
from bot.web.backend import Backend
from bot.web.feature import Endpoint
from bot.web.refusals import Refusal
from bot.web.signin import guest_id
from bot.web.visit import Body, Json, Visit, body_of

_IN_TELEGRAM = translatable("Open this game in Telegram.")
_COST_OF_ERASING = 25
_time_zones = cache(available_timezones)


class NewGuest(Body):
    name: str | None = None
    time_zone: str | None = None


class Nickname(Body):
    name: str


async def add_guest(backend: Backend, request: web.Request, _: Language) -> Json:
    if not backend.allows_guests:
        raise Refusal(HTTPStatus.FORBIDDEN, _IN_TELEGRAM)
    asked, token = await body_of(request, NewGuest), secrets.token_urlsafe()
    unnamed = _("Guest {number}", number=100 + secrets.randbelow(900))
    player = Player(guest_id(token), unnamed if asked.name is None else _nickname(asked.name))
    backend.limits.new_guests_of_address.spend(backend.address_of(request))
    backend.limits.new_guests.spend()

    async def add(context: ChatContext) -> None:
        await context.store.players.add(player)
        if asked.time_zone in _time_zones():
            await context.change_chat(time_zone=asked.time_zone)

    await backend.write(player.id, add)
    return {"token": token, "name": player.name}


async def _show(visit: Visit) -> Json:
    async def read(context: ChatContext) -> Json:
        return _account(context, visit.player)

    return await visit.read(read)


async def _rename(visit: Visit) -> Json:
    player = Player(_guest(visit).id, _nickname((await visit.body(Nickname)).name))

    async def rename(context: ChatContext) -> Json:
        await context.store.players.rename(player)
        return _account(context, player)

    return await visit.write(rename)


async def _erase(visit: Visit) -> Json:
    guest = _guest(visit)
    await visit.write(lambda context: forget_everywhere(context, guest.id))
    visit.backend.sign_in.forget(guest.id)
    return {}


def _account(context: ChatContext, player: Player) -> Json:
    return {"name": player.name, "rules": asdict(context.chat.rules)}


def _guest(visit: Visit) -> Player:
    if not is_guest(visit.player.id):
        raise Refusal(HTTPStatus.FORBIDDEN, translatable("That is only for guests."))
    return visit.player


def _nickname(typed: str) -> str:
    if not (name := clean_name(typed)):
        raise Refusal(HTTPStatus.BAD_REQUEST, translatable("Type a nickname."))
    return name


ENDPOINTS = (
    Endpoint("GET", "me", _show),
    Endpoint("PATCH", "me", _rename),
    Endpoint("DELETE", "me", _erase, _COST_OF_ERASING),
)
