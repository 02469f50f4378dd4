"""The buttons under a deal. All that they say is in a toast, which only the presser sees."""

from bot.chat.outgoing.buttons import Key
from bot.chat.playing.request import Request
from bot.chat.playing.runs import Playing
from bot.chat.playing.tables import announce
from bot.chat.views import notices
from bot.game.keypad import is_key
from bot.game.round import Round
from bot.game.table import Turn
from bot.play import tables
from bot.text.feedback import draft, feedback
from bot.text.markup import lines


async def press(request: Request, pressed: Key) -> None:
    context, player, key = request.context, request.player, pressed.key
    assert player
    playing = await Playing.with_round(request, pressed.round_id)
    if playing and playing.is_live:
        await playing.press(key)
        return
    table = await context.table()
    round_ = table.round
    if round_ is None or round_.id != pressed.round_id or round_.is_overdue(request.at):
        await request.tell(notices.HAND_IS_OVER)
    elif key == Key.HINT and not table.mode.takes_claims:
        request.is_alert = True
        await _finish(request, round_, await tables.hint(context, player))
    elif key == Key.CLAIM and table.mode.takes_claims:
        await _finish(request, round_, await tables.claim_no_solution(context, player, request.at))
    elif is_key(key, round_.hand.cards):
        drafted, turn = await tables.press_key(context, player, key, request.at)
        await _finish(
            request,
            round_,
            turn,
            draft(request.language, drafted.draft) if drafted.is_complete else None,
        )
    else:
        await request.tell(notices.STALE_BUTTON)


async def _finish(request: Request, round_: Round, turn: Turn, heading: str | None = None) -> None:
    assert turn.feedback is not None
    await announce(request.context, turn)
    text = feedback(request.language, turn.feedback, round_.hand.rules.target)
    await request.say(lines(heading, text))
