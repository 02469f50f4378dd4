"""Sending a message as a photo, where that works."""

from hashlib import sha256
from typing import Any

import telegram
from cachetools import LRUCache
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError, TimedOut

from bot.chat.faults import cause_of
from bot.chat.outgoing.parcel import Parcel
from bot.clock import Clock
from bot.logs import Trouble

_TIMEOUT = 7  # so that the text follows within ten seconds
_REST_AFTER_A_TIMEOUT = 60
_MOST_FILE_IDS = 4096  # there are 1,820 hands


class Photos:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._clock = clock
        self._file_ids = LRUCache[bytes, str](_MOST_FILE_IDS)  # by the picture's digest
        self._trouble = Trouble("Sending pictures", clock)
        self._resume_at = 0.0

    async def send(self, parcel: Parcel, photo: bytes, **options: Any) -> telegram.Message | None:
        """Send the photo, or return `None` if the text should go alone and can."""
        if parcel.timeouts or self._clock.now() < self._resume_at:
            return None
        try:
            sent = await self._send(photo, options)
        except (RetryAfter, ChatMigrated, Forbidden):
            raise
        except BadRequest:  # the chat's own affair, such as a missing right
            return None
        except TelegramError as error:
            self._trouble.report(cause_of(error))
            if isinstance(error, TimedOut):
                parcel.timeouts += 1
                self._resume_at = self._clock.now() + _REST_AFTER_A_TIMEOUT
            return None
        self._trouble.clear()
        return sent

    async def _send(self, photo: bytes, options: dict[str, Any]) -> telegram.Message:
        digest = sha256(photo).digest()
        if file_id := self._file_ids.get(digest):
            try:
                return await self._bot.send_photo(photo=file_id, read_timeout=_TIMEOUT, **options)
            except BadRequest as error:
                if "file" not in error.message.lower():
                    raise
        sent = await self._bot.send_photo(
            photo=photo, filename="hand.png", read_timeout=_TIMEOUT, **options
        )
        if sent.photo:
            self._file_ids[digest] = sent.photo[-1].file_id
        return sent
