"""The calls that send to Telegram: queued messages, files, toasts and inline answers."""

import logging
from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from typing import Any

import telegram
from cachetools import LRUCache
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError, TimedOut

from bot.chat.api import cause_of, raise_if_revoked
from bot.chat.outgoing.messages import (
    Answer,
    Button,
    InlineAnswer,
    Keyboard,
    Kind,
    Message,
    Queued,
    Rendered,
    Toast,
)
from bot.chat.outgoing.outbox import Parcel, SendFailed, Sent
from bot.clock import Clock
from bot.engine.slow import Lane, SlowWork
from bot.logs import Trouble
from bot.storage.database import Database
from bot.text.files import FileFate
from bot.text.markup import left_to_right
from bot.text.pictures.drawing import Picture

_log = logging.getLogger(__name__)

_LANES = {Kind.DEAL: Lane.PICTURES_OF_ROUNDS, Kind.NEWS: Lane.RECAPS}
_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)
_PHOTO_TIMEOUT = 7  # so that the text follows within ten seconds
_SECONDS_WITHOUT_PHOTOS = 60  # after one has timed out
_MOST_FILE_IDS = 4096  # there are 1,820 hands
_INLINE_LIFETIME = 10


class Courier:
    """The courier makes one try at each call. The sender decides when, and whether to try again."""

    def __init__(self, bot: Bot, slow: SlowWork, database: Database, clock: Clock) -> None:
        self._bot = bot
        self._slow = slow
        self._database = database
        self._clock = clock
        self._file_ids = LRUCache[bytes, str](_MOST_FILE_IDS)  # by the picture's digest
        self._photo_trouble = Trouble("Sending pictures", clock)
        self._photos_resume_at = 0.0
        self._latest_inline: dict[int, InlineAnswer] = {}  # by user id, until it is rendered

    async def render(
        self, message: Message, chat_id: int, is_wanted: Callable[[], bool] = lambda: True
    ) -> Rendered | None:
        """Do the message's job, or return `None` if it is no longer wanted when its turn comes.

        A text is worth having without its picture, so it goes alone if the job fails.
        """
        rendered = Rendered(message.html)
        try:
            if job := message.job:
                lane = _LANES.get(message.kind, Lane.REPLIES)
                lane = Lane.PICTURES_OF_HANDS if message.is_quick_deal else lane
                async with self._slow.turn(lane, chat_id):
                    if not is_wanted():
                        return None
                    if isinstance(job, Picture):
                        run = self._slow.in_thread if job.is_quick else self._slow.in_process
                        rendered = Rendered(message.html, await run(job.png))
                    else:
                        rendered = await job.render(message.html, self._slow, self._database)
        except Exception:
            _log.exception("Dropped a message's job for chat %d", chat_id)
            rendered = Rendered(f"{message.html}\n{message.apology}".strip())
            if not rendered.html:
                return None
        return replace(rendered, html=left_to_right(rendered.html))

    async def deliver(self, parcel: Parcel) -> Sent | SendFailed | TelegramError:
        """Return the message's fate, or else an error after which another try may work."""
        queued = parcel.queued
        if not queued.is_readable:
            return SendFailed(queued)
        try:
            return await self._send(parcel)
        except ChatMigrated as error:
            return SendFailed(queued, moved_to=error.new_chat_id)
        except (BadRequest, Forbidden) as error:
            return _refused(queued, error)
        except TelegramError as error:
            await raise_if_revoked(self._bot, error)
            parcel.timeouts += isinstance(error, TimedOut)
            return error
        except Exception:
            _log.exception("Dropped a message to chat %d", queued.chat_id)
            return SendFailed(queued)

    async def send_file(self, chat_id: int, name: str, content: bytes) -> FileFate:
        """Send a file at once, and store nothing. Its asker waits, and can try again."""
        try:
            await self._bot.send_document(chat_id, content, filename=name)
        except TelegramError as error:
            _log.info("Chat %d was not sent a file: %s", chat_id, cause_of(error))
            if "blocked by the user" in cause_of(error):
                return FileFate.BLOCKED
            return FileFate.NOT_ALLOWED if _is_out_of_reach(error) else FileFate.UNCONFIRMED
        return FileFate.SENT

    async def answer(self, answer: Answer, chat_id: int) -> None:
        """Answer a press or an inline query. An inline query's chat is its sender's private one."""
        try:
            if isinstance(answer, Toast):
                text = Toast.fitted(answer.text) or None
                await self._bot.answer_callback_query(
                    answer.query_id, text, show_alert=answer.is_alert, url=answer.url
                )
            else:
                await self._answer_inline(answer, chat_id)
        except TelegramError:
            return  # by the time of a second try, the query would have expired
        except Exception:
            _log.exception("Dropped an answer in chat %d", chat_id)

    async def _send(self, parcel: Parcel) -> Sent:
        queued, message = parcel.queued, parcel.queued.message
        if message.reaction and message.reply_to:
            await self._bot.set_message_reaction(queued.chat_id, message.reply_to, message.reaction)
            return Sent(queued, None, self._clock.now())
        content = parcel.content or await self.render(message, queued.chat_id)
        assert content
        options: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "reply_markup": _markup(content.keyboard or message.keyboard),
        }
        text: dict[str, Any] = {"text": content.html, "link_preview_options": _NO_PREVIEW}
        if inline_id := message.edits_inline:
            await self._bot.edit_message_text(inline_message_id=inline_id, **text, **options)
            return Sent(queued, None, self._clock.now())
        options["chat_id"] = queued.chat_id
        if message.edits:
            options["message_id"] = message.edits
            if message.edits_caption:
                await self._bot.edit_message_caption(caption=content.html, **options)
            else:
                await self._bot.edit_message_text(**text, **options)
            return Sent(queued, message.edits, self._clock.now())
        options |= _place(queued)
        sent = None
        if file := content.file:
            sent = await self._bot.send_document(
                document=file.content, filename=file.name, caption=content.html, **options
            )
        elif content.photo:
            sent = await self._try_photo(parcel, content.photo, caption=content.html, **options)
        sent = sent or await self._bot.send_message(**text, **options)
        is_astray = _has_missed_its_topic(queued, sent)
        date = sent.date.timestamp()
        return Sent(queued, sent.message_id, self._clock.now(), date, is_astray, bool(sent.photo))

    async def _try_photo(
        self, parcel: Parcel, photo: bytes, **options: Any
    ) -> telegram.Message | None:
        """Send the photo, or return `None` if the text should go alone and can."""
        if parcel.timeouts or self._clock.now() < self._photos_resume_at:
            return None
        try:
            sent = await self._send_photo(photo, read_timeout=_PHOTO_TIMEOUT, **options)
        except (RetryAfter, ChatMigrated, Forbidden):
            raise
        except BadRequest:  # the fault is this chat's, such as a missing right
            return None
        except TelegramError as error:
            self._photo_trouble.report(cause_of(error))
            if isinstance(error, TimedOut):
                parcel.timeouts += 1
                self._photos_resume_at = self._clock.now() + _SECONDS_WITHOUT_PHOTOS
            return None
        self._photo_trouble.clear()
        return sent

    async def _send_photo(self, photo: bytes, **options: Any) -> telegram.Message:
        """A picture is uploaded once, and again only if Telegram has forgotten its file id."""
        digest = sha256(photo).digest()
        if file_id := self._file_ids.get(digest):
            try:
                return await self._bot.send_photo(photo=file_id, **options)
            except BadRequest as error:
                if "file" not in error.message.lower():
                    raise
        sent = await self._bot.send_photo(photo=photo, filename="hand.png", **options)
        if sent.photo:
            self._file_ids[digest] = sent.photo[-1].file_id
        return sent

    async def _answer_inline(self, answer: InlineAnswer, user_id: int) -> None:
        message = answer.message
        rendered = await self._render_if_latest(answer, message or Message(), user_id)
        if rendered is None:
            return
        results = []
        advice = None
        if message and rendered.html:
            content = telegram.InputTextMessageContent(rendered.html, ParseMode.HTML)
            keyboard = _markup(message.keyboard)
            results.append(
                telegram.InlineQueryResultArticle(
                    "only", answer.title, content, keyboard, description=answer.description
                )
            )
        else:
            text = answer.instead or answer.title
            advice = telegram.InlineQueryResultsButton(text, start_parameter="help")
        # A cached answer would reveal a hand without the bot's hearing of it.
        await self._bot.answer_inline_query(
            answer.query_id, results, cache_time=0, is_personal=True, button=advice
        )

    async def _render_if_latest(
        self, answer: InlineAnswer, message: Message, user_id: int
    ) -> Rendered | None:
        """Each key typed makes a query, so a job is skipped once its user has sent a newer one."""

        def is_wanted() -> bool:
            return self._latest_inline.get(user_id) is answer and self._clock.now() < expires_at

        expires_at = self._clock.now() + _INLINE_LIFETIME
        self._latest_inline[user_id] = answer
        try:
            return await self.render(message, user_id, is_wanted)
        finally:
            if self._latest_inline.get(user_id) is answer:
                del self._latest_inline[user_id]


