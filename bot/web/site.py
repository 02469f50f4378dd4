"""The card table's routes: the page, its words, and what features declare."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache, partial

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic_core import to_json

from bot.game.people import is_guest
from bot.text.language import Language
from bot.web import accounts, links, runs
from bot.web.backend import Backend
from bot.web.feature import Endpoint, WebFeature
from bot.web.files import INDEX_HEADERS, File, Files
from bot.web.live import Live
from bot.web.refusals import Refusal
from bot.web.visit import Json, Visit
from bot.web.words import language_for, tag_of, texts_in, words_for

API = "/api/v1"
_PRIVATE = {"Cache-Control": "no-store"}


class Site:
    def __init__(self, backend: Backend) -> None:
        services = backend.services
        features = [each for each in services.features if isinstance(each, WebFeature)]
        self.backend = backend
        self._languages = services.languages
        self._endpoints = [*accounts.ENDPOINTS, *links.ENDPOINTS, *runs.ENDPOINTS]
        self._endpoints += [endpoint for each in features for endpoint in each.endpoints]
        self._files = Files([each.page for each in features])
        self._texts = texts_in(self._files.modules)
        self._index_in = cache(self._write_index)
        self._words_in = cache(self._write_words)
        feeds = {name: feed for each in features for name, feed in each.feeds.items()}
        self.live = Live(backend, feeds)

    @property
    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._index),
            web.get("/static/{version}/{name:.+}", self._files.serve),
            web.get(f"{API}/words", self._refusing(self._words)),
            web.post(f"{API}/guests", self._refusing(self._add_guest)),
            web.get(f"{API}/live", self._refusing(self.live.connect)),
            *(
                web.route(it.method, f"{API}/{it.path}", self._refusing(partial(self._call, it)))
                for it in self._endpoints
            ),
        ]

    def _refusing(self, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            try:
                return await handler(request)
            except Refusal as refusal:
                return _json(refusal.as_json(self._language_for(request)), refusal.status)

        return handle

    async def _call(self, endpoint: Endpoint, request: web.Request) -> web.Response:
        backend = self.backend
        try:
            visitor = await backend.sign_in.visitor(
                _credential(request), from_memory=endpoint.is_move
            )
        except Refusal:
            self._count_unsigned(request)
            raise
        backend.limits.requests_of_player.spend(visitor.player.id, endpoint.cost)
        visit = Visit(backend, request, visitor.player, self._language_for(request))
        return _json(await endpoint.handler(visit))

    async def _add_guest(self, request: web.Request) -> web.Response:
        self._count_unsigned(request)
        return _json(await accounts.add_guest(self.backend, request, self._language_for(request)))

    async def _index(self, request: web.Request) -> web.Response:
        return self._index_in(self._language_for(request)).response(request, INDEX_HEADERS)

    async def _words(self, request: web.Request) -> web.Response:
        """Anyone gets them, since it takes words to say that a credential is no good."""
        self._count_unsigned(request)
        language = self._language_for(request)
        with suppress(Refusal):
            visitor = await self.backend.sign_in.visitor(_credential(request))
            if not is_guest(user_id := visitor.player.id):
                chat = await self.backend.read(lambda store: store.chats.get(user_id))
                language = self._languages.closest(chat.language_for(visitor.language_code))
        return self._words_in(language).response(request, _PRIVATE)

    def _write_index(self, language: Language) -> File:
        return self._files.index(
            language=tag_of(language),
            direction=language.locale.text_direction,
            bot=self.backend.services.me.username or "",
            guests=str(self.backend.allows_guests).lower(),
        )

    def _write_words(self, language: Language) -> File:
        return File.of("application/json", to_json(words_for(language, self._texts)))

    def _language_for(self, request: web.Request) -> Language:
        return language_for(request, self._languages)

    def _count_unsigned(self, request: web.Request) -> None:
        self.backend.limits.unsigned_requests_of_address.spend(self.backend.address_of(request))


def _credential(request: web.Request) -> str:
    return request.headers.get("Authorization", "")


def _json(content: Json, status: int = 200) -> web.Response:
    return web.Response(
        body=to_json(content), status=status, content_type="application/json", headers=_PRIVATE
    )
