"""A refusal as the page gets it, and the refusals that only the page meets."""

from collections.abc import Awaitable
from html import escape
from http import HTTPStatus
from typing import Any

from bot.play.refusals import Cause, Refused
from bot.text.language import Language
from bot.text.markup import displayed
from bot.text.refusals import explain

_STATUSES = {
    Cause.IMPOSSIBLE: HTTPStatus.UNPROCESSABLE_ENTITY,
    Cause.MISREAD: HTTPStatus.UNPROCESSABLE_ENTITY,
    Cause.MALFORMED: HTTPStatus.BAD_REQUEST,
    Cause.TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Cause.NOT_SIGNED_IN: HTTPStatus.UNAUTHORIZED,
    Cause.FORBIDDEN: HTTPStatus.FORBIDDEN,
    Cause.MISSING: HTTPStatus.NOT_FOUND,
    Cause.USED_UP: HTTPStatus.CONFLICT,
    Cause.TOO_OFTEN: HTTPStatus.TOO_MANY_REQUESTS,
    Cause.BUSY: HTTPStatus.SERVICE_UNAVAILABLE,
    Cause.OUR_FAULT: HTTPStatus.INTERNAL_SERVER_ERROR,
}


def as_json(_: Language, refused: Refused) -> dict[str, Any]:
    status, message = _STATUSES[refused.cause], displayed(explain(_, refused))
    return {"error": status.name.lower(), "status": status, "message": message}


def not_signed_in() -> Refused:
    return Refused(
        "I can't tell who you are. Close the game and open it again.", Cause.NOT_SIGNED_IN
    )


def not_found() -> Refused:
    return Refused(
        "There is no such game, or it has ended. Check the code or the link.", Cause.MISSING
    )


def malformed(part: str) -> Refused:
    return Refused("I can't read that request: check “{part}”.", Cause.MALFORMED, part=escape(part))


def too_large(most: int) -> Refused:
    return Refused("That's too long: at most {length} characters", Cause.TOO_LARGE, length=most)


def busy() -> Refused:
    return Refused("The server is busy. Try again in a little while.", Cause.BUSY)


async def obstacle_in(_: Language, check: Awaitable[object]) -> dict[str, Any] | None:
    """Give a check's refusal as data, so that a page learns of it before it asks."""
    try:
        await check
    except Refused as refused:
        return as_json(_, refused)
    return None
