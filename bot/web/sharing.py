"""What leaves the page: links to games, their QR codes, and files."""

import re
from base64 import b64encode
from functools import lru_cache
from typing import Annotated

import segno
from pydantic import Field

from bot.game.people import is_guest
from bot.play.refusals import Cause, Refused
from bot.text.files import FileFate
from bot.text.markup import isolated
from bot.web.feature import COST_OF_DRAWING, Routes, WebFeature
from bot.web.visit import Body, Json, Visit

_OWN_MACHINE = re.compile(r"((.+\.)?localhost|127(\.[0-9]+){3}|0\.0\.0\.0|\[::1?\])(:[0-9]+)?")
_LONGEST_HOST = 260

routes = Routes()


class DeviceLink(Body):
    token: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


@routes.handles("GET", "links/{place:[A-Za-z0-9_-]{1,64}}", COST_OF_DRAWING, is_open=True)
async def _invitation(visit: Visit) -> Json:
    place, query = visit.part("place"), visit.request.query
    telegram = visit.backend.telegram
    if telegram and "telegram" in query:
        link = telegram.links.to_game(place)
    elif visit.backend.allows_guests and "browser" in query:
        link = page_link(visit, place)
    else:
        link = link_to(visit, place)
    return {"link": link, "qr": _qr_code(link), "warning": reach_warning(visit, link)}


@routes.handles("POST", "links", COST_OF_DRAWING)
async def _device_link(visit: Visit) -> Json:
    """The token is in the fragment, which a browser sends to no server. It stays out of caches."""
    link = f"{page_link(visit, 'home')}#key={visit.body(DeviceLink).token}"
    return {"link": link, "qr": _qr_code.__wrapped__(link), "warning": reach_warning(visit, link)}


def link_to(visit: Visit, place: str) -> str:
    """A link that is made in Telegram opens there, and a guest's opens in a browser."""
    telegram = visit.backend.telegram
    if telegram and not is_guest(visit.person.id):
        return telegram.links.to_game(place)
    return page_link(visit, place)


def reach_warning(visit: Visit, link: str) -> str | None:
    if not _OWN_MACHINE.fullmatch(link.split("/")[2]):
        return None
    _ = visit.language
    return _(
        "A phone can't open this link, since it works only on this computer. For others to join,"
        " start it with: {command}",
        command=isolated(_, "make24 web --host 0.0.0.0"),
    )


def page_link(visit: Visit, place: str) -> str:
    backend = visit.backend
    host = visit.request.host[:_LONGEST_HOST]
    if backend.telegram and (public := backend.telegram.links.to_page(place)):
        return public
    for_others = backend.address_for_others if _OWN_MACHINE.fullmatch(host) else None
    return f"{for_others or f'http://{host}/'}?start={place}"


@lru_cache(maxsize=256)
def _qr_code(link: str) -> str:
    """The mask is fixed: trying all eight would hold up the loop for a barely better code."""
    code = segno.make_qr(link, mask=2)
    return code.svg_data_uri(light="#fff", border=3, omitsize=True)


class Delivery(Body):
    to_chat: bool = False
    """A page inside Telegram cannot download, so the bot sends the file."""


async def hand_over(visit: Visit, delivery: Delivery, name: str, content: bytes) -> Json:
    """Deliver a file. It skips the outbox, so that it is not stored and a failure can be told."""
    if not delivery.to_chat:
        return {"name": name, "base64": b64encode(content).decode()}
    if is_guest(visit.person.id) or visit.backend.telegram is None:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    match await visit.backend.telegram.send_file(visit.person.id, name, content):
        case FileFate.BLOCKED:
            raise Refused(
                "You have blocked the bot. Unblock it in Telegram, and ask again.", Cause.FORBIDDEN
            )
        case FileFate.NOT_ALLOWED:
            raise Refused("Allow the bot to message you, and it sends the file.", Cause.FORBIDDEN)
        case FileFate.UNCONFIRMED:  # not as busy, which the page would repeat, sending copies
            raise Refused(
                "Telegram didn't confirm the file. If it isn't in your chat,"
                " ask again in a minute.",
                Cause.OUR_FAULT,
            )
    return {}


FEATURE = WebFeature(endpoints=routes)
