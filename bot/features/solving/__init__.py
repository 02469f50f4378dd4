"""Questions for the solver: /solve, /odds and inline queries."""

from telegram import InlineQuery
from telegram.constants import ChatType

from bot.chat.context import ChatContext
from bot.chat.feature import Feature, Route
from bot.chat.incoming import player_from
from bot.chat.messages import InlineAnswer, Message
from bot.chat.request import Request
from bot.chat.reveals import may_reveal
from bot.chat.tables import table_for
from bot.features.solving import views
from bot.game.hand import TARGET, Cards
from bot.language import translatable
from bot.play.reveals import note_reveal
from solver import HandError, read_puzzle, read_target


async def solve(request: Request, argument: str) -> None:
    _ = request.language
    try:
        cards, target = _read(argument)
    except HandError as error:
        await request.say(views.flaw(_, error.flaw, example="/solve 3 3 8 8"))
        return
    await table_for(request)  # a hand whose time is up is no longer live
    if await may_reveal(request, cards, target):
        hide = not request.context.chat.is_private
        await request.reply(views.solutions(_, cards, target, hide=hide))


async def odds(request: Request, argument: str) -> None:
    _ = request.language
    try:
        target = read_target(argument) if argument else TARGET
    except HandError as error:
        await request.say(views.flaw(_, error.flaw, example="/odds 36"))
    else:
        await request.reply(Message(job=views.OddsJob(target, _.code)))


async def answer_inline(context: ChatContext, query: InlineQuery) -> InlineAnswer:
    _ = context.services.languages.closest(context.chat.language or query.from_user.language_code)
    try:
        cards, target = _read(query.query)
    except HandError:
        return InlineAnswer(query.id, views.inline_advice(_), None)
    await note_reveal(context, player_from(query.from_user), cards, target)
    message = views.solutions(_, cards, target, hide=query.chat_type != ChatType.SENDER)
    return InlineAnswer(query.id, views.inline_title(_, cards, target), message)


def _read(text: str) -> tuple[Cards, int]:
    cards, target = read_puzzle(text)
    return cards, TARGET if target is None else target


FEATURE = Feature(
    commands={
        "solve": Route(solve, translatable("solve any hand")),
        "odds": Route(odds, translatable("how many hands can be solved"), is_minor=True),
    },
    on_inline=answer_inline,
)
