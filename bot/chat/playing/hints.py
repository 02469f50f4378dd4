"""A typed request for a hint on the hand in play."""

from bot.chat.outgoing.buttons import Key
from bot.chat.outgoing.messages import Message
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat
from bot.chat.views import notices
from bot.play import tables
from bot.play.refusals import Refused
from bot.text.feedback import feedback


async def hint_for_live_hand(request: Request) -> None:
    if playing := await RunInChat.for_a_move(request):
        await playing.press(Key.HINT)
        return
    context, table, _ = request.context, await request.context.table(), request.language
    if table.round is None:
        if request.may_complain:
            raise Refused(notices.NO_HAND)
    elif table.mode.takes_claims:
        raise Refused("A hand from a real deck has no hints.")
    elif person := request.in_private:
        turn = await tables.hint(context, context.room, person)
        assert turn.feedback
        await request.say(feedback(_, turn.feedback, table.round.hand.rules.target))
    else:  # in a message, everyone else would get it for nothing
        button = Key(table.round.id, Key.HINT).button(_("Hint"))
        html = _("Tap for a hint that only you can see.")
        await request.reply(Message(html, keyboard=((button,),)))
