"""The buttons under a deal. All that they say is in a toast, which only the presser sees."""

from functools import partial

from bot.game import moves
from bot.game.keypad import is_key
from bot.game.outcomes import Drafted
from bot.game.table import Table, Turn
from bot.handlers.attempts import attempt
from bot.handlers.playing import apply
from bot.handlers.request import Request
from bot.handlers.reveals import note_reveal_of
from bot.views import notices
from bot.views.deals import CLAIM_KEY, HINT_KEY
from bot.views.feedback import draft, feedback
from bot.views.markup import lines


async def press(request: Request, round_id: str, key: str) -> None:
    assert request.player
    context, table = request.context, await request.context.table()
    round_ = table.round
    if round_ is None or round_.id != int(round_id) or round_.is_overdue(request.at):
        await request.tell(notices.HAND_IS_OVER)
    elif key == HINT_KEY and not table.mode.takes_claims:
        request.is_alert = True
        await note_reveal_of(request, round_)
        await _finish(request, moves.take_hint(table, request.player.id))
    elif key == CLAIM_KEY and table.mode.takes_claims:
        claim = partial(moves.claim_no_solution, now=request.at)
        await _finish(request, await attempt(context, request.player, table, claim, request.at))
    elif is_key(key, round_.cards):
        await _tap(request, table, key)
    else:
        await request.tell(notices.STALE_BUTTON)


async def _tap(request: Request, table: Table, key: str) -> None:
    assert request.player
    turn, verdict = moves.tap(table, request.player.id, key)
    if verdict is None:
        await _finish(request, turn)
        return
    assert isinstance(turn.feedback, Drafted)
    answer = partial(moves.answer, verdict=verdict, now=request.at)
    answered = await attempt(request.context, request.player, turn.table, answer, request.at)
    await _finish(request, answered, heading=draft(turn.feedback.draft))


async def _finish(request: Request, turn: Turn, heading: str | None = None) -> None:
    assert turn.feedback is not None
    await apply(request.context, turn)
    await request.say(lines(heading, feedback(request.context.language, turn.feedback)))
