"""The link that leads others to a game, and its QR code."""

import re
from functools import lru_cache

import segno

from bot.web.feature import COST_OF_DRAWING, Endpoint
from bot.web.visit import Json, Visit

_OWN_MACHINE = re.compile(r"((.+\.)?localhost|127(\.[0-9]+){3}|0\.0\.0\.0|\[::1?\])(:[0-9]+)?")
_LONGEST_HOST = 260


async def _invitation(visit: Visit) -> Json:
    link = link_to(visit, visit.part("place"), is_for_telegram="telegram" in visit.request.query)
    return {"link": link, "qr": _qr_code(link)}


def link_to(visit: Visit, place: str, *, is_for_telegram: bool) -> str:
    """It leads through Telegram, unless it is meant for guests too, and they may follow it."""
    backend, request = visit.backend, visit.request
    if backend.telegram:
        links, is_for_guests = backend.telegram.links, backend.allows_guests
        page = links.to_page(place) if is_for_guests and not is_for_telegram else None
        return page or links.to_game(place)
    host = request.host[:_LONGEST_HOST]
    seen_as = f"http://{host}/"
    for_others = backend.address_for_others if _OWN_MACHINE.fullmatch(host) else None
    return f"{for_others or seen_as}?start={place}"


@lru_cache(maxsize=256)
def _qr_code(link: str) -> str:
    """It uses one mask: trying all eight would hold up the loop for a barely better code."""
    code = segno.make_qr(link, mask=2)
    return code.svg_data_uri(light="#fff", border=3, omitsize=True)


ENDPOINTS = (Endpoint("GET", "links/{place:[A-Za-z0-9_-]{1,64}}", _invitation, COST_OF_DRAWING),)
