"""The table in a chat: starting a game there, and announcing its facts."""

from dataclasses import replace

from bot.chat.outgoing.backlog import DEAL_AND_RESULT
from bot.chat.outgoing.messages import Message
from bot.chat.playing import deals, notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.game.dealing import Order
from bot.game.facts import Dealt, GameOver, HandOver, ScoresGathered
from bot.game.hand import Hand
from bot.play import tables
from bot.play.refusals import Refused
from bot.play.reveals import draw_playable
from bot.text.markup import cards_text, lines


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


async def announce_deal(context: ChatContext, dealt: Dealt) -> None:
    _, mode, round_ = context.language, dealt.mode, dealt.round
    deal = deals.deal(
        _,
        round_,
        [*context.bot.features.view_of(mode).terms(_, mode, round_.hand), deals.stakes(_, mode)],
        takes_claims=mode.takes_claims,
        with_picture=context.chat.pictures,
        hears_everything=context.hears_everything,
    )
    advice = context.bot.features.view_of(mode).advice(_, mode)
    await context.change_chat(run=None)  # in a private chat, answers are now for the table
    deal = replace(deal, html=lines(deal.html, advice))
    await context.send(await _after_result(context, dealt.after, deal), tag=round_.id)


async def announce_scores(context: ChatContext, gathered: ScoresGathered) -> None:
    mode, names = gathered.mode, await context.store.people.names(gathered.mode.person_ids)
    message = context.bot.features.view_of(mode).scores(context.language, mode, gathered, names)
    if mode.seconds_open and gathered.round.shown_at is not None:
        context.outbox.withdraw(context.chat.id, gathered.round.id)  # feedback that is now stale
    await context.send(message, tag=gathered.round.id)


async def announce_result(context: ChatContext, over: HandOver) -> None:
    context.outbox.withdraw(context.chat.id, over.round.id)  # its unsent deal, scores and feedback
    if over.mode.seconds_open:
        return  # the next deal, or the ending, carries it
    result, shown_at = await _result(context, over), over.round.shown_at
    if over.score and shown_at is not None:
        result = replace(result, answered_at=shown_at + over.score.seconds)
    await context.send(result)


async def announce_ending(context: ChatContext, over: GameOver) -> None:
    mode, names = over.mode, await context.store.people.names(over.mode.person_ids)
    if message := context.bot.features.view_of(mode).ending(context.language, mode, over, names):
        await context.send(await _after_result(context, over.after, message))


async def _result(context: ChatContext, over: HandOver) -> Message:
    mode = over.mode
    names = await context.store.people.names(mode.person_ids | over.round.solved_in.keys())
    return context.bot.features.view_of(mode).result(context.language, mode, over, names)


async def _after_result(context: ChatContext, over: HandOver | None, message: Message) -> Message:
    if over is None:
        return message
    return replace(message, html=lines((await _result(context, over)).html, "", message.html))
