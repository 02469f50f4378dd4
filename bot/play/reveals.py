"""Every way to have the bot show a solution passes through here."""

from collections.abc import Sequence

from bot.game.dealing import Order
from bot.game.facts import Peeked, Revealing
from bot.game.hand import Hand, Peek
from bot.game.round import Round
from bot.play.context import Context
from bot.play.refusals import Refused, Unsolvable, in_play_here


async def reveal(
    context: Context, chat_id: int, person_id: int | None, peeks: Sequence[Peek]
) -> list[Peeked]:
    """A hand that is live in this chat is refused. So is any live hand, to an anonymous asker."""
    store = context.store
    live = [it.round.hand for it in await store.games.in_chat(chat_id) if it.round]
    if any(peek.gives_away(hand) for peek in peeks for hand in live):
        raise in_play_here()
    await context.publish(Revealing(chat_id, peeks))
    if person_id:
        return [await context.publish(Peeked(person_id, tuple(peeks)))]
    near = {cards for peek in peeks for cards in peek.hands_near()}
    if await store.games.is_any_in_play(near, context.now):
        raise Refused("That hand is in play somewhere. Ask me under your own name.")
    return []


async def draw_playable(
    context: Context,
    chat_id: int,
    person_id: int | None,
    order: Order,
    unfit: Refused | None = None,
) -> list[Hand]:
    """Draw hands that can be solved. Choosing cards is a peek, even if they are refused."""
    if not order.chosen:
        return await context.draw(chat_id, order, unfit)
    peeks = [Peek(cards, order.rules.target) for cards in order.chosen]
    peeked = await reveal(context, chat_id, person_id, peeks)
    hands = await context.draw(chat_id, order)
    if not all(hand.solutions for hand in hands):
        unfit = Unsolvable(order, hands)
    elif unfit is None or all(map(order.has_enough_solutions, hands)):
        return hands
    unfit.facts = peeked
    raise unfit


async def note_peeks(context: Context, peeked: Peeked) -> None:
    for peek in peeked.peeks:
        context.store.peeks.add(peeked.person_id, peek, context.now)


def note_reveal_of(context: Context, person_id: int, round_: Round) -> None:
    """A hint, a skip or a stop shows a hand that may also be live in another chat."""
    context.store.peeks.add(person_id, Peek.at(round_.hand, round_.id), context.now)
