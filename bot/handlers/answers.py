"""Typed answers: a plain message, a reply to the deal, or /a."""

from functools import partial

from bot.game import moves
from bot.game.listening import Heard, hear
from bot.game.scoring import Feat, Score
from bot.game.table import Table
from bot.handlers.attempts import Move, attempt
from bot.handlers.playing import apply, table_for
from bot.handlers.request import Request
from bot.messages import Message
from bot.views import notices
from bot.views.feedback import feedback
from solver import Verdict

_JUST_TOO_LATE = "👏"
_ANONYMOUS_REMEMBERED = 20


async def on_text(request: Request, text: str, *, is_command: bool = False) -> None:
    table = await table_for(request)
    replies_to = request.quoted.message_id if request.quoted and request.message_id else None
    match heard := hear(table, text, request.at, is_command=is_command, replies_to=replies_to):
        case Verdict():
            await _play(request, table, partial(moves.answer, verdict=heard, now=request.at))
        case Heard.CLAIM:
            await _play(request, table, partial(moves.claim_no_solution, now=request.at))
        case Heard.JUST_TOO_LATE if request.message_id:
            await request.reply(Message(reaction=_JUST_TOO_LATE, reply_to=request.message_id))
        case Heard.CHAT if is_command:
            await request.tell(notices.HAND_IS_OVER if table.past else notices.NO_HAND)


async def answer(request: Request, argument: str) -> None:
    if argument:
        await on_text(request, argument, is_command=True)
    else:
        await request.tell(notices.ANSWER_USAGE)


async def _play(request: Request, table: Table, move: Move) -> None:
    context = request.context
    if request.player is None:
        await _explain_anonymity_once(request)
        return
    turn = await attempt(context, request.player, table, move, request.at)
    if not context.chat.is_private:
        turn = moves.ration_explanation(turn, request.player.id)
    await apply(context, turn)
    is_announced = isinstance(turn.feedback, Score) and turn.feedback.feat is not Feat.FALSE_CLAIM
    if turn.feedback is not None and not is_announced:
        await request.say(feedback(context.language, turn.feedback))


async def _explain_anonymity_once(request: Request) -> None:
    told = request.context.chat.told_anonymous
    if request.sender_id not in told and request.has_allowance:
        remembered = (*told, request.sender_id)[-_ANONYMOUS_REMEMBERED:]
        await request.context.change_chat(told_anonymous=remembered)
        await request.tell(notices.ANONYMOUS)
