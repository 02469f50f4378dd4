"""A table as its chat sees it: announcing turns, and saying why a game cannot start."""

from dataclasses import replace

from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.views import deals
from bot.game.facts import Dealt, GameOver, HandOver, News, Outcome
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
                [*views[type(mode)].terms(_, mode, round_.hand), deals.stakes(_, mode)],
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
