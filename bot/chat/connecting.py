"""Finding out whether the bot is ready: the first calls to Telegram, and what may be left off.

`run`, `setup` and `status` all go by this.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from enum import Enum
from typing import TypeVar

from telegram import Bot, User
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from bot.chat.api import AiohttpRequest, cause_of, seconds_to_wait
from bot.clock import Clock
from bot.errors import OperatorError, TokenRejected
from bot.settings import Settings
from bot.text.pictures.drawing import has_fonts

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


class Check(Enum):
    """A check's value is the line that tells the host that it has failed."""

    PRIVACY_MODE_OFF = (
        "Privacy mode is on, so plain answers reach the bot only where it is an admin."
        " Run `make24 setup`."
    )
    INLINE_MODE_ON = (
        "Inline mode is off, so duels and solutions cannot be sent into other chats."
        " Run `make24 setup`."
    )
    CAN_JOIN_GROUPS = "The bot cannot be added to groups. Send /setjoingroups to @BotFather."
    FONTS_INSTALLED = (
        "There are no Noto fonts, so boards and statistics come without pictures. On Debian:"
        " apt install fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji"
    )


def checks_of(me: User | None) -> dict[Check, bool | None]:
    """Say whether each check passes. Those of a bot that Telegram has not described are `None`."""
    return {
        Check.PRIVACY_MODE_OFF: bool(me.can_read_all_group_messages) if me else None,
        Check.INLINE_MODE_ON: bool(me.supports_inline_queries) if me else None,
        Check.CAN_JOIN_GROUPS: bool(me.can_join_groups) if me else None,
        Check.FONTS_INSTALLED: has_fonts(),
    }


def failed_checks(me: User | None) -> list[Check]:
    return [check for check, passes in checks_of(me).items() if passes is False]
