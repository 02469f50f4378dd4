"""A request from a player who has signed in."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Any, Self, TypeVar

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from bot.game.people import Player, is_guest
from bot.game.rules import RANKS, SIZES, STANDARD, TARGETS, Rules
from bot.storage.store import Store
from bot.text.language import Language
from bot.web import refusals
from bot.web.backend import Action, Backend, Result
from bot.web.limits import BODY_BYTES, SECONDS_TO_SEND

Json = dict[str, Any]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


Shape = TypeVar("Shape", bound=Body)


def within(allowed: range) -> Any:
    return Field(ge=allowed[0], le=allowed[-1])


class AskedRules(Body):
    target: Annotated[int, within(TARGETS)] = STANDARD.target
    size: Annotated[int, within(SIZES)] = STANDARD.size
    lowest: Annotated[int, within(RANKS)] = STANDARD.lowest
    highest: Annotated[int, within(RANKS)] = STANDARD.highest
    whole: bool = STANDARD.whole

    @model_validator(mode="after")
    def _has_cards(self) -> Self:
        if self.lowest > self.highest:
            raise ValueError("lowest is above highest")
        return self

    @property
    def value(self) -> Rules:
        return Rules(**self.model_dump())


@dataclass(frozen=True, slots=True)
class Visit:
    backend: Backend
    request: web.Request
    player: Player
    language: Language

    def part(self, name: str) -> str:
        """Of the path."""
        return self.request.match_info[name]

    async def body(self, shape: type[Shape]) -> Shape:
        return await body_of(self.request, shape)

    async def write(self, action: Action[Result]) -> Result:
        """As an event, in the context of the player's private chat."""
        return await self.backend.write(self.player.id, action)

    async def read(self, action: Action[Result]) -> Result:
        async def query(store: Store) -> Result:
            return await action(await self.backend.services.context(store, self.player.id))

        return await self.backend.read(query)

    async def is_member_of(self, group_id: int) -> bool | None:
        """It asks Telegram, so it is not for an action. `None` if there is no answer."""
        telegram = self.backend.telegram
        if telegram is None or is_guest(self.player.id):
            return False
        return await telegram.rights.is_member(group_id, self.player.id)


async def body_of(request: web.Request, shape: type[Shape]) -> Shape:
    if (request.content_length or 0) > BODY_BYTES:
        raise refusals.too_large(BODY_BYTES)
    received = b""
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            while chunk := await request.content.read(BODY_BYTES):
                received += chunk
                if len(received) > BODY_BYTES:
                    raise refusals.too_large(BODY_BYTES)
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise refusals.malformed("body") from None
    return parsed(received or b"{}", shape)


def parsed(text: str | bytes, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate_json(text)
    except ValidationError as error:
        part = ".".join(map(str, error.errors()[0]["loc"]))
        raise refusals.malformed(part[:40] or "body") from None
