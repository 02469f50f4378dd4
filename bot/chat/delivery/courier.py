"""One try at sending one thing to Telegram."""

import logging
from contextlib import suppress
from typing import Any

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat.delivery.faults import cause_of, raise_if_revoked
from bot.chat.delivery.reports import SendFailed, Sent
from bot.chat.loading import loaded
from bot.chat.messages import Answer, InlineAnswer, Keyboard, Queued, Toast
from bot.chat.workshop import Workshop
from bot.clock import Clock
from bot.storage.database import Database

_log = logging.getLogger(__name__)

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Courier:
    def __init__(self, bot: Bot, workshop: Workshop, database: Database, clock: Clock) -> None:
        self._database = database
        self._bot = bot
        self._workshop = workshop
        self._clock = clock

    async def deliver(self, queued: Queued) -> Sent | SendFailed | TelegramError:
        """An error is returned, not raised, when it may pass."""
        if not queued.is_readable:
            return SendFailed(queued)
        try:
            return Sent(queued, await self._send(queued), self._clock.now())
        except ChatMigrated as error:
            return SendFailed(queued, moved_to=error.new_chat_id)
        except (BadRequest, Forbidden) as error:
            cause = cause_of(error)
            if not (queued.message.reaction or "not modified" in cause):
                _log.info("Chat %d refused a message: %s", queued.chat_id, cause)
            is_gone = isinstance(error, Forbidden) or "chat not found" in cause.lower()
            return SendFailed(queued, is_chat_gone=is_gone and not queued.message.reaction)
        except TelegramError as error:
            await raise_if_revoked(self._bot, error)
            return error
        except Exception:
            _log.exception("Dropped a message to chat %d", queued.chat_id)
            return SendFailed(queued)

    async def answer(self, answer: Answer) -> None:
        with suppress(TelegramError):  # by the time of a second try, the query would have expired
            if isinstance(answer, Toast):
                await self._bot.answer_callback_query(
                    answer.query_id, answer.text or None, show_alert=answer.is_alert
                )
            else:
                await self._answer_inline(answer)

    async def _send(self, queued: Queued) -> int | None:
        message = queued.message
        if message.reaction and message.reply_to:
            await self._bot.set_message_reaction(queued.chat_id, message.reply_to, message.reaction)
            return None
        content = await (await loaded(message, self._database)).render(self._workshop)
        options: dict[str, Any] = {
            "chat_id": queued.chat_id,
            "parse_mode": ParseMode.HTML,
            "reply_markup": _markup(message.keyboard),
        }
        if message.edits:
            await self._bot.edit_message_text(content.html, message_id=message.edits, **options)
            return message.edits
        options["message_thread_id"] = queued.topic or None
        if message.reply_to:
            quoted = ReplyParameters(message.reply_to, allow_sending_without_reply=True)
            options["reply_parameters"] = quoted
        if file := content.file:
            sent = await self._bot.send_document(
                document=file.content, filename=file.name, caption=content.html, **options
            )
            return sent.message_id
        if content.photo:
            with suppress(BadRequest):  # whatever is wrong with photos here, text may still do
                sent = await self._bot.send_photo(
                    photo=content.photo, filename="hand.png", caption=content.html, **options
                )
                return sent.message_id
        sent = await self._bot.send_message(
            text=content.html, link_preview_options=_NO_PREVIEW, **options
        )
        return sent.message_id

    async def _answer_inline(self, answer: InlineAnswer) -> None:
        results, advice = [], None
        if answer.message:
            html = (await answer.message.render(self._workshop)).html
            content = InputTextMessageContent(html, ParseMode.HTML)
            results = [InlineQueryResultArticle("solutions", answer.title, content)]
        else:
            advice = InlineQueryResultsButton(answer.title, start_parameter="help")
        # A cached answer would reveal a hand without the bot's hearing of it.
        await self._bot.answer_inline_query(
            answer.query_id, results, cache_time=0, is_personal=True, button=advice
        )


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(key.label, url=key.url, callback_data=key.data) for key in row]
        for row in keyboard
    ]
    return InlineKeyboardMarkup(rows) if rows else None
