"""Every way to have the bot show a solution passes through here."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.game.peeking import Peek
from bot.game.people import Player
from bot.game.round import Round
from bot.play.context import Context


class Declined(Enum):
    IN_PLAY_HERE = auto()
    ANONYMOUS = auto()
    """It is in play somewhere, and there is no player to note the peek for."""


async def declines(
    context: Context, player: Player | None, peeks: Sequence[Peek]
) -> Declined | None:
    """A hand that is live in this chat, in any topic. Any other peek is to be noted."""
    games = context.store.games
    live = [it.round.hand for it in (await games.in_chat(context.chat.id)).values() if it.round]
    if any(peek.gives_away(hand) for peek in peeks for hand in live):
        return Declined.IN_PLAY_HERE
    if player is None:
        near = {cards for peek in peeks for cards in peek.hands_near()}
        return Declined.ANONYMOUS if await games.is_any_in_play(near, context.now) else None
    return None


async def note_peek(context: Context, player: Player, peek: Peek) -> None:
    await context.store.players.note_peek(player.id, peek, context.now)


async def note_reveal_of(context: Context, player: Player, round_: Round) -> None:
    """For a hint, a skip or a stop: the same hand may be live in another chat."""
    await note_peek(context, player, Peek.at(round_.hand, round_.id))
