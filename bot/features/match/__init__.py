"""/match: several hands of rising difficulty, with standings."""

from bot.chat.playing import starting
from bot.chat.playing.context import ChatContext
from bot.chat.playing.feature import Feature, Route, ScheduledGame
from bot.chat.playing.request import Request
from bot.chat.playing.tables import announce
from bot.features.match.play import DEFAULT_LENGTH, MAX_LENGTH, Match
from bot.features.match.views import MatchView
from bot.game.dealing import Order, rising_levels
from bot.play import tables
from bot.text.language import translatable
from bot.text.rule_words import read_asked


async def match(request: Request, argument: str) -> None:
    chat = request.context.chat
    asked = read_asked(argument, chat.rules)
    length = asked.number(DEFAULT_LENGTH)
    if not 1 <= length <= MAX_LENGTH:
        await request.tell("A match has 1 to {most} hands: <code>/match 5</code>", most=MAX_LENGTH)
    elif await starting.may_start(request):
        order = Order(asked.rules, rising_levels(length, asked.level or chat.level))
        hands = await starting.draw(request, order)
        await starting.start(request, Match(len(hands), asked.rules, asked.level), hands)


async def start_scheduled(context: ChatContext) -> None:
    """Anything at the table gives way to it, but for another contest."""
    chat = context.chat
    if (await context.table()).mode.is_contest:
        return
    if hands := await context.draw(Order(chat.rules, rising_levels(DEFAULT_LENGTH, chat.level))):
        await announce(context, await tables.stop(context))
        mode = Match(len(hands), chat.rules, is_scheduled=True)
        await announce(context, await tables.start(context, mode, hands, None))


FEATURE = Feature(
    commands={
        "match": Route(
            match,
            translatable("play ten hands in a row"),
            deals=True,
            is_play=True,
            example="/match 5 easy",
        )
    },
    modes={Match: MatchView()},
    scheduled_games={"match": ScheduledGame(start_scheduled, translatable("match"))},
)
