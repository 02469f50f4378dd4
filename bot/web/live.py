"""The live channel: a page names a feed, and is sent its state whenever that changes."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from pydantic_core import to_json

from bot.clock import wait_for
from bot.game.people import Person
from bot.play.context import Context
from bot.play.refusals import Refused
from bot.storage.database import Store
from bot.text.language import load_languages
from bot.web import refusals
from bot.web.backend import BODY_BYTES, SECONDS_TO_SEND, Backend
from bot.web.feature import Feed, FeedState
from bot.web.files import language_for
from bot.web.signin import NOBODY, SignIn, token_in
from bot.web.visit import Body, Visit, parsed

_log = logging.getLogger(__name__)

_SECONDS_A_ROUND = 0.7
_WATCHERS_IN_A_USUAL_ROUND = 1000  # with more, rounds take longer, so that answers come first
_SECONDS_WHEN_IDLE = 0.1
_SECONDS_BETWEEN_REPEATS = 10  # by which a page knows that its connection is alive
_SECONDS_BETWEEN_PINGS = 30


class Hello(Body):
    credential: str | None
    feed: str
    key: str
    language: str = ""


@dataclass(eq=False, slots=True)
class _Watcher:
    visit: Visit
    socket: web.WebSocketResponse
    has: FeedState | None = None
    message: bytes = b""
    sent_at: float = 0


@dataclass(slots=True)
class _Audience:
    watchers: set[_Watcher] = field(default_factory=set)
    latest: FeedState | None = None


class Live:
    def __init__(self, backend: Backend, sign_in: SignIn, feeds: Mapping[str, Feed]) -> None:
        self._backend = backend
        self._sign_in = sign_in
        self._feeds = feeds
        self._audiences: dict[str, dict[str, _Audience]] = {name: {} for name in feeds}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """It ends by hanging up, so that pages find another worker, or the next start."""
        stopping = asyncio.Event()
        task = asyncio.create_task(self._run(stopping))
        try:
            yield
        finally:
            stopping.set()
            await task
            for by_key in self._audiences.values():
                for watcher in [each for it in by_key.values() for each in it.watchers]:
                    _hang_up(watcher)

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        backend, limits = self._backend, self._backend.limits
        with limits.sockets.take(), ExitStack() as held:
            socket = web.WebSocketResponse(
                timeout=1,
                heartbeat=_SECONDS_BETWEEN_PINGS,
                compress=False,
                max_msg_size=BODY_BYTES,
                writer_limit=sys.maxsize,  # a send never waits: `_tell` passes over a slow page
            )
            with limits.unsigned_sockets_of_address.take(self._backend.address_of(request)):
                await socket.prepare(request)
                first = await _first_message(socket)
            language = language_for(request)
            try:
                hello = parsed(first, Hello)
                language = load_languages().closest(hello.language) if hello.language else language
                person = await self._signed_in(hello, request, held)
                now = backend.services.clock.now()
                token = token_in(hello.credential or "")
                visit = Visit(backend, request, person, language, now, token=token)
                await self._serve(visit, hello, socket)
            except Refused as refused:
                with suppress(ConnectionError):
                    await socket.send_json(refusals.as_json(language, refused))
        await socket.close()
        return socket

    async def _signed_in(self, hello: Hello, request: web.Request, held: ExitStack) -> Person:
        backend, feed = self._backend, self._feeds.get(hello.feed)
        if feed and feed.is_open and backend.allows_guests and not hello.credential:
            held.enter_context(
                backend.limits.unsigned_sockets_of_address.take(backend.address_of(request))
            )
            return NOBODY
        person = await self._sign_in.person(hello.credential or "", request)
        held.enter_context(backend.limits.sockets_of_person.take(person.id))
        return person

    async def _serve(self, visit: Visit, hello: Hello, socket: web.WebSocketResponse) -> None:
        if hello.feed not in self._feeds:
            raise refusals.not_found()
        key = await self._feeds[hello.feed].admit(visit, hello.key)
        with self._watching(hello.feed, key, _Watcher(visit, socket)):
            await socket.receive()  # a page has no more to say, so whatever comes is the end

    @contextmanager
    def _watching(self, feed: str, key: str, watcher: _Watcher) -> Iterator[None]:
        audience = self._audiences[feed].setdefault(key, _Audience())
        audience.watchers.add(watcher)
        try:
            yield
        finally:
            audience.watchers.remove(watcher)
            if not audience.watchers:
                del self._audiences[feed][key]

    async def _run(self, stopping: asyncio.Event) -> None:
        """A round's work is spread over its time, so that no answer waits behind all of it."""
        now = asyncio.get_running_loop().time
        while not stopping.is_set():
            parts, began_at = list(self._parts()), now()
            watchers = sum(len(it.watchers) for _, part in parts for it in part.values())
            seconds = _SECONDS_A_ROUND * max(1, watchers / _WATCHERS_IN_A_USUAL_ROUND)
            for done, (name, audiences) in enumerate(parts, 1):
                try:
                    with suppress(Refused):  # the database is away, and has said so
                        await self._refresh(self._feeds[name], audiences)
                except Exception:
                    _log.exception("Could not read the feed %s", name)
                await wait_for(stopping, began_at + seconds * done / len(parts) - now())
            if not parts:
                await wait_for(stopping, _SECONDS_WHEN_IDLE)

    def _parts(self) -> Iterator[tuple[str, dict[str, _Audience]]]:
        for name, by_key in self._audiences.items():
            watched, size = list(by_key.items()), self._feeds[name].keys_in_a_read
            for start in range(0, len(watched), size):
                yield name, dict(watched[start : start + size])

    async def _refresh(self, feed: Feed, audiences: Mapping[str, _Audience]) -> None:
        async def read(context: Context) -> Mapping[str, FeedState]:
            """Tokens are read last, so that a voided one gets nothing that came after it."""
            by_key = await feed.read(context.store, list(audiences))
            await _hang_up_on_signed_out(context.store, audiences.values())
            return by_key

        by_key = await self._backend.read(read)
        for key, audience in audiences.items():
            if by_key.get(key) != audience.latest:
                audience.latest = by_key.get(key)
            await _tell(feed, audience)


