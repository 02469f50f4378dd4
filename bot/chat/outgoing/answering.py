"""Answers to presses and inline queries, which skip the outbox."""

import logging

from telegram import (
    Bot,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
)
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.chat.outgoing.courier import markup
from bot.chat.outgoing.messages import Answer, InlineAnswer, Toast
from bot.chat.outgoing.rendering import Renderer
from bot.clock import Clock

_log = logging.getLogger(__name__)

_INLINE_LIFETIME = 10


class Answerer:
    def __init__(self, bot: Bot, renderer: Renderer, clock: Clock) -> None:
        self._bot = bot
        self._renderer = renderer
        self._clock = clock
        self._latest: dict[int, InlineAnswer] = {}  # by user id, until it is rendered

    async def answer(self, answer: Answer, chat_id: int) -> None:
        """An inline query's chat is its sender's private one."""
        try:
            if isinstance(answer, Toast):
                text = Toast.fitted(answer.text)
                await self._bot.answer_callback_query(
                    answer.query_id, text or None, show_alert=answer.is_alert, url=answer.url
                )
            else:
                await self._answer_inline(answer, chat_id)
        except TelegramError:
            return  # by the time of a second try, the query would have expired
        except Exception:
            _log.exception("Dropped an answer in chat %d", chat_id)

    async def _answer_inline(self, answer: InlineAnswer, user_id: int) -> None:
        results, advice = [], None
        if answer.message is None:
            advice = InlineQueryResultsButton(answer.title, start_parameter="help")
        elif html := await self._render_unless_superseded(answer, user_id):
            content = InputTextMessageContent(html, ParseMode.HTML)
            keyboard = markup(answer.message.keyboard)
            results = [
                InlineQueryResultArticle(
                    "only", answer.title, content, keyboard, description=answer.description
                )
            ]
        else:
            return
        # A cached answer would reveal a hand without the bot's hearing of it.
        await self._bot.answer_inline_query(
            answer.query_id, results, cache_time=0, is_personal=True, button=advice
        )

    async def _render_unless_superseded(self, answer: InlineAnswer, user_id: int) -> str | None:
        def is_wanted() -> bool:
            return self._latest.get(user_id) is answer and self._clock.now() < expires_at

        assert answer.message
        self._latest[user_id], expires_at = answer, self._clock.now() + _INLINE_LIFETIME
        try:
            content = await self._renderer.render(answer.message, user_id, is_wanted)
        finally:
            if self._latest.get(user_id) is answer:
                del self._latest[user_id]
        return content.html if content else None
