"""/match: several hands of rising difficulty, with standings."""

from dataclasses import replace

from bot.chat.feature import ChatFeature, Route, ScheduledGame
from bot.chat.playing import starting
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.features.match.play import DEFAULT_LENGTH, MAX_LENGTH, Match, OpenMatch
from bot.features.match.views import MatchView, OpenMatchView
from bot.game.dealing import Order, rising_levels
from bot.play import tables
from bot.play.refusals import Refused
from bot.text.language import load_languages, translatable
from bot.text.rule_words import read_rule_words

# Translators: the words for a match in which only the first answer scores, with | between them.
_FIRST = translatable("first|fastest")


async def match(request: Request, argument: str) -> None:
    context = request.context
    mode, order = _read(context, argument)
    hands = await starting.hands_for_a_game(request, order)
    mode = replace(mode, length=len(hands))
    await tables.start(context, context.room, mode, hands, request.sender_id)


async def start_scheduled(context: ChatContext, mode: Match, order: Order) -> None:
    """A single hand or a hunt gives way to it."""
    hands = await context.draw(context.chat.id, order)
    await tables.stop(context, context.room)
    mode = replace(mode, length=len(hands), is_scheduled=True)
    await tables.start(context, context.room, mode, hands, None)


def _read(context: ChatContext, argument: str) -> tuple[Match, Order]:
    words = argument.split()
    others = [word for word in words if not load_languages().means(word, _FIRST)]
    kind = OpenMatch if others == words and not context.chat.is_private else Match
    asked = read_rule_words(" ".join(others), context.profile.rules)
    if not 1 <= (length := asked.number(DEFAULT_LENGTH)) <= MAX_LENGTH:
        raise Refused("A match has 1 to {most} hands: <code>/match 5</code>", most=MAX_LENGTH)
    order = Order(asked.rules, rising_levels(length, asked.level or context.chat.level))
    return kind(length, asked.rules, asked.level), order


async def _under_way(context: ChatContext) -> bool:
    return (await context.table()).mode.contest is not None


FEATURE = ChatFeature(
    commands={
        "match": Route(
            match,
            translatable("play ten hands in a row"),
            deals=True,
            is_play=True,
            example="/match 5 easy",
        )
    },
    modes={Match: MatchView(), OpenMatch: OpenMatchView()},
    scheduled_games={
        "match": ScheduledGame(start_scheduled, translatable("match"), _read, _under_way)
    },
)
