"""Commands that people try without having been told of them. No menu lists them."""

from bot.chat.outgoing.buttons import Again
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat
from bot.chat.routing.calls import button_call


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
