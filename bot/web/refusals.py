"""Saying no to the page, in the player's language."""

from http import HTTPStatus
from typing import Any

from bot.text.language import Language, translatable


class Refusal(Exception):
    """In an event, raise it before writing anything: it rolls nothing back."""

    def __init__(self, status: HTTPStatus, text: str, /, **values: object) -> None:
        """The text is translatable."""
        self.status = status
        self._text = text
        self._values = values

    def as_json(self, _: Language) -> dict[str, Any]:
        message = _(self._text, **self._values)
        return {"error": self.status.name.lower(), "status": self.status, "message": message}


def not_signed_in() -> Refusal:
    text = translatable("I can't tell who you are. Close the game and open it again.")
    return Refusal(HTTPStatus.UNAUTHORIZED, text)


def not_found() -> Refusal:
    text = translatable("There is no such game, or it has ended. Check the code or the link.")
    return Refusal(HTTPStatus.NOT_FOUND, text)


def malformed(part: str) -> Refusal:
    text = translatable("I can't read that request: check “{part}”.")
    return Refusal(HTTPStatus.BAD_REQUEST, text, part=part)


def too_large(most: int) -> Refusal:
    text = translatable("That's too long: at most {length} characters")
    return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, text, length=most)


def too_many() -> Refusal:
    text = translatable("That's too many at once. Try again in a little while.")
    return Refusal(HTTPStatus.TOO_MANY_REQUESTS, text)


def busy() -> Refusal:
    text = translatable("The server is busy. Try again in a little while.")
    return Refusal(HTTPStatus.SERVICE_UNAVAILABLE, text)
