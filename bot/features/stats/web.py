"""A player's progress at the card table."""

from dataclasses import asdict
from pathlib import Path

from bot.game.skill import LEVEL_BANDS
from bot.play.context import Context
from bot.play.progress import daily_streak, progress_of
from bot.text.markup import level_name
from bot.text.teaching import technique_name
from bot.web.feature import COST_OF_READING, Endpoint, WebFeature
from bot.web.visit import Json, Visit


async def _progress(visit: Visit) -> Json:
    async def read(context: Context) -> Json:
        _, progress = visit.language, await progress_of(context, visit.person.id)
        missed, mastery = progress.most_missed, await context.store.history.mastery(visit.person.id)
        tried, solved = await context.store.history.totals(visit.person.id)
        return {
            "tried": tried,
            "solved": solved,
            "recent": progress.tried,
            "skills": progress.skills,
            "bands": LEVEL_BANDS,
            "levels": [
                {"name": level_name(_, it)} | asdict(at) for it, at in progress.levels.items()
            ],
            "streak": await daily_streak(context, visit.person.id),
            "most_missed": technique_name(_, missed) if missed else None,
            "techniques": [
                {"id": it, "name": technique_name(_, it), "mastered": at.is_mastered} | asdict(at)
                for it, at in mastery.items()
            ],
        }

    return await visit.read(read)


FEATURE = WebFeature(
    Path(__file__).with_name("page"), [Endpoint("GET", "progress", _progress, COST_OF_READING)]
)
