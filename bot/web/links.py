"""The link that leads others to a game, and its QR code."""

from functools import lru_cache

import segno

from bot.web.feature import COST_OF_DRAWING, Endpoint
from bot.web.visit import Json, Visit

_OWN_MACHINE = ("localhost", "127.0.0.1", "0.0.0.0", "[::1]")
_LONGEST_HOST = 260


async def _invitation(visit: Visit) -> Json:
    link = _link_to(visit, visit.part("place"))
    return {"link": link, "qr": _qr_code(link)}


def _link_to(visit: Visit, place: str) -> str:
    """It leads through Telegram, unless guests may follow it and `?telegram` is not asked."""
    backend, request = visit.backend, visit.request
    if backend.telegram:
        links, is_for_guests = backend.telegram.links, backend.allows_guests
        page = links.to_page(place) if is_for_guests and "telegram" not in request.query else None
        return page or links.to_game(place)
    seen_as = f"http://{request.host[:_LONGEST_HOST]}/"
    for_others = backend.address_for_others if request.host.startswith(_OWN_MACHINE) else None
    return f"{for_others or seen_as}?start={place}"


@lru_cache(maxsize=256)
def _qr_code(link: str) -> str:
    """It uses one mask: trying all eight would hold up the loop for a barely better code."""
    code = segno.make_qr(link, mask=2)
    return code.svg_data_uri(light="#fff", border=3, omitsize=True)


ENDPOINTS = (Endpoint("GET", "links/{place:[A-Za-z0-9_-]{1,64}}", _invitation, COST_OF_DRAWING),)
