"""A move that may score: who makes it, and what it adds to the books."""

from collections.abc import Callable
from datetime import date

from bot.game.calendar import local_time
from bot.game.outcomes import Attempted
from bot.game.players import Contender, Ineligible, Player
from bot.game.record import COMPANY_SECONDS, SOLO_WINS_A_DAY
from bot.game.table import Table, Turn
from bot.handlers.room import ChatContext
from bot.storage.scores import PlayerFacts

Move = Callable[[Table, Contender], Turn]


async def attempt(
    context: ChatContext, player: Player, table: Table, move: Move, at: float
) -> Turn:
    """Makes and records the move. The turn is still to be applied."""
    assert table.round
    since = table.mode.peeks_count_from(table.round)
    facts = await context.store.scores.facts(context.chat.id, player.id, table.round, since)
    day = local_time(at, context.chat.time_zone).date()
    is_capped = await _is_capped(context, player, facts, day, at)
    turn = move(table, Contender(player, _ineligibility(facts), is_capped))
    for outcome in turn.outcomes:
        if isinstance(outcome, Attempted) and outcome.mode.counts:
            await _record(context, outcome, facts, day, at)
    return turn


def _ineligibility(facts: PlayerFacts) -> Ineligible | None:
    if facts.is_excluded:
        return Ineligible.EXCLUDED
    return Ineligible.PEEKED if facts.has_peeked else None


async def _is_capped(
    context: ChatContext, player: Player, facts: PlayerFacts, day: date, at: float
) -> bool:
    if context.chat.is_private or facts.record.wins_on(day.toordinal()) < SOLO_WINS_A_DAY:
        return False
    return not await context.store.scores.has_company(
        context.chat.id, player.id, at - COMPANY_SECONDS
    )


async def _record(
    context: ChatContext, made: Attempted, facts: PlayerFacts, day: date, at: float
) -> None:
    scores, chat = context.store.scores, context.chat
    if facts.stored_name != made.player.name:
        await context.store.players.add(made.player)
    record = facts.record.after(made.score, at, day.toordinal())
    if record.streak and not facts.record.streak:
        await scores.end_streaks(chat.id)
    await scores.save_record(chat.id, made.player.id, record)
    if made.score:
        await scores.add_result(
            chat.id, made.score, mode=made.mode.name, ranked=not chat.is_private, now=at, day=day
        )
