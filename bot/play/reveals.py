"""Every way to have the bot show a solution passes through here."""

from enum import Enum, auto

from bot.game.hand import TARGET, Cards
from bot.game.peeking import revealed_hands
from bot.game.players import Player
from bot.game.round import Round
from bot.play.context import Context


class Declined(Enum):
    IN_PLAY_HERE = auto()
    ANONYMOUS = auto()
    """It is in play somewhere, and there is no player to note the peek for."""


async def ask_to_reveal(
    context: Context, player: Player | None, cards: Cards, target: int = TARGET
) -> Declined | None:
    """Decline a hand that is live in this chat, in any topic. Otherwise note the peek."""
    hands, games = revealed_hands(cards, target), context.store.games
    tables = await games.in_chat(context.chat.id)
    if any(table.round and table.round.hand.cards in hands for table in tables.values()):
        return Declined.IN_PLAY_HERE
    if player is None:
        return Declined.ANONYMOUS if await games.is_any_in_play(hands, context.now) else None
    await note_reveal(context, player, cards, target)
    return None


async def note_reveal(context: Context, player: Player, cards: Cards, target: int) -> None:
    await context.store.players.note_peek(player.id, revealed_hands(cards, target), context.now)


async def note_reveal_of(context: Context, player: Player, round_: Round) -> None:
    """For a hint, a skip or a stop: the same hand may be live in another chat."""
    hands = revealed_hands(round_.hand.cards)
    await context.store.players.note_peek(player.id, hands, context.now, round_.id)
