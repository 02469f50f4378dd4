"""Fair play: every way to have the bot show a solution, and who may therefore score a hand."""

from collections.abc import Sequence

from bot.game.dealing import Order
from bot.game.facts import Peeked, Revealing
from bot.game.hand import Hand, Peek
from bot.game.history import COMPANY_SECONDS, SOLO_WINS_A_DAY
from bot.game.people import Contender, Ineligible
from bot.game.round import Round
from bot.play.context import Context, Feature
from bot.play.refusals import Refused, Unsolvable, in_play_here


async def reveal(
    context: Context, chat_id: int, person_id: int | None, peeks: Sequence[Peek]
) -> list[Peeked]:
    """Note the peeks, but refuse a hand that is live here, or anywhere for an anonymous asker."""
    store = context.store
    rounds = [table.round for table in await store.games.in_chat(chat_id) if table.round]
    live = [hand for round_ in rounds for hand in round_.hands]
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


async def _note_peeks(context: Context, peeked: Peeked) -> None:
    for peek in peeked.peeks:
        context.store.peeks.add(peeked.person_id, peek, context.now)


def note_reveal_of(context: Context, person_id: int, round_: Round) -> None:
    """A hint, a skip or a stop shows a hand that may also be live in another chat."""
    for hand in round_.hands:
        context.store.peeks.add(person_id, Peek.at(hand, round_.id), context.now)


async def contender(
    context: Context,
    person_id: int,
    group_id: int | None,
    round_: Round,
    *,
    at: float,
    peeks_since: float | None,
) -> Contender:
    """Find whether a person may score this round. With no `peeks_since`, no peek counts."""
    store = context.store
    if group_id and person_id in await store.members.excluded(group_id):
        return Contender(person_id, Ineligible.EXCLUDED)
    if peeks_since is not None and await has_peeked(context, person_id, round_, peeks_since):
        return Contender(person_id, Ineligible.PEEKED)
    if group_id is None:
        return Contender(person_id)
    record = await store.scores.record(group_id, person_id)
    day = await context.date_for(group_id, at)
    is_capped = record.wins_on(day.toordinal()) >= SOLO_WINS_A_DAY and not (
        await store.scores.has_company(group_id, person_id, at - COMPANY_SECONDS)
    )
    return Contender(person_id, is_capped=is_capped, record=record)


async def has_peeked(context: Context, person_id: int, round_: Round, since: float) -> bool:
    """Say whether the bot has given the hand away, other than by the round's own hints.

    Help with an equal hand that the bot dealt by chance counts only once this one has been dealt,
    since until then the player could not know what it would cost.
    """
    peeks = await context.store.peeks.since(person_id, since)
    if peeks and since < round_.dealt_at:
        named = [peek for peek in peeks if not peek.round_id]
        peeks = named + await context.store.peeks.since(person_id, round_.dealt_at)
    return any(peek.round_id != round_.id and peek.gives_away(round_.hand) for peek in peeks)


FEATURE = Feature(listeners={Peeked: _note_peeks})