async def _hang_up_on_signed_out(store: Store, audiences: Iterable[_Audience]) -> None:
    """Their pages will ask again, and be told why."""
    digests = {
        watcher: watcher.visit.token
        for audience in audiences
        for watcher in audience.watchers
        if watcher.visit.token
    }
    valid = await store.people.valid_tokens(set(digests.values()))
    for watcher, digest in digests.items():
        if digest not in valid:
            _hang_up(watcher)


async def _tell(feed: Feed, audience: _Audience) -> None:
    state, now = audience.latest, asyncio.get_running_loop().time()
    if state is None:
        for watcher in audience.watchers:
            _hang_up(watcher)  # it will ask again, and be told why
        return
    due = [
        watcher
        for watcher in audience.watchers
        if watcher.has is not state or now - watcher.sent_at > _SECONDS_BETWEEN_REPEATS
    ]
    shared = to_json(state.shared) if due and not feed.narrow else b""
    for watcher in due:
        transport = watcher.visit.request.transport
        if transport is None or transport.get_write_buffer_size():
            continue  # a slow page skips a state, and holds up nobody
        watcher.has, person_id = state, watcher.visit.person.id
        if feed.narrow:
            message = to_json(feed.narrow(state, person_id))
        else:
            message = b'{"shared":%b,"own":%b}' % (shared, to_json(state.own.get(person_id)))
        if message != watcher.message or now - watcher.sent_at > _SECONDS_BETWEEN_REPEATS:
            watcher.message, watcher.sent_at = message, now
            with suppress(ConnectionError):
                await watcher.socket.send_frame(message, WSMsgType.TEXT)


async def _first_message(socket: web.WebSocketResponse) -> str:
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS_TO_SEND):
            message = await socket.receive()
        if message.type is WSMsgType.TEXT:
            return str(message.data)
    return ""


def _hang_up(watcher: _Watcher) -> None:
    if transport := watcher.visit.request.transport:
        transport.abort()
