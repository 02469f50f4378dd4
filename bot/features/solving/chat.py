"""Questions for the solver: /solve, /hint, /check, plain words and inline queries."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from telegram import InlineQuery
from telegram.constants import ChatType

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import InlineAnswer
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat, hint_for_live_hand
from bot.features.solving import views
from bot.features.solving.play import peeks_in, protect_runs
from bot.features.solving.questions import BadArithmetic, Question, read_checks, read_questions
from bot.features.solving.sentences import UnclearCards
from bot.features.solving.views import odds
from bot.features.solving.vocabulary import has_numbers
from bot.game.facts import Peeked
from bot.game.hand import STANDARD, Hand
from bot.play.refusals import Refused, in_play_here
from bot.play.reveals import reveal
from bot.text.feedback import feedback
from bot.text.language import Language, translatable
from bot.text.reading.words import as_move, refuse_long
from solver import MAX_LENGTH, HandError


async def solve(request: Request, argument: str) -> None:
    """Only this command may forfeit the hand of a run, since it cannot be sent by accident."""
    refuse_long(argument)
    async with _explaining(request):
        await _answer(request, _read(request, argument), may_forfeit=True)


async def check(request: Request, argument: str) -> None:
    if not argument:
        raise Refused("Put your arithmetic after it, like this: <code>/check (1+2+3)*4</code>")
    async with _explaining(request):
        own = request.context.profile.rules
        await _answer(request, read_checks(as_move(argument), own, request.language))


async def hint(request: Request, argument: str) -> None:
    """With no cards, it is for the hand in play."""
    refuse_long(argument)
    async with _explaining(request):
        try:
            questions = _read(request, argument)
        except (HandError, Refused):
            if any(map(str.isdigit, argument)) and not await _live_hand(request):
                raise
            await hint_for_live_hand(request)
        else:
            await _answer(request, [replace(it, hints=1, answer=None) for it in questions])


async def on_text(request: Request, text: str) -> bool:
    """In a group, only what is said to the bot can be a question."""
    if not (request.is_addressed and request.has_allowance):
        return False
    await request.find_language()
    refuse_long(text)
    try:
        questions = _read(request, text, is_command=False)
    except UnclearCards:
        raise
    except (HandError, Refused):
        return False
    except BadArithmetic as bad:
        if request.in_private:
            await request.say(feedback(request.language, bad.verdict, STANDARD.target))
        return bool(request.in_private)
    is_asking = text.rstrip().endswith(tuple("?？؟")) and not questions[0].answer
    if is_question := is_asking or not await _is_remark_on_a_deal(request, questions[0]):
        await _answer(request, questions)
    return is_question


async def on_press(request: Request, pressed: views.Ask) -> None:
    await _answer(request, [pressed.question])


async def answer_inline(context: ChatContext, query: InlineQuery, _: Language) -> InlineAnswer:
    try:
        question, *others = read_questions(as_move(query.query), STANDARD, _, is_command=True)
    except (HandError, BadArithmetic, Refused):
        return InlineAnswer(query.id, _("Type cards, like 3 3 8 8"), None)
    if others:
        return InlineAnswer(query.id, _("Type one hand, like 2 3 5 7 = 36"), None)
    if question.reveals:
        await context.publish(Peeked(query.from_user.id, tuple(peeks_in(question))))
    hide = query.chat_type != ChatType.SENDER
    return InlineAnswer(query.id, *views.inline_reply(_, question, hide=hide))


def _may_be_question(text: str) -> bool:
    """Text past the limit is not read, but whoever sent it to the bot is told so."""
    return len(text) > MAX_LENGTH or has_numbers(text)


def _read(request: Request, text: str, *, is_command: bool = True) -> list[Question]:
    own = request.context.profile.rules
    return read_questions(as_move(text), own, request.language, is_command=is_command)


@asynccontextmanager
async def _explaining(request: Request) -> AsyncIterator[None]:
    try:
        yield
    except HandError as error:
        raise views.flaw(error.flaw) from None
    except BadArithmetic as bad:
        await request.say(feedback(request.language, bad.verdict, STANDARD.target))


async def _answer(
    request: Request, questions: Sequence[Question], *, may_forfeit: bool = False
) -> None:
    context, person, (question, *others) = request.context, request.person, questions
    if others:
        await request.reply(views.which_one(request.language, questions))
        return
    live, playing = await _live_hand(request), await RunInChat.live(request)
    is_live = live and (live.cards, live.rules.target) == (question.cards, question.target)
    if is_live and question.hints and not request.is_press:
        await hint_for_live_hand(request)
        return
    if question.reveals:
        peeks = peeks_in(question)
        if (
            playing
            and not may_forfeit
            and any(it.gives_away(playing.run.live.hand) for it in peeks)
        ):
            raise in_play_here()
        if person and not may_forfeit:
            await protect_runs(context, person, question)
        await reveal(context, context.chat.id, person.id if person else None, peeks)
    await request.show(views.reply(request.language, question, hide=not request.in_private))
    if playing:
        await playing.forfeit_if_peeked()


async def _live_hand(request: Request) -> Hand | None:
    playing = await RunInChat.live(request)
    round_ = playing.run.round if playing else (await request.context.table()).round
    return round_.hand if round_ else None


async def _is_remark_on_a_deal(request: Request, question: Question) -> bool:
    """A group replies to a deal with its cards to talk about it, or to answer it late."""
    if request.in_private or request.quoted_id is None or question.hints:
        return False
    table = await request.context.table()
    deals = {it.message_id: it.hand.cards for it in (*table.past, table.round) if it}
    return deals.get(request.quoted_id) == question.cards


FEATURE = ChatFeature(
    commands={
        "solve": Route(solve, translatable("solve any hand"), example="/solve 3 3 8 8"),
        "hint": Route(hint, is_common=True, words=translatable("hint"), example="/hint 3 3 8 8"),
        "check": Route(
            check,
            translatable("check an answer"),
            is_minor=True,
            is_common=True,
            example="/check (1+2+3)*4",
        ),
        "odds": Route(
            odds,
            translatable("how many hands can be solved"),
            is_minor=True,
            example="/odds 36 1-10",
        ),
    },
    buttons={views.Ask: Route(on_press)},
    on_text=on_text,
    may_be_question=_may_be_question,
    on_inline=answer_inline,
)
