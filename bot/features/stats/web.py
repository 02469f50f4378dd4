"""A player's progress at the card table."""

from dataclasses import asdict

from bot.chat.playing.context import ChatContext
from bot.play.progress import daily_streak, progress_of
from bot.text.markup import level_name
from bot.text.verdicts import idea_name
from bot.web.feature import Endpoint
from bot.web.visit import Json, Visit

_COST_OF_READING_A_HISTORY = 5


async def _progress(visit: Visit) -> Json:
    async def read(context: ChatContext) -> Json:
        _, progress = visit.language, await progress_of(context, visit.player.id)
        idea = progress.most_missed_idea
        return {
            "tried": progress.tried,
            "solved": progress.solved,
            "skills": progress.skills,
            "levels": [
                {"name": level_name(_, it)} | asdict(at) for it, at in progress.levels.items()
            ],
            "streak": await daily_streak(context, visit.player.id),
            "most_missed": idea_name(_, idea) if idea else None,
        }

    return await visit.read(read)


ENDPOINTS = (Endpoint("GET", "progress", _progress, _COST_OF_READING_A_HISTORY),)
