"""Questions for the solver: /solve, /odds and inline queries."""

from telegram import InlineQuery
from telegram.constants import ChatType

from bot.game.dealing import TARGET
from bot.game.hand import Cards
from bot.game.peeking import revealed_hands
from bot.handlers.playing import table_for
from bot.handlers.request import Request
from bot.handlers.reveals import allow_reveal
from bot.handlers.room import ChatContext
from bot.messages import InlineAnswer, Message, OddsJob
from bot.views import solutions
from solver import HandError, read_puzzle, read_target


async def solve(request: Request, argument: str) -> None:
    _ = request.context.language
    try:
        cards, target = _read(argument)
    except HandError as error:
        await request.say(solutions.flaw(_, error.flaw, example="/solve 3 3 8 8"))
        return
    await table_for(request)  # a hand whose time is up is no longer live
    if await allow_reveal(request, cards, target):
        hide = not request.context.chat.is_private
        await request.reply(solutions.solutions(_, cards, target, hide=hide))


async def odds(request: Request, argument: str) -> None:
    _ = request.context.language
    try:
        target = read_target(argument) if argument else TARGET
    except HandError as error:
        await request.say(solutions.flaw(_, error.flaw, example="/odds 36"))
    else:
        await request.reply(Message(job=OddsJob(target, _.code)))


async def answer_inline(context: ChatContext, query: InlineQuery) -> InlineAnswer:
    """A query names no chat, so the context is the asker's private one."""
    _ = context.services.languages.closest(context.chat.language or query.from_user.language_code)
    try:
        cards, target = _read(query.query)
    except HandError:
        return InlineAnswer(query.id, solutions.inline_advice(_), None)
    await context.store.players.note_peek(
        query.from_user.id, revealed_hands(cards, target), context.now
    )
    message = solutions.solutions(_, cards, target, hide=query.chat_type != ChatType.SENDER)
    return InlineAnswer(query.id, solutions.inline_title(_, cards, target), message)


def _read(text: str) -> tuple[Cards, int]:
    cards, target = read_puzzle(text)
    return cards, TARGET if target is None else target
