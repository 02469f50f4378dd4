"""Every way to have the bot show a solution passes through here."""

from bot.game.calendar import utc_day
from bot.game.dealing import TARGET
from bot.game.hand import Cards
from bot.game.modes.daily import daily_hands
from bot.game.peeking import revealed_hands
from bot.game.round import Round
from bot.handlers.request import Request
from bot.views import notices


async def allow_reveal(request: Request, cards: Cards, target: int = TARGET) -> bool:
    """Decline a hand that is live in this chat, in any topic. Otherwise note the peek."""
    context, hands = request.context, revealed_hands(cards, target)
    tables = await context.store.games.in_chat(context.chat.id)
    if any(table.round and table.round.cards in hands for table in tables.values()):
        await request.tell(notices.SOLVE_DECLINED)
        return False
    if request.player:
        await context.store.players.note_peek(request.player.id, hands, context.now)
    elif hands & set(daily_hands(utc_day(context.now))) or await context.store.games.any_live(
        hands
    ):
        await request.tell(notices.ASK_AS_YOURSELF)  # there is nobody to note the peek for
        return False
    return True


async def note_reveal_of(request: Request, round_: Round) -> None:
    """For a hint, a skip or a stop: the same hand may be live in another chat."""
    if request.player:
        context, hands = request.context, revealed_hands(round_.cards)
        await context.store.players.note_peek(request.player.id, hands, context.now, round_.id)
