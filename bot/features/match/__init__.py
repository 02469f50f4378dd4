"""/match: several hands of rising difficulty, with standings."""

import re

from bot.chat.context import ChatContext
from bot.chat.feature import Feature, Route
from bot.chat.request import Request
from bot.chat.tables import announce, may_start
from bot.features.match.mode import DEFAULT_LENGTH, MAX_LENGTH, Match, match_hands
from bot.features.match.views import MatchView
from bot.language import translatable
from bot.play import tables
from bot.play.dealing import dealer_for


async def match(request: Request, argument: str) -> None:
    count = re.fullmatch(r"(\d{1,3}) ?(hands?|题|局)?", argument or str(DEFAULT_LENGTH))
    if count is None or not 1 <= int(count[1]) <= MAX_LENGTH:
        await request.tell("A match has 1 to {most} hands: <code>/match 5</code>", most=MAX_LENGTH)
    elif await may_start(request):
        await _start(request.context, Match(int(count[1])), request.sender_id)


async def start_scheduled(context: ChatContext) -> None:
    await _start(context, Match(DEFAULT_LENGTH, is_scheduled=True), None)


async def _start(context: ChatContext, mode: Match, starter: int | None) -> None:
    async with dealer_for(context) as dealer:
        hands = match_hands(dealer, mode.length, context.chat.level)
    await announce(context, await tables.start(context, mode, hands, starter))


FEATURE = Feature(
    commands={
        "match": Route(match, translatable("play ten hands in a row"), deals=True, is_play=True)
    },
    modes={Match: MatchView()},
    scheduled_games={"match": start_scheduled},
)
