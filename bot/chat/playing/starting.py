"""Starting a game at a table: the steps that every mode's command shares."""

from bot.chat.outgoing.budget import DEAL_AND_RESULT
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.chat.views import deals, notices
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.play import tables
from bot.play.refusals import Refused
from bot.play.reveals import draw_playable
from bot.text.markup import cards_text


async def hands_for_a_game(
    request: Request, order: Order, unfit: Refused | None = None
) -> list[Hand]:
    """This refuses unless the table is free, and the sender may start a game there."""
    context, person = request.context, request.person
    if order.chosen and request.is_press:  # no button carries cards
        raise Refused(notices.STALE_BUTTON)
    await _require_free_table(request)
    require_right_topic(request)
    # A chooser could solve their hand at once, over and over. And all topics share one budget.
    in_chat = await context.store.games.in_chat(context.chat.id)
    is_costly = order.chosen or any(table.starter == request.sender_id for table in in_chat)
    if is_costly and not request.spend(DEAL_AND_RESULT):
        raise Refused(notices.SLOW_DOWN)
    return await draw_playable(
        context, context.chat.id, person.id if person else None, order, unfit
    )


def require_right_topic(request: Request) -> None:
    context = request.context
    if request.is_in_forum and context.chat.only_topic not in (None, context.room.topic):
        raise Refused("This group plays in another topic.")


async def _require_free_table(request: Request) -> None:
    context, table = request.context, await request.context.table()
    if table.is_closing:
        await tables.stop(context, context.room)
    elif (live := table.round) and live.shown_at is not None:  # an unsent deal's cards stay hidden
        raise RefusedWithButtons(
            "<code>{hand}</code> is still in play. Make {target}.",
            deals.keypad(request.language, live, takes_claims=table.mode.takes_claims),
            live.message_id,
            hand=cards_text(live.hand.cards),
            target=live.hand.rules.target,
        )
    elif table.is_busy:
        raise Refused(notices.NEXT_HAND_IS_COMING)
