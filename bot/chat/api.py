"""Calling Telegram's Bot API over aiohttp, and reading its errors."""

import json
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import (
    EndPointNotFound,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)
from telegram.request import BaseRequest, RequestData

from bot.clock import backoff
from bot.errors import TokenRejected

_CONNECT_TIMEOUT = 5
_READ_TIMEOUT = 25.0  # giving up on a send that is merely slow would repeat it

_LONGEST_CAUSE = 150


class AiohttpRequest(BaseRequest):
    """This carries the calls of python-telegram-bot (PTB), in place of its own HTTP client."""

    def __init__(self, origin: str) -> None:
        # aiohttp's own `trust_env` would look this up, in two threads, for every request.
        address = urlsplit(origin)
        self._proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _READ_TIMEOUT

    async def initialize(self) -> None:
        if self._session is None:
            unlimited = aiohttp.TCPConnector(limit=0)  # the sender limits itself
            self._session = aiohttp.ClientSession(connector=unlimited, proxy=self._proxy)

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
        self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        *_: Any,
        **__: Any,
    ) -> tuple[int, bytes]:
        assert self._session
        seconds = read_timeout if isinstance(read_timeout, int | float) else _READ_TIMEOUT
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=_CONNECT_TIMEOUT)
        try:
            async with self._session.request(
                method, url, data=_form(request_data), timeout=timeout
            ) as response:
                status, body = response.status, await response.read()
        except aiohttp.ClientError as error:
            # Only the type is passed on: the text may hold the URL, and so the token.
            raise NetworkError(type(error).__name__) from None
        except TimeoutError:
            raise TimedOut from None
        if not _is_from_telegram(url.rpartition("/")[2], status, body):
            raise NetworkError(f"HTTP {status} from something that is not a Bot API server")
        return status, body


def _is_from_telegram(method: str, status: int, body: bytes) -> bool:
    """A proxy's 403 must not be read as the bot's being kicked, nor its 200 as a result."""
    try:
        answer = json.loads(body)
    except (ValueError, RecursionError):
        return False
    match answer:
        case {"ok": False}:
            return status >= HTTPStatus.BAD_REQUEST
        case {"ok": True, "result": result} if status == HTTPStatus.OK:
            return _is_result_of(method, result)
    return False


def _is_result_of(method: str, result: object) -> bool:
    match method, result:
        case "getUpdates", list(updates):
            ids = (isinstance(update, dict) and update.get("update_id") for update in updates)
            return all(type(update_id) is int for update_id in ids)
        case "getUpdates", _:
            return False
        case "getMyCommands", list():
            return True
        case _, {"message_id": int(), "date": int(), "chat": dict()}:
            return True
        case _, dict(fields):
            return method.startswith("get") and bool(fields)
    return result is True and not method.startswith(("get", "send"))


def _form(request_data: RequestData | None) -> aiohttp.FormData | None:
    if request_data is None:
        return None
    form = aiohttp.FormData(request_data.json_parameters)
    for name, (filename, content, content_type) in request_data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    return form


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
    """Return how long Telegram has asked the bot to wait, if it has."""
    wait = error.retry_after if isinstance(error, RetryAfter) else None
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def seconds_to_wait(error: TelegramError, failures: int) -> float:
    return flood_seconds(error) or backoff(failures)


def cause_of(error: TelegramError) -> str:
    """Describe an error in a few words, since a proxy's can be a whole page."""
    return error.message[:_LONGEST_CAUSE]
