"""Questions for the solver: /solve, /odds and inline queries."""

import re
from dataclasses import replace

from telegram import InlineQuery
from telegram.constants import ChatType

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import InlineAnswer, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat
from bot.features.solving import views
from bot.game.facts import Peeked
from bot.game.peeking import Peek
from bot.game.rules import SIZES, STANDARD, Cards, Rules
from bot.play.refusals import Refused, in_play_here
from bot.play.reveals import reveal
from bot.text.language import load_languages, translatable
from bot.text.rule_words import read_rule_words
from solver import MAX_TARGET, Flaw, HandError, read_puzzle, read_target

_TARGETS = range(MAX_TARGET + 1)


async def solve(request: Request, argument: str) -> None:
    context, person = request.context, request.person
    try:
        cards, rules = _read(argument, context.profile.rules)
    except HandError as error:
        raise views.flaw(error.flaw) from None
    await reveal(
        context, context.chat.id, person.id if person else None, [Peek(cards, rules.target)]
    )
    await request.reply(
        views.solutions(request.language, cards, rules, hide=not request.in_private)
    )
    if playing := await RunInChat.live(request):
        await playing.forfeit_if_peeked()


async def solve_bare_cards(request: Request, text: str) -> bool:
    """In private, cards alone are a question, though never one that forfeits a run's hand."""
    profile = request.context.profile
    try:
        cards, target = read_puzzle(text)
    except HandError:
        return False
    if not request.in_private or len(cards) < SIZES[0]:
        return False
    peek = Peek(cards, profile.rules.target if target is None else target)
    playing = await RunInChat.live(request)
    if playing and peek.gives_away(playing.run.live.hand):
        raise in_play_here()
    await solve(request, text)
    return True


async def odds(request: Request, argument: str) -> None:
    _, asked = request.language, read_rule_words(argument, STANDARD, targets=_TARGETS)
    try:
        target = read_target(asked.rest) if asked.rest else asked.rules.target
    except HandError as error:
        asked.refuse_words()
        raise views.flaw(error.flaw) from None
    await request.reply(Message(job=views.OddsJob(target, _.code, asked.rules)))


async def answer_inline(context: ChatContext, query: InlineQuery) -> InlineAnswer:
    code = context.profile.language_for(query.from_user.language_code)
    _ = load_languages().closest(code)
    try:
        cards, rules = _read(query.query, STANDARD)
    except (HandError, Refused):
        return InlineAnswer(query.id, views.inline_advice(_), None)
    await context.publish(Peeked(query.from_user.id, (Peek(cards, rules.target),)))
    message = views.solutions(_, cards, rules, hide=query.chat_type != ChatType.SENDER)
    return InlineAnswer(query.id, views.inline_title(_, cards, rules), message)


def _read(text: str, own: Rules) -> tuple[Cards, Rules]:
    """This may raise `HandError`. Cards come first, since `4-6` is two of them here."""
    try:
        cards, target = read_puzzle(text)
    except HandError as error:
        has_words = re.search(r"[^\W\d]", text)
        if error.flaw not in (Flaw.UNREADABLE, Flaw.TARGET_RANGE) or not has_words:
            raise
        asked = read_rule_words(text, own, targets=_TARGETS)
        asked.refuse_words()
        return read_puzzle(asked.rest).cards, asked.rules
    return cards, own if target is None else replace(own, target=target)


FEATURE = ChatFeature(
    commands={
        "solve": Route(solve, translatable("solve any hand"), example="/solve 3 3 8 8"),
        "odds": Route(
            odds,
            translatable("how many hands can be solved"),
            is_minor=True,
            example="/odds 36 1-10",
        ),
    },
    on_text=solve_bare_cards,
    on_inline=answer_inline,
)
