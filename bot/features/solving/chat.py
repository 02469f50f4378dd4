"""Questions for the solver: /solve, /hint, /check, /odds, plain words and inline queries."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from telegram import InlineQuery
from telegram.constants import ChatType

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import InlineAnswer, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat, hint_for_live_hand
from bot.features.solving import views
from bot.features.solving.buttons import Ask, AskByRules
from bot.features.solving.notation import UnknownCard
from bot.features.solving.peeking import peeks_in
from bot.features.solving.play import protect_runs
from bot.features.solving.question import TARGETS, Question
from bot.features.solving.questions import BadArithmetic, read_checks, read_questions
from bot.features.solving.sentences import UnclearCards
from bot.features.solving.vocabulary import card_count, has_numbers
from bot.game.facts import Peeked
from bot.game.hand import STANDARD, Hand
from bot.play.refusals import Refused, in_play_here
from bot.play.reveals import reveal
from bot.text.language import Language, translatable
from bot.text.markup import plain
from bot.text.reading.rules import read_rule_words
from bot.text.reading.words import as_move, is_question, refuse_long
from bot.text.verdicts import fault
from solver import MAX_CARDS, MAX_LENGTH, Flaw, HandError, read_target


async def solve(request: Request, argument: str) -> None:
    """Show solutions. Only this may forfeit a run's hand, since it is not sent by accident."""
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
    """Give a hint for the cards that are named, or with none, for the hand in play."""
    refuse_long(argument)
    async with _explaining(request):
        try:
            questions = _read(request, argument)
        except (HandError, Refused):
            if any(map(str.isdigit, argument)) and not await _live_hand(request):
                raise
            await hint_for_live_hand(request)
        else:
            await _answer(request, [asked.for_a_hint() for asked in questions])


async def odds(request: Request, argument: str) -> None:
    asked = read_rule_words(argument, STANDARD, targets=TARGETS)
    try:
        target = read_target(asked.rest) if asked.rest else asked.rules.target
    except HandError as error:
        asked.refuse_words()
        raise views.flaw(error.flaw) from None
    await request.reply(Message(job=views.OddsJob(target, request.language.code, asked.rules)))


async def on_text(request: Request, text: str) -> bool:
    """Answer a question in plain words, and say if it was one. A group must address the bot."""
    if not (request.is_addressed and request.has_allowance):
        return False
    await request.find_language()
    refuse_long(text)
    try:
        questions = _read(request, text, is_command=False)
    except (UnclearCards, UnknownCard):
        raise
    except HandError as error:
        if _is_past_a_limit(text, error.flaw) and (request.in_private or is_question(text)):
            raise views.flaw(error.flaw) from None
        return False
    except Refused:
        return False
    except BadArithmetic as bad:
        if request.in_private:
            await request.say(fault(request.language, bad.verdict, STANDARD.target))
        return bool(request.in_private)
    is_asking = is_question(text) and not questions[0].answer
    if is_answered := is_asking or not await _is_remark_on_a_deal(request, questions[0]):
        await _answer(request, questions)
    return is_answered


async def on_press(request: Request, pressed: Ask | AskByRules) -> None:
    await _answer(request, [pressed.question])


async def answer_inline(context: ChatContext, query: InlineQuery, _: Language) -> InlineAnswer:
    try:
        question, *others = read_questions(as_move(query.query), STANDARD, _, is_command=True)
    except UnknownCard as unknown:
        advice = _("I have no card such as {card}", **unknown.values)
        return InlineAnswer(query.id, plain(advice), None)
    except (HandError, BadArithmetic, Refused):
        return InlineAnswer(query.id, _("Type cards, like 3 3 8 8"), None)
    if others:
        return InlineAnswer(query.id, _("Type one hand, like 2 3 5 7 = 36"), None)
    if question.reveals:
        await context.publish(Peeked(query.from_user.id, tuple(peeks_in(question))))
    hide = query.chat_type != ChatType.SENDER
    return InlineAnswer(query.id, *views.inline_reply(_, question, hide=hide))


def _may_be_question(text: str) -> bool:
    """Whether the text is worth reading. One that is too long is, so that its sender is told."""
    return len(text) > MAX_LENGTH or has_numbers(text)


def _is_past_a_limit(text: str, flaw: Flaw) -> bool:
    """Whether it is plainly a puzzle, but with too many cards or a target that cannot be."""
    fewest = {Flaw.TARGET_RANGE: STANDARD.size, Flaw.CARD_COUNT: MAX_CARDS + 1}
    return flaw in fewest and card_count(text) >= fewest[flaw]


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
        await request.say(fault(request.language, bad.verdict, STANDARD.target))


async def _answer(
    request: Request, questions: Sequence[Question], *, may_forfeit: bool = False
) -> None:
    question, *others = questions
    if others:
        await request.reply(views.which_one(request.language, questions))
        return
    context, person = request.context, request.person
    live = await _live_hand(request)
    playing = await RunInChat.live(request)
    is_live = live and (live.cards, live.rules.target) == (question.standard_cards, question.target)
    if is_live and question.hints and not request.is_press:
        await hint_for_live_hand(request)
        return
    if question.reveals:
        peeks = peeks_in(question)
        if not may_forfeit:
            if playing and any(peek.gives_away(playing.run.live.hand) for peek in peeks):
                raise in_play_here()
            if person:
                await protect_runs(context, person, question)
        await reveal(context, context.chat.id, person.id if person else None, peeks)
    # One who has used up their jobs still gets a quick answer, though without its button.
    looks_further = request.may_start_a_job
    hide = not request.in_private
    await request.show(
        views.reply(request.language, question, hide=hide, looks_further=looks_further)
    )
    if playing:
        await playing.forfeit_if_peeked()


async def _live_hand(request: Request) -> Hand | None:
    playing = await RunInChat.live(request)
    round_ = playing.run.round if playing else (await request.context.table()).round
    return round_.hand_of(request.sender_id) if round_ else None


async def _is_remark_on_a_deal(request: Request, question: Question) -> bool:
    """Whether it replies to a deal with that deal's cards, which is talk or a late answer."""
    if request.in_private or request.quoted_id is None or question.hints:
        return False
    table = await request.context.table()
    dealt = [(past.message_id, past.hand.cards) for past in table.past]
    if live := table.round:
        dealt += [(live.message_id, hand.cards) for hand in live.hands]
    return (request.quoted_id, question.cards) in dealt


FEATURE = ChatFeature(
    commands={
        "solve": Route(solve, translatable("solve any hand"), example="/solve 3 3 8 8"),
        "hint": Route(
            hint,
            translatable("a hint that only you can see"),
            is_final=True,
            is_common=True,
            words=translatable("hint"),
            example="/hint 3 3 8 8",
        ),
        "check": Route(
            check,
            translatable("check an answer"),
            is_common=True,
            example="/check (1+2+3)*4",
        ),
        "odds": Route(
            odds,
            translatable("how many hands can be solved"),
            example="/odds 36 1-10",
        ),
    },
    buttons={Ask: Route(on_press), AskByRules: Route(on_press)},
    on_text=on_text,
    may_be_question=_may_be_question,
    on_inline=answer_inline,
)
