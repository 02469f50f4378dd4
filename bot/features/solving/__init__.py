"""Questions for the solver: /solve, /odds and inline queries."""

import re
from dataclasses import replace

from telegram import InlineQuery
from telegram.constants import ChatType

from bot.chat.incoming.reading import player_from
from bot.chat.outgoing.messages import InlineAnswer, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.feature import Feature, Route
from bot.chat.playing.request import Request
from bot.chat.playing.runs import Playing
from bot.chat.playing.tables import table_for
from bot.chat.reveals import may_reveal, note_asked
from bot.chat.views import notices
from bot.features.solving import views
from bot.game.peeking import Peek
from bot.game.rules import SIZES, STANDARD, Cards, Rules
from bot.text.language import translatable
from bot.text.rule_words import Misread, read_asked
from solver import MAX_TARGET, Flaw, HandError, read_puzzle, read_target

_TARGETS = range(MAX_TARGET + 1)
_SOLVE_EXAMPLE, _ODDS_EXAMPLE = "/solve 3 3 8 8", "/odds 36 1-10"


async def solve(request: Request, argument: str) -> None:
    _, chat = request.language, request.context.chat
    try:
        cards, rules = _read(argument, chat.rules)
    except HandError as error:
        await request.say(views.flaw(_, error.flaw, _SOLVE_EXAMPLE))
        return
    await table_for(request)  # a hand whose time is up is no longer live
    if await may_reveal(request, Peek(cards, rules.target)):
        await request.reply(views.solutions(_, cards, rules, hide=not chat.is_private))
        if playing := await Playing.live(request):
            await playing.forfeit_if_peeked()


async def solve_bare_cards(request: Request, text: str) -> bool:
    """In private, cards alone are a question, though never one that forfeits a run's hand."""
    chat = request.context.chat
    try:
        cards, target = read_puzzle(text)
    except HandError:
        return False
    if not chat.is_private or len(cards) < SIZES[0]:
        return False
    peek = Peek(cards, chat.rules.target if target is None else target)
    playing = await Playing.live(request)
    if playing and peek.gives_away(playing.run.live.hand):
        await request.tell(notices.IN_PLAY_HERE)
    else:
        await solve(request, text)
    return True


async def odds(request: Request, argument: str) -> None:
    _, asked = request.language, read_asked(argument, STANDARD, targets=_TARGETS)
    try:
        target = read_target(asked.rest) if asked.rest else asked.rules.target
    except HandError as error:
        asked.refuse_words()
        await request.say(views.flaw(_, error.flaw, _ODDS_EXAMPLE))
    else:
        await request.reply(Message(job=views.OddsJob(target, _.code, asked.rules)))


async def answer_inline(context: ChatContext, query: InlineQuery) -> InlineAnswer:
    code = context.chat.language_for(query.from_user.language_code)
    _ = context.services.languages.closest(code)
    try:
        cards, rules = _read(query.query, STANDARD)
    except (HandError, Misread):
        return InlineAnswer(query.id, views.inline_advice(_), None)
    await note_asked(context, player_from(query.from_user), [Peek(cards, rules.target)])
    message = views.solutions(_, cards, rules, hide=query.chat_type != ChatType.SENDER)
    return InlineAnswer(query.id, views.inline_title(_, cards, rules), message)


def _read(text: str, own: Rules) -> tuple[Cards, Rules]:
    """Raises `HandError` or `Misread`. Cards come first, since `4-6` is two of them here."""
    try:
        cards, target = read_puzzle(text)
    except HandError as error:
        if error.flaw not in (Flaw.UNREADABLE, Flaw.TARGET_RANGE) or not re.search(
            r"[^\W\d]", text
        ):
            raise
        asked = read_asked(text, own, targets=_TARGETS)
        asked.refuse_words()
        return read_puzzle(asked.rest).cards, asked.rules
    return cards, own if target is None else replace(own, target=target)


FEATURE = Feature(
    commands={
        "solve": Route(solve, translatable("solve any hand"), example=_SOLVE_EXAMPLE),
        "odds": Route(
            odds, translatable("how many hands can be solved"), is_minor=True, example=_ODDS_EXAMPLE
        ),
    },
    on_text=solve_bare_cards,
    on_inline=answer_inline,
)
