"""The card table's routes: the page, its words, and what features declare."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext, suppress
from functools import cache, partial

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic_core import to_json
from yarl import URL

from bot.play.refusals import Cause, Refused, our_fault
from bot.text.language import Language, load_languages
from bot.web import refusals, runs, sharing
from bot.web.backend import Backend, charge
from bot.web.feature import Endpoint, WebFeature
from bot.web.files import Asset, Assets, index_headers, language_for, tag_of, texts_in, words_for
from bot.web.listener import log_fault
from bot.web.live import Live
from bot.web.signin import NOBODY, SignIn, new_guest, token_in
from bot.web.visit import Json, Visit, body_of

API = "/api/v1"
_PRIVATE = {"Cache-Control": "no-store"}


class Site:
    def __init__(self, backend: Backend, features: Sequence[WebFeature]) -> None:
        self.backend = backend
        self._sign_in = SignIn(backend)
        self._endpoints = [*sharing.ENDPOINTS, *runs.ENDPOINTS]
        self._endpoints += [endpoint for each in features for endpoint in each.endpoints]
        backend.under_way = [each.under_way for each in features if each.under_way]
        self._files = Assets([each.page for each in features if each.page])
        self._texts = texts_in(*self._files.modules)
        self._index_in = cache(self._write_index)
        self._words_in = cache(self._write_words)
        feeds = {name: feed for each in features for name, feed in each.feeds.items()}
        self.live = Live(backend, self._sign_in, runs.FEEDS | feeds)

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
            except Refused as refused:
                if refused.cause is Cause.NOT_SIGNED_IN:
                    self._sign_in.forget(_credential(request))
                return _refusal(request, refused)
            except (web.HTTPException, ConnectionError):
                raise
            except Exception:
                log_fault(request)
                return _refusal(request, our_fault())

        return handle

    async def _call(self, endpoint: Endpoint, request: web.Request) -> web.Response:
        """A move is timed once all of it has arrived, and before it joins any queue."""
        backend, sign_in, content = self.backend, self._sign_in, await body_of(request)
        now, is_move = backend.services.clock.now(), endpoint.is_move
        moves = backend.services.moves
        with moves.waiting(request.match_info["key"], now) if is_move else nullcontext():
            credential, language = _credential(request), language_for(request)
            if endpoint.is_open and backend.allows_guests and not credential:
                charge(
                    backend.limits.unsigned_requests_of_address,
                    backend.address_of(request),
                    endpoint.cost,
                )
                person = NOBODY
            else:
                person = await sign_in.person(
                    credential, request, endpoint.cost, from_memory=is_move
                )
            visit = Visit(backend, request, person, language, now, content, token_in(credential))
            return _json(await endpoint.handler(visit) or {})

    async def _add_guest(self, request: web.Request) -> web.Response:
        self._count_unsigned(request)
        return _json(await new_guest(self.backend, request, language_for(request)))

    async def _index(self, request: web.Request) -> web.Response:
        public = self.backend.telegram.links.web_url if self.backend.telegram else None
        headers = index_headers(request.host, URL(public or "").host_port_subcomponent or "")
        return self._index_in(language_for(request)).response(request, headers)

    async def _words(self, request: web.Request) -> web.Response:
        """Anyone gets the page's words, since it takes words to say that a credential is bad."""
        self._count_unsigned(request)
        language = language_for(request)
        if launch := self._sign_in.launch(_credential(request)):
            with suppress(Refused):
                own = await self.backend.read(lambda it: it.store.profiles.get(launch.person.id))
                language = load_languages().closest(own.language_for(launch.language_code))
        return self._words_in(language).response(request, _PRIVATE)

    def _write_index(self, _: Language) -> Asset:
        return self._files.index(
            language=tag_of(_),
            direction=_.locale.text_direction,
            bot=self.backend.telegram.links.username if self.backend.telegram else "",
            guests=str(self.backend.allows_guests).lower(),
            too_old=_(
                "This browser is too old for the card table. Update it, or use another:"
                " the table needs iOS 15.4 or Chrome 100."
            ),
        )

    def _write_words(self, language: Language) -> Asset:
        return Asset.of("application/json", to_json(words_for(language, self._texts)))

    def _count_unsigned(self, request: web.Request) -> None:
        charge(self.backend.limits.unsigned_requests_of_address, self.backend.address_of(request))


def _credential(request: web.Request) -> str:
    return request.headers.get("Authorization", "")


def _refusal(request: web.Request, refused: Refused) -> web.Response:
    refusal = refusals.as_json(language_for(request), refused)
    return _json(refusal, refusal["status"])


def _json(content: Json, status: int = 200) -> web.Response:
    return web.Response(
        body=to_json(content), status=status, content_type="application/json", headers=_PRIVATE
    )
