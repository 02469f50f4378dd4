"""Commands that people try without having been told of them. No menu lists them."""

from bot.chat.outgoing.buttons import Again, Key
from bot.chat.outgoing.messages import Message
from bot.chat.playing.request import Request
from bot.chat.playing.runs import Playing
from bot.chat.playing.tables import table_for
from bot.chat.routing.calls import button_call
from bot.chat.views import notices
from bot.features.moves import keypad


async def hint(request: Request, argument: str) -> None:
    if playing := await Playing.live(request):
        await playing.press(Key.HINT)
        return
    table, _ = await table_for(request), request.language
    if table.round is None:
        if request.may_complain:
            await request.tell(notices.NO_HAND)
    elif table.mode.takes_claims:
        await request.tell("A hand from a real deck has no hints.")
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
    """As if the latest Next or Again button were pressed."""
    context = request.context
    if playing := await Playing.live(request):
        await playing.show_again()
    else:
        data = context.chat.last_game or str(Again("24"))
        await button_call(data, context.services.features).make(request)
