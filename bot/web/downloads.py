"""Handing a file to whoever asked for it."""

from base64 import b64encode

from bot.game.people import is_guest
from bot.play.refusals import Cause, Refused
from bot.web.visit import Body, Json, Visit


class Delivery(Body):
    to_chat: bool = False
    """A page inside Telegram cannot download, so the bot sends the file."""


async def hand_over(visit: Visit, delivery: Delivery, name: str, content: bytes) -> Json:
    """It goes to a chat directly, since a file with pupils' keys must not wait in the outbox."""
    if not delivery.to_chat:
        return {"name": name, "base64": b64encode(content).decode()}
    if is_guest(visit.person.id) or visit.backend.telegram is None:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    if not await visit.backend.telegram.send_file(visit.person.id, name, content):
        raise Refused("Allow the bot to message you, and it sends the file.", Cause.FORBIDDEN)
    return {}
