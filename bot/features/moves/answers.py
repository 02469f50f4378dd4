"""Typed answers: a plain message, a reply to the deal, or /a."""

from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat
from bot.chat.views import notices
from bot.game import stepping
from bot.game.feedback import Repeated
from bot.game.hand import Hand
from bot.game.listening import Heard, hear, might_be_move
from bot.game.round import Round
from bot.game.scoring import Feat, Score
from bot.game.table import PastHand
from bot.play import tables
from bot.play.refusals import Refused
from bot.text.feedback import feedback
from bot.text.typed import as_move
from solver import Verdict, read_answer

_JUST_TOO_LATE = "👏"
_ANONYMOUS_REMEMBERED = 20


async def on_text(request: Request, text: str, *, is_command: bool = False) -> bool:
    """Whether it was a move."""
    if playing := await RunInChat.current(request):
        if playing.is_live or playing.run.is_ahead_of_chat:
            return await playing.hear(text, is_command=is_command)
        is_move, previous = is_command or might_be_move(text), playing.run.previous
        if is_move and not playing.run.played:
            await playing.show_again()
            return True
        if is_command or (is_move and previous and _uses_cards_of(previous, text)):
            raise Refused(notices.HAND_IS_OVER)
        return False
    table = await request.context.table()
    # In private, all is said to the bot, as a reply to the deal is.
    deal_id = table.round.message_id if table.round and request.context.chat.is_private else None
    replies_to = request.quoted_id or deal_id
    match heard := hear(table, text, request.at, is_command=is_command, replies_to=replies_to):
        case Verdict() if request.in_private:
            await _work_alone(request, table.live, text)
        case Verdict():
            await _play(request, heard)
        case Heard.CLAIM:
            await _play(request, None)
        case PastHand():
            await _applaud(request, heard)
        case Heard.CHAT if is_command:
            raise Refused(notices.HAND_IS_OVER if table.past else notices.NO_HAND)
    return heard is not Heard.CHAT


async def answer(request: Request, argument: str) -> None:
    if not argument:
        raise Refused("Put your answer after it, like this: <code>/a (1+2+3)*4</code>")
    await on_text(request, as_move(argument), is_command=True)


def _uses_cards_of(hand: Hand, text: str) -> bool:
    answer = read_answer(text)
    return answer is not None and answer.cards == hand.cards


async def _work_alone(request: Request, round_: Round, text: str) -> None:
    context, judged = request.context, stepping.judge(round_, text)
    if isinstance(judged, Verdict):
        await _play(request, judged)
        return
    await tables.take_step(context, context.room, judged)
    await request.say(feedback(request.language, judged, round_.hand.rules.target))


async def _play(request: Request, verdict: Verdict | None) -> None:
    """Play an answer, or with no verdict, a claim that there is no solution."""
    context, person = request.context, request.person
    if person is None:
        await _explain_anonymity_once(request)
        return
    live = (await context.table()).live
    if verdict is None:
        turn = await tables.claim_no_solution(context, context.room, person, request.at)
    else:
        turn = await tables.answer(context, context.room, person, verdict, request.at)
    if isinstance(turn.feedback, Repeated) and live.closes_at:  # it is as good as just too late
        await _react(request)
        return
    if not context.chat.is_private:
        turn = await tables.ration_explanation(context, turn, person)
    is_announced = isinstance(turn.feedback, Score) and turn.feedback.feat is not Feat.FALSE_CLAIM
    if turn.feedback is not None and not is_announced:
        await request.find_language()
        html = feedback(request.language, turn.feedback, live.hand.rules.target)
        await request.reply(Message(html, Kind.FEEDBACK), tag=live.id)


async def _applaud(request: Request, past: PastHand) -> None:
    if person := request.person:
        await tables.credit_late_answer(
            request.context, request.context.room, person, past, request.at
        )
    await _react(request)


async def _react(request: Request) -> None:
    if request.message_id:
        await request.reply(
            Message(kind=Kind.APPLAUSE, reaction=_JUST_TOO_LATE, reply_to=request.message_id)
        )


async def _explain_anonymity_once(request: Request) -> None:
    told = request.context.chat.told_anonymous
    if request.sender_id not in told and request.has_allowance:
        remembered = (*told, request.sender_id)[-_ANONYMOUS_REMEMBERED:]
        await request.context.change_chat(told_anonymous=remembered)
        await request.tell(notices.ANONYMOUS)
