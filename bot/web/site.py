"""The card table's routes: the page, its words, the live channel, and what features declare."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from aiohttp import web

from bot.play.refusals import Cause, Refused
from bot.text.language import load_languages
from bot.web import runs, sharing, signin
from bot.web.backend import Backend
from bot.web.feature import Endpoint, WebFeature
from bot.web.files import Page
from bot.web.listener import PRIVATE, json_response
from bot.web.live import Live
from bot.web.visit import Visit, body_of, language_for

API = "/api/v1"


class Site:
    """A site routes each request. Its `live` must be running while its `routes` are served."""

    def __init__(self, backend: Backend, features: Sequence[WebFeature]) -> None:
        self.backend = backend
        backend.under_way = [feature.under_way for feature in features if feature.under_way]
        features = [signin.FEATURE, sharing.FEATURE, runs.FEATURE, *features]
        self._page = Page(backend, [feature.page for feature in features if feature.page])
        feeds = {name: feed for feature in features for name, feed in feature.feeds.items()}
        self.live = Live(backend, feeds)
        self.routes = [
            web.get("/", self._page.index),
            web.get("/static/{version}/{name:.+}", self._page.file),
            web.get(f"{API}/words", self._words),
            web.get(f"{API}/live", self.live.connect),
            *(
                web.route(endpoint.method, f"{API}/{endpoint.path}", partial(self._call, endpoint))
                for feature in features
                for endpoint in feature.endpoints
            ),
        ]

    async def _call(self, endpoint: Endpoint, request: web.Request) -> web.Response:
        """A move is timed once all of it has arrived, and before it joins any queue."""
        backend = self.backend
        content = await body_of(request)
        now = backend.services.clock.now()
        credential = "" if endpoint.is_anonymous else request.headers.get("Authorization", "")
        token = signin.token_in(credential)
        try:
            person = await signin.caller_of(backend, request, credential, endpoint)
            visit = Visit(backend, request, person, language_for(request), now, content, token)
            return json_response(await endpoint.handler(visit) or {})
        except Refused as refused:
            if refused.cause is Cause.NOT_SIGNED_IN:
                # A voided token must spend no more of its guest's requests.
                backend.recent_guests.pop(token, None)
            raise

    async def _words(self, request: web.Request) -> web.Response:
        """Anyone gets the page's words, since it takes words to say that a credential is bad."""
        self.backend.charge_address(request)
        language = language_for(request)
        if launch := signin.launch_in(self.backend, request.headers.get("Authorization", "")):
            with suppress(Refused):
                async with self.backend.reading() as context:
                    profile = await context.store.profiles.get(launch.person.id)
                language = load_languages().closest(profile.language_for(launch.language_code))
        return self._page.words_in(language).response(request, PRIVATE)
