"""HTTP, the token, and faults on demand."""

import asyncio
import inspect
import json
import re
from collections import Counter
from contextlib import ExitStack
from itertools import count

from aiohttp import web

from tests.bot_api import spec
from tests.bot_api.chats import Chat
from tests.bot_api.flood import FloodControl
from tests.bot_api.methods import Methods
from tests.bot_api.objects import TOKEN
from tests.bot_api.refusals import Refusal, Violation
from tests.bot_api.updates import Updates
from tests.ports import held_port

_LARGEST_UPLOAD = 50_000_000
# In a form, every other value is JSON.
_STRINGS = re.compile(
    r"text|caption|parse_mode|url|secret_token|language_code|photo|\w+_query_id|inline_message_id"
    r"|description|inline_query_placeholder"
)


class Server:
    def __init__(self, clock, latency=0):
        self.clock = clock
        self.latency = latency
        self.token = TOKEN
        self.privacy_mode = False
        """@BotFather's switch. A chat's `keeps_privacy_mode` outlasts it."""
        self.lag = 0
        """The seconds by which its dates are behind the clock."""
        self.files = {}
        self.uploads = 0
        self.has_main_web_app = False
        self.has_inline_mode = True
        self.can_join_groups = True
        self.has_own_settings = True
        """A server from before Bot API 10.5 has no setMySettings."""
        self.description = ""
        self.other_usernames = []
        self.inline_messages = {}
        """Each one's versions, the latest last."""
        self.updates = Updates(clock)
        self.flood = FloodControl()
        self.chats = {}
        self.menus = {}
        self.answers = {}
        self.calls = Counter()
        self.violations = []
        self.interceptor = None
        """Called with each method and its parameters. It may raise a `Refusal`, or wait."""
        self.after_call = None
        """Likewise, once the call has taken effect."""
        self.port = 0
        self._held = ExitStack()
        self._methods = Methods(self)
        self._numbers = count(1)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def date(self):
        return int(self.clock.now() - self.lag)

    async def __aenter__(self):
        self.port = self._held.enter_context(held_port())
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.updates.close()
        await self.stop()
        self._held.close()

    async def start(self):
        application = web.Application(client_max_size=_LARGEST_UPLOAD)
        application.router.add_post("/bot{token}/{method}", self._serve)
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()

    async def stop(self):
        await self._runner.cleanup()

    def chat(self, kind="supergroup", **options):
        number = next(self._numbers)
        chat_id = -number - (10**12 if kind == "supergroup" else 1000)
        return self.chats.setdefault(chat_id, Chat(self, chat_id, kind, **options))

    def private_chat(self, user):
        return self.chats.setdefault(user.id, Chat(self, user.id, "private", members=[user]))

    def refuse(self, method, refusal, chat=None):
        def interceptor(called, given):
            if called == method and (chat is None or given["chat_id"] == chat.id):
                raise refusal

        self.interceptor = interceptor

    def ask(self, kind, query):
        """Returns the id under which the bot's answer will be in `answers`."""
        query_id = str(next(self._numbers))
        self.answers[query_id] = None
        self.updates.add(kind, {"id": query_id} | query)
        return query_id

    async def _serve(self, request):
        method = request.match_info["method"]
        self.calls[method] += 1
        try:
            if request.match_info["token"] != self.token:
                raise Refusal(401, "Unauthorized")
            given = {name: _decoded(name, value) for name, value in (await request.post()).items()}
            return web.json_response({"ok": True, "result": await self.call(method, given)})
        except Refusal as refusal:
            if isinstance(refusal, Violation):
                self.violations.append(f"{method}: {refusal}")
            return web.json_response(refusal.body, status=refusal.status)
        except (AssertionError, LookupError, ValueError) as error:
            self.violations.append(f"{method}: {error!r}")
            raise

    async def call(self, method, given):
        handler = getattr(self._methods, re.sub("([A-Z])", r"_\1", method).lower(), None)
        if handler is None:
            raise Violation("the test server has no such method")
        spec.check_call(method, given)
        await asyncio.sleep(self.latency / 2)
        if self.interceptor:
            await _result_of(self.interceptor(method, given))
        result = await _result_of(handler(given))
        spec.check_result(method, result)
        if method == "getMe" and self.other_usernames:  # a field that is newer than the spec
            result["active_usernames"] = [result["username"], *self.other_usernames]
        if self.after_call:
            await _result_of(self.after_call(method, given))
        await asyncio.sleep(self.latency / 2)
        return result


async def _result_of(call):
    return await call if inspect.isawaitable(call) else call


def _decoded(name, value):
    if isinstance(value, web.FileField):
        with value.file as file:
            return file.read()
    return value if _STRINGS.fullmatch(name) else json.loads(value)
