"""The buttons under a deal. All that they say is in a toast, which only the presser sees."""

from bot.chat.outgoing.buttons import Key
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat
from bot.chat.views import notices
from bot.game.keypad import is_key
from bot.play import tables
from bot.play.refusals import Refused
from bot.text.feedback import draft, feedback
from bot.text.markup import lines


async def press(request: Request, pressed: Key) -> None:
    context, room, key = request.context, request.context.room, pressed.key
    if playing := await RunInChat.with_round(request, pressed.round_id):
        await playing.press(key)
        return
    if (playing := await RunInChat.current(request)) and playing.run.is_ahead_of_chat:
        await playing.catch_up()
        return
    table, person, heading = await context.table(), request.person, None
    round_ = table.round
    assert person
    if round_ is None or round_.id != pressed.round_id or round_.is_overdue(request.at):
        raise Refused(notices.HAND_IS_OVER)
    if key == Key.HINT and not table.mode.takes_claims:
        request.is_alert = True
        turn = await tables.hint(context, room, person)
    elif key == Key.CLAIM and table.mode.takes_claims:
        turn = await tables.claim_no_solution(context, room, person, request.at)
    elif is_key(key, round_.hand.cards):
        drafted, turn = await tables.press_key(context, room, person, key, request.at)
        heading = draft(request.language, drafted.draft) if drafted.is_complete else None
    else:
        raise Refused(notices.STALE_BUTTON)
    assert turn.feedback is not None
    text = feedback(request.language, turn.feedback, round_.hand.rules.target)
    await request.say(lines(heading, text))
