"""Practice at the card table."""

from bot.chat.playing.context import ChatContext
from bot.features.practice.play import Practice
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, Endpoint
from bot.web.visit import AskedRules, Body, Json, Visit


class Asked(Body):
    rules: AskedRules | None = None


async def _practise(visit: Visit) -> Json:
    asked = await visit.body(Asked)

    async def take_up(context: ChatContext) -> Json:
        rules = asked.rules.value if asked.rules else context.chat.rules
        if (practice := await Practice.by(context, rules, None)) is None:
            raise runs.no_hand_by(visit.language, rules)
        return await runs.take_up(visit, context, practice)

    return await visit.write(take_up)


ENDPOINTS = (Endpoint("POST", "practice", _practise, COST_OF_DRAWING),)
