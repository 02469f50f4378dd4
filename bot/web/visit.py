"""A request to the API: who has made it, what it says, and how it reaches the database."""

import asyncio
import hashlib
import re
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import cache, partial
from typing import Annotated, Any, Self, TypeVar, TypeVarTuple
from zoneinfo import available_timezones

from aiohttp import web
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from bot.engine.slow import Lane
from bot.game.hand import RANKS, SIZES, STANDARD, TARGETS, Rules
from bot.game.people import Person
from bot.game.run import Run
from bot.play.context import Context
from bot.play.links import code_from, read_code
from bot.play.refusals import Cause, Refused
from bot.text.language import ENGLISH, Language, load_languages
from bot.text.markup import clean_name
from bot.web import refusals
from bot.web.backend import BODY_BYTES, SECONDS_TO_SEND, Backend, Result, Work, while_awaited

Json = dict[str, Any]
Shape = TypeVar("Shape", bound="Body")
_Arguments = TypeVarTuple("_Arguments")

_MOST_LANGUAGE_TAGS = 10
_UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")
"""A database raises an error on meeting one of these characters, even in a query."""
_READERS_OF_PARTS: dict[str, Callable[[str], str]] = {"code": read_code, "id": str.lower}


class Body(BaseModel):
    """The shape of a request's JSON is a subclass of this."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    @field_validator("*")
    @classmethod
    def _storable(cls, value: object) -> object:
        """Pasted text can hold null characters, which its sender cannot see."""
        if isinstance(value, list):
            return [cls._storable(item) for item in value]
        return _UNSTORABLE.sub("", value) if type(value) is str else value


Nonce = Annotated[str, Field(min_length=16, max_length=64)]
"""A random text, which makes a request that is sent again give the same game."""
_time_zones = cache(available_timezones)
TimeZone = Annotated[str | None, AfterValidator(lambda tz: tz if tz in _time_zones() else None)]
"""A device's zone. One that the server does not know is as good as none."""


def handle(code: str, created_at: float, person_id: int) -> str:
    """A handle names a player to a game's owner, who must not learn their Telegram id."""
    return hashlib.sha256(f"{code} {created_at} {person_id}".encode()).hexdigest()[:16]


async def run_with_handle(
    context: Context, course: str, code: str, created_at: float, given: str
) -> Run | None:
    for person_id in await context.store.runs.people_in(course, code):
        if handle(code, created_at, person_id) == given:
            return await context.store.runs.get(course, code, person_id)
    return None


def within(allowed: range) -> Any:
    return Field(ge=allowed[0], le=allowed[-1])


class RulesBody(Body):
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


class WithRules(Body):
    rules: RulesBody | None = None

    async def rules_for(self, context: Context, person: Person) -> Rules:
        """The rules that the request names, or else the person's own."""
        own = (await context.store.profiles.get(person.id)).rules
        return self.rules.value if self.rules else own


@dataclass(frozen=True, slots=True)
class Visit:
    backend: Backend
    request: web.Request
    person: Person
    language: Language
    received_at: float
    content: bytes = b"{}"
    token: int | None = None
    """The digest of a guest's token."""

    def __post_init__(self) -> None:
        texts = (*self.request.match_info.values(), *self.request.query.values())
        if any(map(_UNSTORABLE.search, texts)):
            raise refusals.not_found()

    def part(self, name: str) -> str:
        """The part of the path that the endpoint calls by this name, in the form that is stored."""
        return _READERS_OF_PARTS.get(name, str)(self.request.match_info[name])

    def body(self, shape: type[Shape]) -> Shape:
        return parsed(self.content, shape)

    def code_for(self, nonce: str) -> str:
        """A code for a new game, which is the same only for the same person, route and nonce."""
        return code_from(f"{self.person.id} {self.request.path} {nonce}")

    async def read(
        self, work: Callable[[Context, *_Arguments], Awaitable[Result]], *given: *_Arguments
    ) -> Result:
        async with self.backend.reading() as context:
            return await work(context, *given)

    async def write(
        self, work: Callable[[Context, *_Arguments], Awaitable[Result]], *given: *_Arguments
    ) -> Result:
        """Do the work as an event, and give its result after the commit."""
        parts = {name: self.part(name) for name in self.request.match_info}
        return await self.backend.write(
            partial(self._if_signed_in, lambda context: work(context, *given)),
            self.request,
            person=self.person.id,
            game=parts.get("code"),
            run=parts.get("key"),
            token=self.token,
        )

    async def _if_signed_in(self, work: Work[Result], context: Context) -> Result:
        """Sign-in remembers a token for a while, even one that has been voided."""
        if self.token and not await context.store.people.has_token(self.token):
            raise refusals.not_signed_in()
        return await work(context)

    def turn(self) -> AbstractAsyncContextManager[None]:
        """The person's turn at slow work."""
        return self.backend.services.slow.turn(Lane.PAGES, self.person.id)

    async def slowly(
        self, work: Callable[[*_Arguments], Result], *given: *_Arguments, is_light: bool = False
    ) -> Result:
        """Wait for a turn, and then work in another process, or if the work is light, a thread."""
        slow = self.backend.services.slow

        async def in_turn() -> Result:
            async with self.turn():
                return await (slow.in_thread if is_light else slow.in_process)(work, *given)

        return await while_awaited(self.request, in_turn())


def language_for(request: web.Request) -> Language:
    """The first language in the request's Accept-Language that there is a catalogue for."""
    for entry in request.headers.get("Accept-Language", "").split(",")[:_MOST_LANGUAGE_TAGS]:
        if language := load_languages().find(entry.partition(";")[0].strip()):
            return language
    return load_languages()[ENGLISH]


async def body_of(request: web.Request) -> bytes:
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
    return received or b"{}"


def parsed(text: str | bytes, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate_json(text)
    except ValidationError as error:
        part = ".".join(map(str, error.errors()[0]["loc"]))
        raise refusals.malformed(part[:40] or "body") from None


def read_nickname(typed: str) -> str:
    if not (name := clean_name(typed)):
        raise Refused("Type a nickname.", Cause.MALFORMED)
    return name