def _place(queued: Queued) -> dict[str, Any]:
    """Say where in its chat a message goes. Only a reply enters a post's comments."""
    reply_to = queued.message.reply_to or queued.room.post_id
    quoted = (
        telegram.ReplyParameters(reply_to, allow_sending_without_reply=True) if reply_to else None
    )
    return {"message_thread_id": queued.room.forum_topic, "reply_parameters": quoted}


def _has_missed_its_topic(queued: Queued, sent: telegram.Message) -> bool:
    if queued.room.post_id:
        return not (queued.message.reply_to or sent.message_thread_id)
    return bool(queued.room.forum_topic) and not sent.is_topic_message


def _refused(queued: Queued, error: BadRequest | Forbidden) -> SendFailed:
    cause = cause_of(error)
    if queued.message.reaction or queued.message.edits_inline or "not modified" in cause:
        return SendFailed(queued, is_unchanged=True)
    _log.info("Chat %d refused a message: %s", queued.chat_id, cause)
    return SendFailed(
        queued,
        is_chat_gone=_is_out_of_reach(error),
        is_topic_gone="thread not found" in cause.lower() or "topic_deleted" in cause.lower(),
    )


def _is_out_of_reach(error: TelegramError) -> bool:
    return isinstance(error, Forbidden) or "chat not found" in cause_of(error).lower()


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [[_button(key) for key in row] for row in keyboard]
    return InlineKeyboardMarkup(rows) if rows else None


def _button(key: Button) -> InlineKeyboardButton:
    if key.query:
        picker = telegram.SwitchInlineQueryChosenChat(
            key.query, allow_user_chats=True, allow_group_chats=True
        )
        return InlineKeyboardButton(key.label, switch_inline_query_chosen_chat=picker)
    web_app = telegram.WebAppInfo(key.web_app) if key.web_app else None
    return InlineKeyboardButton(key.label, url=key.url, callback_data=key.data, web_app=web_app)
