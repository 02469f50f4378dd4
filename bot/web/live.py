"""The live channel: a page names a feed, and is sent its state whenever that changes."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from pydantic_core import to_json

from bot.clock import wait_for
from bot.play.refusals import Refused
from bot.text.language import load_languages
from bot.web import refusals
from bot.web.backend import BODY_BYTES, SECONDS_TO_SEND, Backend
from bot.web.feature import Feed, FeedState
from bot.web.signin import NOBODY, person_with, token_in
from bot.web.visit import Body, Visit, language_for, parsed

_log = logging.getLogger(__name__)

_SECONDS_A_ROUND = 0.7
_WATCHERS_IN_A_USUAL_ROUND = 1000  # with more, rounds take longer, so that answers come first
_SECONDS_WHEN_IDLE = 0.1
_SECONDS_BETWEEN_REPEATS = 10  # by which a page knows that its connection is alive
_SECONDS_BETWEEN_PINGS = 30


class Hello(Body):
    """The one message that a page sends."""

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

    def hang_up(self) -> None:
        """The page will connect again, and be told if it can no longer watch."""
        if transport := self.visit.request.transport:
            transport.abort()


@dataclass(slots=True)
class _Audience:
    watchers: set[_Watcher] = field(default_factory=set)
    latest: FeedState | None = None


class Live:
    """This holds the pages' sockets, and polls the feeds that they watch."""

    def __init__(self, backend: Backend, feeds: Mapping[str, Feed]) -> None:
        self._backend = backend
        self._feeds = feeds
        self._audiences: dict[str, dict[str, _Audience]] = {name: {} for name in feeds}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Poll meanwhile, and then hang up, so that pages find another worker or the next start."""
        stopping = asyncio.Event()
        task = asyncio.create_task(self._run(stopping))
        try:
            yield
        finally:
            stopping.set()
            await task
            for _, audiences in self._parts():
                for watcher in _watchers_in(audiences):
                    watcher.hang_up()

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        backend, limits = self._backend, self._backend.limits
        address = backend.address_of(request)
        with limits.sockets.take(), ExitStack() as held:
            socket = web.WebSocketResponse(
                timeout=1,
                heartbeat=_SECONDS_BETWEEN_PINGS,
                compress=False,
                max_msg_size=BODY_BYTES,
                writer_limit=sys.maxsize,  # a send never waits: `_tell` passes over a slow page
            )
            with limits.unsigned_sockets_of_address.take(address):
                await socket.prepare(request)
                first = await _first_message(socket)
            language = language_for(request)
            try:
                hello = parsed(first, Hello)
                language = load_languages().closest(hello.language) if hello.language else language
                feed = self._feeds.get(hello.feed)
                credential = hello.credential or ""
                if feed and feed.is_open and backend.allows_guests and not credential:
                    person = NOBODY
                    held.enter_context(limits.unsigned_sockets_of_address.take(address))
                else:
                    person = await person_with(backend, request, credential)
                    held.enter_context(limits.sockets_of_person.take(person.id))
                if feed is None:
                    raise refusals.not_found()
                now = backend.services.clock.now()
                visit = Visit(backend, request, person, language, now, token=token_in(credential))
                key = await feed.admit(visit, hello.key)
                await _watch(self._audiences[hello.feed], key, _Watcher(visit, socket))
            except Refused as refused:
                with suppress(ConnectionError):
                    await socket.send_json(refusals.as_json(language, refused))
        await socket.close()
        return socket

    async def _run(self, stopping: asyncio.Event) -> None:
        """A round's work is spread over its time, so that no answer waits behind all of it."""
        now = asyncio.get_running_loop().time
        while not stopping.is_set():
            began_at = now()
            parts = list(self._parts())
            watchers = sum(len(_watchers_in(audiences)) for _, audiences in parts)
            seconds = _SECONDS_A_ROUND * max(1, watchers / _WATCHERS_IN_A_USUAL_ROUND)
            for done, (name, audiences) in enumerate(parts, 1):
                try:
                    with suppress(Refused):  # the database is away, and has logged that
                        await self._refresh(self._feeds[name], audiences)
                except Exception:
                    _log.exception("Could not read the feed %s", name)
                await wait_for(stopping, began_at + seconds * done / len(parts) - now())
            if not parts:
                await wait_for(stopping, _SECONDS_WHEN_IDLE)

    def _parts(self) -> Iterator[tuple[str, dict[str, _Audience]]]:
        """Each feed's name and audiences, in as many parts as it takes reads."""
        for name, by_key in self._audiences.items():
            watched = list(by_key.items())
            size = self._feeds[name].keys_in_a_read
            for start in range(0, len(watched), size):
                yield name, dict(watched[start : start + size])

    async def _refresh(self, feed: Feed, audiences: Mapping[str, _Audience]) -> None:
        async with self._backend.reading() as context:
            by_key = await feed.read(context.store, list(audiences))
            # Tokens are read last, so that a voided one gets nothing that came after it.
            watchers = _watchers_in(audiences)
            tokens = {watcher: watcher.visit.token for watcher in watchers if watcher.visit.token}
            valid = await context.store.people.valid_tokens(set(tokens.values()))
        for watcher, token in tokens.items():
            if token not in valid:
                watcher.hang_up()
        for key, audience in audiences.items():
            if by_key.get(key) != audience.latest:  # an equal state keeps its identity, for `_tell`
                audience.latest = by_key.get(key)
            await _tell(feed, audience)


def _watchers_in(audiences: Mapping[str, _Audience]) -> list[_Watcher]:
    return [watcher for audience in audiences.values() for watcher in audience.watchers]


async def _watch(audiences: dict[str, _Audience], key: str, watcher: _Watcher) -> None:
    audience = audiences.setdefault(key, _Audience())
    audience.watchers.add(watcher)
    try:
        await watcher.socket.receive()  # a page has no more to say, so whatever comes is the end
    finally:
        audience.watchers.remove(watcher)
        if not audience.watchers:
            del audiences[key]


async def _tell(feed: Feed, audience: _Audience) -> None:
    state = audience.latest
    now = asyncio.get_running_loop().time()
    if state is None:
        for watcher in audience.watchers:
            watcher.hang_up()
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
        watcher.has = state
        person_id = watcher.visit.person.id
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
