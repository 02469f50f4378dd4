"""A move that may score: who makes it, and what it adds to the books."""

from collections.abc import Callable
from datetime import date

from bot.game.calendar import local_time
from bot.game.outcomes import Attempted
from bot.game.players import Bar, Contender, Player
from bot.game.record import COMPANY_SECONDS, SOLO_WINS_A_DAY
from bot.game.table import Table, Turn
from bot.handlers.room import Room
from bot.storage.scores import Dossier

Move = Callable[[Table, Contender], Turn]


async def attempt(room: Room, player: Player, table: Table, move: Move, at: float) -> Turn:
    """Makes and records the move. The turn is still to be applied."""
    assert table.round
    since = table.mode.peeks_count_from(table.round)
    dossier = await room.store.scores.dossier(room.chat.id, player.id, table.round, since)
    day = local_time(at, room.chat.time_zone).date()
    is_capped = await _is_capped(room, player, dossier, day, at)
    turn = move(table, Contender(player, _bar(dossier), is_capped))
    for outcome in turn.outcomes:
        if isinstance(outcome, Attempted) and outcome.mode.counts:
            await _record(room, outcome, dossier, day, at)
    return turn


def _bar(dossier: Dossier) -> Bar | None:
    if dossier.is_excluded:
        return Bar.EXCLUDED
    return Bar.PEEKED if dossier.has_peeked else None


async def _is_capped(room: Room, player: Player, dossier: Dossier, day: date, at: float) -> bool:
    if room.chat.is_private or dossier.record.wins_on(day.toordinal()) < SOLO_WINS_A_DAY:
        return False
    return not await room.store.scores.has_company(room.chat.id, player.id, at - COMPANY_SECONDS)


async def _record(room: Room, made: Attempted, dossier: Dossier, day: date, at: float) -> None:
    scores, chat = room.store.scores, room.chat
    if dossier.stored_name != made.player.name:
        await room.store.players.add(made.player)
    record = dossier.record.after(made.score, at, day.toordinal())
    if record.streak and not dossier.record.streak:
        await scores.end_streaks(chat.id)
    await scores.save_record(chat.id, made.player.id, record)
    if made.score:
        await scores.add_result(
            chat.id, made.score, mode=made.mode.name, ranked=not chat.is_private, now=at, day=day
        )
