"""Taking in updates by a webhook, and asking Telegram whether any are held up."""

import hmac
from http import HTTPStatus

from aiohttp import web
from telegram import Bot, WebhookInfo
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.chat.api import cause_of, raise_if_revoked
from bot.chat.incoming.intake import ALLOWED_UPDATES, Intake, Receive
from bot.clock import Clock
from bot.errors import DatabaseUnavailable

RETRY_SOON = {"Retry-After": "2"}
"""This goes with a 503. Without it, Telegram's delays double up to two minutes."""
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_LONGEST_REDELIVERY_DELAY = 130
_SECONDS_FOR_A_BACKLOG_AT_START = 10
_SECONDS_BETWEEN_CHECKS = 30
_UPDATE_IDS = range(2**63)


class Webhook(Intake):
    def __init__(self, bot: Bot, receive: Receive, url: str, secret: str, clock: Clock) -> None:
        super().__init__("The webhook", bot, receive, clock)
        self._url = url
        self._secret = secret
        self._started_at = clock.now()
        self._checked_at = 0.0
        self._resumed_at: float | None = None  # the first delivery since a check found it behind
        self._last_failure: tuple[float, float] | None = None  # by Telegram's clock, and by ours
        self._fault: str | None = None

    @property
    def is_stuck(self) -> bool:
        return self._fault is not None

    async def register(self) -> None:
        await self._bot.set_webhook(
            self._url, allowed_updates=ALLOWED_UPDATES, secret_token=self._secret
        )

    async def run(self) -> None:
        """Keep asking about the webhook, which is how a revoked token or a broken proxy shows."""
        while True:
            await self._check_unless_within(_SECONDS_BETWEEN_CHECKS)
            await self._clock.sleep(1)

    async def heard_until(self) -> float:
        await self._check_unless_within(1)
        now = self._clock.now()
        # Deliveries have flowed for so long that whatever still waits will never get through.
        has_waited = self._resumed_at and now - self._resumed_at > _LONGEST_REDELIVERY_DELAY
        return now if has_waited else self._heard_until

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            return web.Response(status=HTTPStatus.FORBIDDEN)
        try:
            raw = await request.json()
            update_id = raw["update_id"]
        except (ValueError, TypeError, LookupError, RecursionError):
            update_id = None
        if not isinstance(update_id, int) or update_id not in _UPDATE_IDS:
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        try:
            await self._take_in([raw])
        except DatabaseUnavailable:
            self._resumed_at = None
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE, headers=RETRY_SOON)
        if self._heard_until < self._checked_at:
            self._resumed_at = self._resumed_at or self._clock.now()
        return web.Response()

    async def _check_unless_within(self, seconds: float) -> None:
        now = self._clock.now()
        if now - self._checked_at < seconds:
            return
        self._checked_at = now
        try:
            is_behind = self._review(await self._bot.get_webhook_info(), now)
        except TelegramError as error:
            await raise_if_revoked(self._bot, error)
            self._trouble.report(cause_of(error))
            is_behind = not isinstance(error, BadRequest | InvalidToken)  # waiting cures neither
        if not is_behind:
            self._heard_until = now
            self._resumed_at = None

    def _review(self, info: WebhookInfo, now: float) -> bool:
        """Log any fault, and return whether updates are held up, and not just in flight."""
        failed_at = self._time_of_last_failure(info, now)
        is_failing = info.pending_update_count > 0 and now - failed_at < _LONGEST_REDELIVERY_DELAY
        self._fault = None
        if info.url != self._url:
            self._fault = "it has been removed or changed. Is this token in use elsewhere?"
        elif is_failing and failed_at > self._started_at:
            self._fault = f"Telegram says: {info.last_error_message}"
        if self._fault:
            self._trouble.report(self._fault)
        else:
            self._trouble.clear()
        is_starting = now - self._started_at < _SECONDS_FOR_A_BACKLOG_AT_START
        return is_failing or (is_starting and info.pending_update_count > 0)

    def _time_of_last_failure(self, info: WebhookInfo, now: float) -> float:
        """Telegram's clock may differ from ours, so a new failure dates from when it is seen."""
        date = info.last_error_date.timestamp() if info.last_error_date else 0
        if self._last_failure is None:
            self._last_failure = date, min(date, self._started_at)
        elif date > self._last_failure[0]:
            self._last_failure = date, now
        return self._last_failure[1]
