"""Handing a file to whoever asked for it."""

from base64 import b64encode

from bot.game.people import is_guest
from bot.play.refusals import Cause, Refused
from bot.web.visit import Body, Json, Visit


class Delivery(Body):
    to_chat: bool = False
    """A page inside Telegram cannot download, so the bot sends the file."""


async def hand_over(visit: Visit, delivery: Delivery, name: str, content: bytes) -> Json:
    """A file skips the outbox, so that no pupil's key is stored and a failure can be told."""
    if not delivery.to_chat:
        return {"name": name, "base64": b64encode(content).decode()}
    if is_guest(visit.person.id) or visit.backend.telegram is None:
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)
    await visit.backend.telegram.send_file(visit.person.id, name, content)
    return {}
