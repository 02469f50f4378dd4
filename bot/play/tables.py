"""Play at the context's table. Each function stores what it changes, and returns the turn.

Moves need a live hand. Their `at` is when the player made them, which after downtime is long
before `context.now`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from bot.game import moves
from bot.game import table as game
from bot.game.facts import Attempted, Ending, HandOver
from bot.game.hand import Hand
from bot.game.history import effort_in
from bot.game.keypad import Drafted
from bot.game.mode import Mode
from bot.game.people import Contender, Player
from bot.game.round import ROUND_IDS, Round
from bot.game.table import PastHand, Table, Turn
from bot.play.context import Context
from bot.play.reveals import note_reveal_of
from bot.play.scores import Attempt
from solver import Verdict

TABLE_TIMER = "game"
_SECONDS_OF_CREDIT = 10  # any later, and a late answer may well be copied from the result


async def start(
    context: Context,
    mode: Mode,
    hands: Sequence[Hand],
    starter: int | None,
    time_limit: int | None = None,
) -> Turn:
    await context.change_chat(run=None)  # in a private chat, answers are now for the table
    turn = game.start(
        await context.table(),
        replace(mode, has_other_rules=hands[0].rules != context.chat.rules),
        hands,
        starter=starter,
        time_limit=time_limit or context.chat.time_limit,
        first_round_id=context.rng.choice(ROUND_IDS),
        now=context.now,
    )
    return await _store(context, turn)


async def show(context: Context, round_id: int, message_id: int | None, at: float) -> Turn:
    """The deal has reached the chat, so its clock starts."""
    return await _store(context, game.show(await context.table(), round_id, message_id, at))


async def tick(context: Context, at: float) -> Turn:
    """Do what was due by then: end a hand, deal the next, or announce news."""
    turn = game.tick(await context.table(), at)
    return await _store(context, turn) if turn.outcomes else turn


async def answer(context: Context, player: Player, verdict: Verdict, at: float) -> Turn:
    return await _attempt(context, player, partial(moves.answer, verdict=verdict, now=at), at)


async def claim_no_solution(context: Context, player: Player, at: float) -> Turn:
    return await _attempt(context, player, partial(moves.claim_no_solution, now=at), at)


async def credit_late_answer(context: Context, player: Player, past: PastHand, at: float) -> None:
    """It earns no points, but the history has the hand as solved."""
    if past.occasion is None or at - past.ended_at > _SECONDS_OF_CREDIT:
        return
    store, dealt_at = context.store, past.ended_at - past.seconds
    round_ = Round(past.round_id, past.hand, ceil(at - dealt_at) + 1, dealt_at)
    attempt = await Attempt.begin(context, player, round_, at=at, peeks_since=dealt_at)
    earlier = await store.history.get(player.id, past.round_id)
    if attempt.who.ineligible or (earlier and earlier.is_solved):
        return
    round_ = round_.after_solving(player.id, round_.seconds_at(at))
    effort = effort_in(round_, player.id, context.chat.id, past.occasion, at)
    if earlier:
        effort = replace(effort, wrong_tries=earlier.wrong_tries, hints=earlier.hints)
    await store.history.save(effort)
    await store.players.add(player)
    table = await context.table()
    if past.is_of_this_game and table.is_busy:
        await save(context, replace(table, mode=table.mode.after_late_answer(player)))


async def press_key(context: Context, player: Player, key: str, at: float) -> tuple[Drafted, Turn]:
    """A key that completes the draft gives it as an answer."""
    table = await context.table()
    assert table.round
    round_, drafted = table.round.after_key(player.id, key)
    turn = await _store(context, Turn(replace(table, round=round_), feedback=drafted))
    if drafted.is_complete:
        verdict = round_.hand.check("".join(drafted.draft))
        turn = await answer(context, player, verdict, at)
    return drafted, turn


async def hint(context: Context, player: Player) -> Turn:
    table = await _revealing(context, player)
    return await _store(context, moves.take_hint(table, player.id))


async def skip(context: Context, player: Player | None) -> Turn:
    table = await _revealing(context, player)
    return await _store(context, game.end_hand(table, Ending.SKIPPED, context.now))


async def stop(context: Context, player: Player | None = None) -> Turn:
    """End the game, if there is one."""
    return await _store(context, game.stop(await _revealing(context, player), context.now))


async def ration_explanation(context: Context, turn: Turn, player: Player) -> Turn:
    """The turn, without its feedback if the hand's explanations are used up."""
    rationed = moves.ration_explanation(turn, player.id)
    await save(context, rationed.table)
    return rationed


async def save(context: Context, table: Table) -> None:
    if table is not await context.table():
        await context.store.games.save(context.chat.id, context.topic, table)
        await context.store.timers.set(context.chat.id, context.topic, TABLE_TIMER, table.due_at)


async def _attempt(
    context: Context, player: Player, move: Callable[[Table, Contender], Turn], at: float
) -> Turn:
    table = await context.table()
    assert table.round
    since = table.mode.peeks_count_from(table.round)
    attempt = await Attempt.begin(context, player, table.round, at=at, peeks_since=since)
    turn = move(table, attempt.who)
    for outcome in turn.outcomes:
        if isinstance(outcome, Attempted) and not table.mode.is_chosen:
            await attempt.record(outcome.score, table.mode.name, counts=table.mode.counts)
    return await _store(context, turn)


async def _revealing(context: Context, player: Player | None) -> Table:
    """The table, of whose hand this player is about to be shown a solution."""
    table = await context.table()
    if player and table.round:
        await note_reveal_of(context, player, table.round)
    return table


async def _store(context: Context, turn: Turn) -> Turn:
    await save(context, turn.table)
    for outcome in turn.outcomes:
        if isinstance(outcome, HandOver):
            await _close_hand(context, outcome)
    return turn


async def _close_hand(context: Context, over: HandOver) -> None:
    chat, round_ = context.chat, over.round
    if over.ending in (Ending.TIMED_OUT, Ending.SKIPPED) and over.mode.counts:
        await context.store.scores.end_streaks(chat.id)
    # In a group, someone who did nothing may not have been there. In private, they missed it.
    alone = {chat.id} if chat.is_private and round_.shown_at is not None else set()
    for user_id in round_.participants | alone:
        effort = effort_in(round_, user_id, chat.id, over.mode.occasion, context.now)
        await context.store.history.save(effort)
