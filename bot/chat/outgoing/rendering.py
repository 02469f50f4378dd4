"""Doing a message's job, before the message takes a place in the sender."""

import logging
from collections.abc import Callable
from dataclasses import replace

from bot.chat.outgoing.messages import Job, Kind, Message, Rendered
from bot.engine.slow import Lane, SlowWork
from bot.storage.database import Database
from bot.text.markup import left_to_right
from bot.text.pictures.drawing import Picture

_log = logging.getLogger(__name__)

_LANES = {Kind.DEAL: Lane.PICTURES_OF_HANDS, Kind.NEWS: Lane.RECAPS}


class Renderer:
    def __init__(self, slow: SlowWork, database: Database) -> None:
        self._slow = slow
        self._database = database

    async def render(
        self, message: Message, chat_id: int, is_wanted: Callable[[], bool] = lambda: True
    ) -> Rendered | None:
        """It gives `None` if the message is no longer wanted when its chat's turn comes.

        A text is worth having without its picture, so it goes alone if the job fails.
        """
        rendered = Rendered(message.html)
        if message.job:
            try:
                async with self._slow.turn(_LANES.get(message.kind, Lane.REPLIES), chat_id):
                    if not is_wanted():
                        return None
                    rendered = await self._do(message.job, message.html)
            except Exception:
                _log.exception("Dropped a message's job for chat %d", chat_id)
                rendered = Rendered(f"{message.html}\n{message.apology}".strip())
                if not rendered.html:
                    return None
        return replace(rendered, html=left_to_right(rendered.html))

    async def _do(self, job: Job | Picture, html: str) -> Rendered:
        if isinstance(job, Picture):
            run = self._slow.in_thread if job.is_quick else self._slow.in_process
            return Rendered(html, await run(job.png))
        return await job.render(html, self._slow, self._database)
