"""/match: several hands of rising difficulty, with standings."""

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
    words = argument.split()
    others = [word for word in words if not load_languages().means(word, _FIRST)]
    kind = OpenMatch if others == words and not context.chat.is_private else Match
    asked = read_rule_words(" ".join(others), context.profile.rules)
    if not 1 <= (length := asked.number(DEFAULT_LENGTH)) <= MAX_LENGTH:
        raise Refused("A match has 1 to {most} hands: <code>/match 5</code>", most=MAX_LENGTH)
    order = Order(asked.rules, rising_levels(length, asked.level or context.chat.level))
    hands = await starting.hands_for_a_game(request, order)
    mode = kind(len(hands), asked.rules, asked.level)
    await tables.start(context, context.room, mode, hands, request.sender_id)


async def start_scheduled(context: ChatContext) -> None:
    """Start the day's match. Anything at the table gives way to it, but for another contest."""
    chat, room, rules = context.chat, context.room, context.profile.rules
    if (await context.table()).mode.contest is None:
        hands = await context.draw(chat.id, Order(rules, rising_levels(DEFAULT_LENGTH, chat.level)))
        await tables.stop(context, room)
        await tables.start(
            context, room, OpenMatch(len(hands), rules, is_scheduled=True), hands, None
        )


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
    scheduled_games={"match": ScheduledGame(start_scheduled, translatable("match"))},
)
