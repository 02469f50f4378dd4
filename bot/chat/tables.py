"""A table as its chat sees it: announcing turns, and saying why a game cannot start."""

from dataclasses import replace

from bot.chat.context import ChatContext
from bot.chat.messages import Message
from bot.chat.request import Request
from bot.chat.views import deals, notices
from bot.chat.views.markup import cards_text
from bot.game.outcomes import Dealt, GameOver, HandOver, News, Outcome
from bot.game.table import Table, Turn
from bot.play import tables
from bot.storage.timers import Timer

DEAL_AND_RESULT = 2
"""The messages that a hand costs its chat."""


async def announce(context: ChatContext, turn: Turn) -> None:
    for outcome in turn.outcomes:
        await announce_outcome(context, outcome)


async def announce_outcome(context: ChatContext, outcome: Outcome) -> None:
    _, chat, views = context.language, context.chat, context.services.features.modes
    match outcome:
        case Dealt(mode, round_):
            deal = deals.deal(
                _,
                round_,
                views[type(mode)].terms(_, mode, round_.hand),
                takes_claims=mode.takes_claims,
                with_picture=chat.pictures,
                hears_everything=context.hears_everything,
            )
            await context.send(deal, tag=round_.id)
        case News(mode, round_):
            await context.send(views[type(mode)].news(_, mode, outcome), tag=round_.id)
        case HandOver(mode, round_, score=score):
            await context.outbox.withdraw(chat.id, round_.id)  # its unsent deal, news and feedback
            result = views[type(mode)].result(_, mode, outcome, is_private=chat.is_private)
            if score and round_.shown_at is not None:
                result = replace(result, answered_at=round_.shown_at + score.seconds)
            await context.send(result)
        case GameOver(mode, was_stopped):
            await views[type(mode)].finish(context, mode, was_stopped=was_stopped)


async def on_timer(context: ChatContext, timer: Timer) -> None:
    await announce(context, await tables.tick(context, max(context.now, timer.due_at)))


async def table_for(request: Request) -> Table:
    """The table as it stood when the request was made, even if its timer has yet to fire.

    A press has no date. After downtime, its time of receipt could end a hand that an answer
    later in the backlog had won, so it moves no clock.
    """
    if not request.is_press:
        await announce(request.context, await tables.tick(request.context, request.at))
    return await request.context.table()


async def may_start(request: Request) -> bool:
    """Whether a game may start at the table. If not, the sender is told why."""
    context, table = request.context, await table_for(request)
    if table.round and table.round.shown_at is not None:  # an unsent deal's cards stay hidden
        cards = cards_text(table.round.hand.cards)
        html = request.language(notices.HAND_IS_LIVE, hand=cards)
        if request.is_press:
            await request.say(html)
        else:
            await request.reply(Message(html, reply_to=table.round.message_id))
    elif table.is_busy:
        await request.tell(notices.NEXT_HAND_IS_COMING)
    elif context.chat.only_topic not in (None, context.topic) and request.is_in_forum:
        await request.tell("This group plays in another topic.")
    elif await _plays_in_another_topic(request) and not request.spend(DEAL_AND_RESULT):
        await request.tell(notices.SLOW_DOWN)
    else:
        return True
    return False


async def _plays_in_another_topic(request: Request) -> bool:
    """All topics share one budget, which one member must not fill with games."""
    in_chat = await request.context.store.games.in_chat(request.context.chat.id)
    return any(table.starter == request.sender_id for table in in_chat.values())
