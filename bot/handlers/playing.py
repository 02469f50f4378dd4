"""Carrying out what the rules decide: every change to a table goes through `apply`."""

from bot.game import table as rules
from bot.game.outcomes import Dealt, Ending, GameOver, HandOver, News
from bot.game.table import Table, Turn
from bot.handlers import endings
from bot.handlers.request import Request
from bot.handlers.room import ChatContext
from bot.views import deals, results


async def apply(context: ChatContext, turn: Turn) -> None:
    await context.save_table(turn.table)
    for outcome in turn.outcomes:
        match outcome:
            case Dealt():
                await _announce_deal(context, outcome)
            case News():
                await context.send(
                    results.hunt_news(context.language, outcome), tag=outcome.round.id
                )
            case HandOver():
                await _close_hand(context, outcome)
            case GameOver():
                await endings.close_game(context, outcome)


async def table_for(request: Request) -> Table:
    """The table as it stood when the request was made, even if its timer has yet to fire.

    A press has no date. After downtime, its time of receipt could end a hand that an answer
    later in the backlog had won, so it moves no clock.
    """
    table = await request.context.table()
    if request.is_press:
        return table
    turn = rules.tick(table, request.at)
    if turn.outcomes:
        await apply(request.context, turn)
    return turn.table


async def on_timer(context: ChatContext, due_at: float) -> None:
    await apply(context, rules.tick(await context.table(), context.now))


async def _announce_deal(context: ChatContext, dealt: Dealt) -> None:
    message = deals.deal(
        context.language,
        dealt,
        with_picture=context.chat.pictures,
        hears_everything=context.hears_everything,
    )
    await context.send(message, tag=dealt.round.id)


async def _close_hand(context: ChatContext, over: HandOver) -> None:
    await context.store.outbox.withdraw(
        context.chat.id, over.round.id
    )  # its deal or news, if unsent
    if over.ending in (Ending.TIMED_OUT, Ending.SKIPPED) and over.mode.counts:
        await context.store.scores.end_streaks(context.chat.id)
    await context.send(results.result(context.language, over, is_practice=context.chat.is_private))
