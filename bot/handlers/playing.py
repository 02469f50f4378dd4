"""Carrying out what the rules decide: every change to a table goes through `apply`."""

from bot.game import table as rules
from bot.game.outcomes import Dealt, Ending, GameOver, HandOver, News
from bot.game.table import Table, Turn
from bot.handlers import endings
from bot.handlers.request import Request
from bot.handlers.room import Room
from bot.views import deals, results


async def apply(room: Room, turn: Turn) -> None:
    await room.save_table(turn.table)
    for outcome in turn.outcomes:
        match outcome:
            case Dealt():
                await _announce_deal(room, outcome)
            case News():
                await room.post(results.hunt_news(room.language, outcome), tag=outcome.round.id)
            case HandOver():
                await _close_hand(room, outcome)
            case GameOver():
                await endings.close_game(room, outcome)


async def table_for(request: Request) -> Table:
    """The table as it stood when the request was made, even if its timer has yet to fire.

    A press has no date. After downtime, its time of receipt could end a hand that an answer
    later in the backlog had won, so it moves no clock.
    """
    table = await request.room.table()
    if request.is_press:
        return table
    turn = rules.tick(table, request.at)
    if turn.outcomes:
        await apply(request.room, turn)
    return turn.table


async def on_timer(room: Room, due_at: float) -> None:
    await apply(room, rules.tick(await room.table(), room.now))


async def _announce_deal(room: Room, dealt: Dealt) -> None:
    letter = deals.deal(
        room.language,
        dealt,
        with_picture=room.chat.pictures,
        hears_everything=room.hears_everything,
    )
    await room.post(letter, tag=dealt.round.id)


async def _close_hand(room: Room, over: HandOver) -> None:
    await room.store.outbox.withdraw(room.chat.id, over.round.id)  # its deal or news, if unsent
    if over.ending in (Ending.TIMED_OUT, Ending.SKIPPED) and over.mode.counts:
        await room.store.scores.end_streaks(room.chat.id)
    await room.post(results.result(room.language, over, is_practice=room.chat.is_private))
