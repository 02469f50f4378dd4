"""A webhook that answers 200 only after the commit."""

import hmac
from http import HTTPStatus

from aiohttp import web
from telegram import Bot, Update
from telegram.error import TelegramError

from bot.clock import Clock
from bot.delivery.engine import Engine
from bot.delivery.faults import raise_if_revoked
from bot.delivery.intake import ALLOWED_UPDATES
from bot.errors import DatabaseUnavailable
from bot.storage.database import Database

MAX_BODY_BYTES = 1024 * 1024
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_LONGEST_REDELIVERY_DELAY = 130
_SECONDS_BETWEEN_CHECKS = 30
_UPDATE_IDS = range(2**63)


class Webhook:
    def __init__(
        self, bot: Bot, engine: Engine, database: Database, url: str, secret: str, clock: Clock
    ) -> None:
        self._bot = bot
        self._engine = engine
        self._database = database
        self._url = url
        self._secret = secret
        self._clock = clock
        self._started_at = clock.now()
        self._emptied_at = -1.0
        self.is_stuck = False

    @property
    def is_caught_up(self) -> bool:
        behind_since = max(self._started_at, self._database.last_failed_at)
        has_waited = self._clock.now() - behind_since > _LONGEST_REDELIVERY_DELAY
        return self._emptied_at >= behind_since or has_waited

    async def register(self) -> None:
        await self._bot.set_webhook(
            self._url, allowed_updates=ALLOWED_UPDATES, secret_token=self._secret
        )

    async def run(self) -> None:
        """Asks after the backlog. With no updates coming, this is how a revoked token shows."""
        checked_at = -1.0
        while True:
            now = self._clock.now()
            if not self.is_caught_up or now - checked_at >= _SECONDS_BETWEEN_CHECKS:
                checked_at = now
                await self._check(now)
            await self._clock.sleep(1)

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            return web.Response(status=HTTPStatus.FORBIDDEN)
        try:
            update = Update.de_json(await request.json(), self._bot)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        if not isinstance(update.update_id, int) or update.update_id not in _UPDATE_IDS:
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        try:
            await self._engine.receive([update])
        except DatabaseUnavailable:
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
        return web.Response()

    async def _check(self, now: float) -> None:
        try:
            info = await self._bot.get_webhook_info()
        except TelegramError as error:
            await raise_if_revoked(self._bot, error)
            return
        if not info.pending_update_count:
            self._emptied_at = now
        failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
        is_refused = failed_at > max(self._started_at, now - _LONGEST_REDELIVERY_DELAY)
        self.is_stuck = not info.url or (is_refused and info.pending_update_count > 0)
