"""Every way to have the bot show a solution passes through here."""

from bot.game.calendar import utc_day
from bot.game.dealing import TARGET
from bot.game.modes.daily import daily_hands
from bot.game.peeking import revealed_hands
from bot.game.round import Round
from bot.handlers.request import Request
from bot.views import notices
from solver.limits import Hand


async def allow_reveal(request: Request, cards: Hand, target: int = TARGET) -> bool:
    """Decline a hand that is live in this chat, in any topic. Otherwise note the peek."""
    room, hands = request.room, revealed_hands(cards, target)
    tables = await room.store.games.in_chat(room.chat.id)
    if any(table.round and table.round.cards in hands for table in tables.values()):
        await request.tell(notices.SOLVE_DECLINED)
        return False
    if request.player:
        await room.store.players.note_peek(request.player.id, hands, room.now)
    elif hands & set(daily_hands(utc_day(room.now))) or await room.store.games.any_live(hands):
        await request.tell(notices.ASK_AS_YOURSELF)  # there is nobody to note the peek for
        return False
    return True


async def note_reveal_of(request: Request, round_: Round) -> None:
    """For a hint, a skip or a stop: the same hand may be live in another chat."""
    if request.player:
        room, hands = request.room, revealed_hands(round_.cards)
        await room.store.players.note_peek(request.player.id, hands, room.now, round_.id)
