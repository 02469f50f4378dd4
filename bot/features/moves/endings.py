"""/skip and /stop."""

from bot.chat.outgoing.budget import DEAL_AND_RESULT
from bot.chat.playing.request import Request
from bot.chat.playing.runs import RunInChat
from bot.chat.views import notices
from bot.game.table import seconds_until_anyone_may_skip
from bot.play import tables
from bot.play.refusals import Refused


async def skip(request: Request, argument: str) -> None:
    if playing := await RunInChat.for_a_move(request):
        await playing.pass_hand()
        return
    context, table = request.context, await request.context.table()
    if table.round is None:
        raise Refused(notices.NEXT_HAND_IS_COMING if table.upcoming else notices.NO_HAND)
    wait = seconds_until_anyone_may_skip(table.round, request.at)
    is_untried = not (table.round.was_tried or table.round.participants - {request.sender_id})
    if wait and not (_runs_games(request) or (is_untried and table.starter == request.sender_id)):
        raise Refused(
            "Anyone can skip it in {seconds} s. Until then, only an admin can.", seconds=wait
        )
    if not wait or _may_cut_short(request):
        await tables.skip(context, context.room, request.person)


async def stop(request: Request, argument: str) -> None:
    context, table = request.context, await request.context.table()
    if not table.is_busy:
        await _stop_what_is_not_at_the_table(request)
    elif not (_runs_games(request) or table.starter == request.sender_id):
        raise Refused(notices.STOP_NOT_ALLOWED)
    elif _may_cut_short(request):
        await tables.stop(context, context.room, request.person)


async def _stop_what_is_not_at_the_table(request: Request) -> None:
    if playing := await RunInChat.live(request):
        await playing.pause()
        return
    for feature in request.context.bot.features:
        if feature.on_stop and await feature.on_stop(request):
            return
    raise Refused(notices.NO_HAND)


def _runs_games(request: Request) -> bool:
    """An admin, or a channel. Any member can post as a channel, so one gets no other rights."""
    return bool(request.is_admin) or request.person is None


def _may_cut_short(request: Request) -> bool:
    """Whether they may end a hand early. Doing so in a loop would spend the group's budget."""
    return bool(request.is_admin) or request.spend(DEAL_AND_RESULT)
