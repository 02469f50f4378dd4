"""Updates wait here until they are confirmed, by an offset or by a webhook's 200."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count, islice
from urllib.parse import urlsplit

import aiohttp

from tests.bot_api.refusals import Refusal

_MOST_AT_ONCE = 100
_LIFETIMES = {"callback_query": 150, "inline_query": 30}
_DAY = 86_400
_SHORTEST_REPEATED_POLL = 3
_RIVAL = "terminated by other getUpdates request; make sure that only one bot instance is running"
_HOOKED = (
    "can't use getUpdates method while webhook is active;"
    " use deleteWebhook to delete the webhook first"
)


class Updates:
    def __init__(self, clock):
        self._clock = clock
        self.failed_at = None
        self.pending = {}
        self.refusals = Counter()
        """A webhook's responses other than 200, by status."""
        self.allowed = None
        self.ids = count(500_000)
        self.webhook = None
        self.proxy_ports = []
        """Where the reverse proxy passes webhook requests, in turn."""
        self.keeps_order = True
        self._changed = asyncio.Event()
        self._poller = None
        self._last_poll = (None, 0)  # its offset and its time
        self._expires_at = {}
        self._waiting_polls = 0
        self._turns = count()
        self._pushes = {}
        self._session = None

    @property
    def is_awaited(self):
        return self._waiting_polls > 0

    def add(self, kind, content):
        if self.allowed and kind not in self.allowed:
            return None
        update = {"update_id": next(self.ids), kind: content}
        self.redeliver(update)
        return update

    def redeliver(self, update):
        _, kind = update
        self.pending[update["update_id"]] = update
        self._expires_at[update["update_id"]] = self._clock.now() + _LIFETIMES.get(kind, _DAY)
        self._changed.set()
        if self.webhook:
            self._push_in_turn(update)

    async def poll(self, given):
        if self.webhook:
            raise Refusal(409, _HOOKED)
        self.allowed = given.get("allowed_updates", self.allowed)
        offset, timeout, now = given.get("offset", 0), given.get("timeout", 0), self._clock.now()
        for update_id in list(self.pending):
            if update_id < offset or self._expires_at[update_id] < now:
                del self.pending[update_id], self._expires_at[update_id]
        last_offset, polled_at = self._last_poll
        if offset == last_offset and now - polled_at < _SHORTEST_REPEATED_POLL:
            timeout = max(timeout, _SHORTEST_REPEATED_POLL)
        self._last_poll = offset, now
        self._poller = poller = object()
        self._changed.set()
        self._changed = asyncio.Event()
        if not self.pending:
            self._waiting_polls += 1
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), timeout)
            self._waiting_polls -= 1
        if self._poller is not poller:
            raise Refusal(409, _RIVAL)
        return list(islice(self.pending.values(), given.get("limit", _MOST_AT_ONCE)))

    def interrupt_poll(self):
        self._changed.set()

    def set_webhook(self, given):
        was_set, self.webhook = self.webhook, given
        self.allowed = given.get("allowed_updates", self.allowed)
        for update in () if was_set else self.pending.values():
            self._push_in_turn(update)

    async def close(self):
        self.webhook = None
        self._changed.set()
        await asyncio.gather(*self._pushes.values())
        if self._session:
            await self._session.close()

    def _push_in_turn(self, update):
        """Messages queue by chat, and all else by user."""
        _, content = update.values()
        queue = content.get("chat", content.get("from"))["id"] if self.keeps_order else object()
        self._pushes[queue] = asyncio.create_task(self._push(update, self._pushes.get(queue)))

    async def _push(self, update, earlier):
        if earlier:
            await earlier
        self._session = self._session or aiohttp.ClientSession()
        while self.webhook and update["update_id"] in self.pending:
            port = self.proxy_ports[next(self._turns) % len(self.proxy_ports)]
            url = f"http://127.0.0.1:{port}{urlsplit(self.webhook['url']).path}"
            headers = {"X-Telegram-Bot-Api-Secret-Token": self.webhook.get("secret_token", "")}
            retry_after = None
            with suppress(aiohttp.ClientError):
                async with self._session.post(url, json=update, headers=headers) as response:
                    if response.ok:
                        self.pending.pop(update["update_id"], None)
                        return
                    self.refusals[response.status] += 1
                    retry_after = response.headers.get("Retry-After")
            self.failed_at = int(self._clock.now())
            await (self._clock.sleep(int(retry_after)) if retry_after else asyncio.sleep(0.02))
