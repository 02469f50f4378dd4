"""Handing a file to whoever asked for it."""

from base64 import b64encode

from bot.game.delivery import FileFate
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
