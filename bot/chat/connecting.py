"""The first calls to Telegram, whose failure means that a setting is likely wrong."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from bot.chat.api import AiohttpRequest, cause_of, seconds_to_wait
from bot.clock import Clock
from bot.errors import OperatorError, TokenRejected
from bot.settings import Settings

_TRIES = 3
_SECONDS_FOR_A_TRY = 5

_Result = TypeVar("_Result")


@asynccontextmanager
async def connected(settings: Settings, clock: Clock) -> AsyncIterator[Bot]:
    """Yield the bot, once Telegram has accepted its token."""
    origin = str(settings.telegram_api_url).rstrip("/").removesuffix("/bot")
    request = AiohttpRequest(origin)
    token = settings.telegram_bot_token.get_secret_value()
    bot = Bot(token, base_url=f"{origin}/bot", request=request, get_updates_request=request)
    try:
        await insist(bot.initialize, settings, clock)
        yield bot
    finally:
        await bot.shutdown()


async def insist(
    call: Callable[[], Awaitable[_Result]], settings: Settings, clock: Clock
) -> _Result:
    """Try a call a few times, and then raise an `OperatorError` that says what to check."""
    tries = 0
    while True:
        try:
            async with asyncio.timeout(_SECONDS_FOR_A_TRY):
                return await call()
        except InvalidToken:
            raise TokenRejected from None
        except (TelegramError, TimeoutError, LookupError, TypeError) as error:
            fault = error if isinstance(error, TelegramError) else TelegramError("no valid answer")
            if isinstance(fault, BadRequest) and "webhook" in fault.message.lower():
                raise OperatorError(
                    f"Check WEBHOOK_URL. Telegram says: {cause_of(fault)}"
                ) from None
            # Workers that start together take turns at setWebhook, which allows one a second.
            tries += not isinstance(fault, RetryAfter)
            if tries == _TRIES:
                host = settings.telegram_api_url.host
                raise OperatorError(
                    f"Cannot reach Telegram at {host} ({cause_of(fault)})."
                    " Check the network and TELEGRAM_API_URL."
                ) from None
            await clock.sleep(seconds_to_wait(fault, tries))
