"""What the page's requests work with: the game, who may sign in, and the limits."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Self, TypeVar, cast

from aiohttp import web

from bot.chat.incoming.rights import Rights
from bot.chat.playing.context import ChatContext, Services
from bot.chat.workshop import Workshop
from bot.engine.engine import Engine
from bot.engine.events import Event
from bot.errors import DatabaseUnavailable
from bot.play import runs
from bot.play.dealing import NotReady
from bot.storage.database import Database
from bot.storage.store import Store
from bot.web import refusals
from bot.web.limits import WebLimits
from bot.web.refusals import Refusal
from bot.web.signin import SignIn

Result = TypeVar("Result")
Action = Callable[[ChatContext], Awaitable[Result]]


@dataclass(frozen=True, slots=True)
class Telegram:
    """The bot behind the page."""

    token: str
    rights: Rights


@dataclass(frozen=True)
class Requested(Event[Result | Refusal | NotReady], Generic[Result]):
    """It has no key, so its action must do nothing more when it is repeated."""

    services: Services
    user_id: int
    action: Action[Result]
    run: tuple[str, str] | None
    """The course and the key of the run that it moves in."""

    @classmethod
    async def read_ahead(cls, store: Store, events: Sequence[Self]) -> None:
        for kind in events[0].services.features.courses:
            keys = {it.user_id: it.run[1] for it in events if it.run and it.run[0] == kind.name}
            if len(keys) > 1:
                await runs.read_ahead(store, kind, keys)

    @property
    def chat_id(self) -> int:
        return self.user_id

    async def apply(self, store: Store) -> Result | Refusal | NotReady:
        try:
            return await self.action(await self.services.context(store, self.user_id))
        except (Refusal, NotReady) as stop:
            return stop  # the engine raises it to this caller alone, and keeps the batch whole


class Backend:
    def __init__(
        self,
        services: Services,
        engine: Engine,
        database: Database,
        telegram: Telegram | None,
        *,
        allows_guests: bool,
    ) -> None:
        self.services = services
        self.telegram = telegram
        self.allows_guests = allows_guests
        self.limits = WebLimits(services.clock)
        self.workshop = Workshop(services.languages)
        token = telegram.token if telegram else None
        self.sign_in = SignIn(token, self._name_of, services.clock, allows_guests=allows_guests)
        self.address_for_others: str | None = None
        """With no public address, where other machines can reach this one."""
        self._engine = engine
        self._database = database

    async def write(
        self, user_id: int, action: Action[Result], run: tuple[str, str] | None = None
    ) -> Result:
        """Returns after the commit. The action is run again once hands that it needs are ready."""
        while True:
            try:
                async with self.limits.writes.enter():
                    event = Requested(self.services, user_id, action, run)
                    return cast(Result, await self._engine.submit(event))
            except NotReady as wanted:
                async with self.limits.deals.enter():
                    await self.services.dealer.prepare(wanted)
            except DatabaseUnavailable:
                raise refusals.busy() from None

    async def read(self, query: Callable[[Store], Awaitable[Result]]) -> Result:
        try:
            async with self.limits.reads.enter(), self._database.reading() as store:
                return await query(store)
        except DatabaseUnavailable:
            raise refusals.busy() from None

    def address_of(self, request: web.Request) -> str | None:
        """A public page is behind a proxy, which adds the address that it saw to this header."""
        forwarded = request.headers.getall("X-Forwarded-For", []) if self.services.web_url else []
        return forwarded[-1].rpartition(",")[2].strip() if forwarded else request.remote

    async def _name_of(self, user_id: int) -> str | None:
        return await self.read(lambda store: store.players.name(user_id))
