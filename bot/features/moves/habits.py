"""Commands that people try without having been told of them. No menu lists them."""

from bot.chat.outgoing.buttons import Again, Key
from bot.chat.outgoing.messages import Message
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat
from bot.chat.routing.calls import button_call
from bot.chat.views import notices
from bot.features.moves import keypad
from bot.play.refusals import Refused


async def hint(request: Request, argument: str) -> None:
    if playing := await RunInChat.for_a_move(request):
        await playing.press(Key.HINT)
        return
    table, _ = await request.context.table(), request.language
    if table.round is None:
        if request.may_complain:
            raise Refused(notices.NO_HAND)
    elif table.mode.takes_claims:
        raise Refused("A hand from a real deck has no hints.")
    elif request.context.chat.is_private:
        await keypad.press(request, Key(table.round.id, Key.HINT))
    else:  # in a message, everyone else would get it for nothing
        button = Key(table.round.id, Key.HINT).button(_("Hint"))
        html = _("Tap for a hint that only you can see.")
        await request.reply(Message(html, keyboard=((button,),)))


async def next_hand(request: Request, argument: str) -> None:
    if request.may_complain or not argument:
        await again(request, argument)


async def again(request: Request, argument: str) -> None:
    """It does what the latest Next or Again button would."""
    context = request.context
    if playing := await RunInChat.live(request):
        await playing.show_again()
    else:
        call = button_call(context.chat.last_game or str(Again("24")), context.bot.features)
        await call.route.handler(request, call.argument)
