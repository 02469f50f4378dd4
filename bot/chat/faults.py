"""Reading Telegram's errors."""

from datetime import timedelta

from telegram import Bot
from telegram.error import EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from bot.clock import backoff
from bot.errors import TokenRejected

_LONGEST_CAUSE = 150


async def raise_if_revoked(bot: Bot, error: TelegramError) -> None:
    """PTB cannot tell a bad token from any other 404, so ask again."""
    if not isinstance(error, InvalidToken | EndPointNotFound):
        return
    try:
        await bot.get_me()
    except InvalidToken:
        raise TokenRejected from None
    except TelegramError:
        return


def flood_seconds(error: TelegramError) -> float | None:
    """How long Telegram has asked the bot to wait, if it has."""
    wait = error.retry_after if isinstance(error, RetryAfter) else None
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def seconds_to_wait(error: TelegramError, failures: int) -> float:
    return flood_seconds(error) or backoff(failures)


def cause_of(error: TelegramError) -> str:
    """Describe an error in a few words, since a proxy's can be a whole page."""
    return error.message[:_LONGEST_CAUSE]
