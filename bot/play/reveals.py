"""Every way to have the bot show a solution passes through here."""

from enum import Enum, auto

from bot.game.peeking import Peek
from bot.game.players import Player
from bot.game.round import Round
from bot.play.context import Context


class Declined(Enum):
    IN_PLAY_HERE = auto()
    ANONYMOUS = auto()
    """It is in play somewhere, and there is no player to note the peek for."""


async def ask_to_reveal(context: Context, player: Player | None, peek: Peek) -> Declined | None:
    """Decline a hand that is live in this chat, in any topic. Otherwise note the peek."""
    games = context.store.games
    tables = await games.in_chat(context.chat.id)
    if any(table.round and peek.gives_away(table.round.hand) for table in tables.values()):
        return Declined.IN_PLAY_HERE
    if player is None:
        is_in_play = await games.is_any_in_play(peek.hands_near(), context.now)
        return Declined.ANONYMOUS if is_in_play else None
    await note_peek(context, player, peek)
    return None


async def note_peek(context: Context, player: Player, peek: Peek) -> None:
    await context.store.players.note_peek(player.id, peek, context.now)


async def note_reveal_of(context: Context, player: Player, round_: Round) -> None:
    """For a hint, a skip or a stop: the same hand may be live in another chat."""
    await note_peek(context, player, Peek.at(round_.hand, round_.id))
